package ail.c;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CType;
import ail.c.spelling.Names;
import ail.source.SourceFile;
import ail.source.Span;
import ail.types.FnDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Constants that hold the first line of each function that other files copy. A trap in a copy
 * counts from there, so the copy stays the same when an edit above the function moves it.
 */
final class Anchors {
  private static final CType TYPE = new CType.TypeName("uint32_t");

  /** A constant, and the line that it holds. */
  record Anchor(String name, int line) {
    CDecl declaration() {
      return new CDecl.External(true, new CDecl.Variable(TYPE, name));
    }

    CDecl definition() {
      return new CDecl.Static(true, new CDecl.Variable(TYPE, name), CExpr.word(line + "u"))
          .external();
    }
  }

  private final Map<SourceFile, NavigableMap<Integer, Anchor>> byLine = new HashMap<>();

  Anchors(List<FnDef> functions, Modules modules, Names names) {
    for (FnDef def : functions) {
      if (def.hasBody() && !def.isConstant() && Modules.isCopied(def)) {
        String wish = def.moduleName().replace("::", "_") + "_" + def.name() + "_line";
        linesOf(def.module().file())
            .computeIfAbsent(
                def.span().line(),
                line -> new Anchor(names.freshAfter(modules.prefix(), wish), line));
      }
    }
  }

  private NavigableMap<Integer, Anchor> linesOf(SourceFile module) {
    return byLine.computeIfAbsent(module, unused -> new TreeMap<>());
  }

  /** The nearest at or above a place. */
  Optional<Anchor> above(Span span) {
    return Optional.ofNullable(linesOf(span.file()).floorEntry(span.line()))
        .map(Map.Entry::getValue);
  }

  List<Anchor> in(SourceFile module) {
    return new ArrayList<>(linesOf(module).values());
  }
}
