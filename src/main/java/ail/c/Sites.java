package ail.c;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.runtime.RuntimeText;
import ail.c.spelling.CText;
import ail.c.spelling.Names;
import ail.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The places that traps name. In a whole program each is one integer, made of a file's number and a
 * line. The files of a split one would have to agree on the numbers, so there it has the name.
 */
final class Sites {
  static final CType TYPE = new CType.TypeName("ail_site");

  /** The parameter through which a trap learns the line to blame. */
  static final CDecl.Variable PARAMETER = new CDecl.Variable(TYPE, "at");

  static final CExpr GIVEN = CExpr.word(PARAMETER.name());

  private static final String FILE_PREFIX = "AIL_FILE_";

  private final RuntimeLibrary runtime;
  private final Portion portion;
  private final Names names = new Names();
  private final Map<String, String> files = new TreeMap<>();
  private final Set<Anchors.Anchor> anchorsUsed = new LinkedHashSet<>();
  private int lastLine;

  Sites(RuntimeLibrary runtime, Portion portion) {
    this.runtime = runtime;
    this.portion = portion;
  }

  CExpr of(Span span) {
    lastLine = Math.max(lastLine, span.line());
    String file =
        files.computeIfAbsent(
            span.file().name(), name -> names.fresh(name.replaceFirst("(?<=.)\\.ail$", "")));
    return runtime.call("AIL_AT", CExpr.word(file), lineOf(span));
  }

  private CExpr lineOf(Span span) {
    if (portion instanceof Portion.OneModule part && !part.numbersLinesOf(span.file())) {
      return part.anchors().above(span).map(it -> from(it, span)).orElse(number(span.line()));
    }
    return number(span.line());
  }

  private CExpr from(Anchors.Anchor anchor, Span span) {
    anchorsUsed.add(anchor);
    return CExpr.word(anchor.name()).binary(COperator.ADD, number(span.line() - anchor.line()));
  }

  private static CExpr number(int value) {
    return CExpr.word(Integer.toString(value));
  }

  /** What goes before the runtime, so that a trap can say as much as it is meant to. */
  List<CDecl> declarations(CProgram program, RuntimeText text) {
    CSettings.TrapInfo info = program.settings.trapInfo();
    List<CDecl> all = new ArrayList<>();
    if (info == CSettings.TrapInfo.FULL && text.uses("ail_site")) {
      all.addAll(
          portion instanceof Portion.Whole
              ? fileNumbers(program.source, text.uses("ail_fail_text"))
              : fileNames());
    }
    if (info != CSettings.TrapInfo.NONE && portion instanceof Portion.OneModule part) {
      anchorsUsed.forEach(anchor -> all.add(anchor.declaration()));
      part.anchors().in(part.module()).forEach(anchor -> all.add(anchor.definition()));
    }
    return all;
  }

  private List<CDecl> fileNames() {
    List<CDecl> all = new ArrayList<>();
    files.forEach(
        (name, word) -> all.add(new CDecl.Define(FILE_PREFIX + word, CText.fileName(name))));
    return all;
  }

  /** The root comes first, as small numbers cost less. */
  private List<CDecl> fileNumbers(String root, boolean withNames) {
    List<String> order = new ArrayList<>(files.keySet());
    order.sort(Comparator.comparing(name -> !name.equals(root)));
    int lineBits = Math.max(Short.SIZE, BigInteger.valueOf(lastLine).bitLength());
    List<CDecl> all = new ArrayList<>();
    all.add(new CDecl.Define("AIL_LINE_BITS", number(lineBits)));
    if (!order.isEmpty()) {
      all.add(CDecl.Constants.of(order.stream().map(it -> FILE_PREFIX + files.get(it)).toList()));
    }
    if (withNames) {
      List<CExpr> texts = order.stream().map(CText::utf8).toList();
      CType text = new CType.TypeName("char").constPointer();
      CDecl.Member table = new CDecl.ArrayMember(new CDecl.Variable(text, "ail_files"), "");
      all.add(new CDecl.Static(true, table, new CExpr.Braces(texts)));
    }
    return all;
  }
}
