package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.runtime.RuntimeLibrary;
import ail.c.runtime.RuntimeText;
import ail.c.runtime.Sharing;
import ail.c.spelling.CText;
import ail.c.spelling.Scalars;
import ail.mir.FnKey;
import ail.mono.Constant;
import ail.syntax.Literal;
import ail.types.FnDef;
import ail.types.Lang;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes the header of a library: what it exports, and on what terms. */
final class Header {
  /** The names of the runtime that a declaration can need. */
  private static final List<String> DECLARING = List.of("ail_bytes", "ail_unit", "AIL_ALIGNED");

  private final CFile file;
  private final CTypes types;

  Header(CFile file) {
    this.file = file;
    this.types = file.types;
  }

  CDecl.HeaderFile write(String fileName) {
    String source = file.shared.source;
    List<CDecl> exported = new ArrayList<>();
    exported.addAll(constants(source));
    for (FnKey key : file.program.exports()) {
      exported.add(key.def().isStatic() ? object(key.def()) : function(key.def()));
    }
    for (Type type : file.exports.dropped()) {
      String what =
          "Destroys a "
              + type
              + " that the caller owns. What it owns is freed; *value itself is not.";
      exported.add(
          new CDecl.Documented(List.of(CText.comment(what)), file.exports.dropSignature(type)));
    }
    List<CDecl> declared = file.definitions.forHeader();
    RuntimeLibrary needed = new RuntimeLibrary();
    needed.use("ail_trap");
    DECLARING.stream().filter(file.runtime::uses).forEach(needed::use);
    RuntimeText runtime = needed.text(Set.of(), Sharing.NONE);
    String guard =
        "AIL_" + fileName.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_") + "_INCLUDED";
    return new CDecl.HeaderFile(
        CText.comment(source),
        guard,
        runtime.includes(),
        types.headers(),
        Stream.of(runtime.declarations(), declared, exported).flatMap(List::stream).toList());
  }

  /** The root module's public integers, such as the sizes of buffers. */
  private List<CDecl> constants(String source) {
    List<CDecl> all = new ArrayList<>();
    Predicate<FnDef> isOffered =
        def ->
            def.syntax().header().isPublic()
                && def.owner().isEmpty()
                && !def.isStatic()
                && def.header().isEmpty()
                && def.span().file().name().equals(source);
    for (FnKey key : file.program.marked(isOffered)) {
      if (file.program.constants().get(key.function())
          instanceof Constant.Plain(Literal.Int number, Type.Int type)) {
        CExpr value = new CExpr.Parenthesised(Scalars.integer(number.value(), type, false));
        CDecl define = new CDecl.Define(file.nameOf(key).toUpperCase(Locale.ROOT), value);
        all.add(new CDecl.Documented(CText.comments(key.def().doc()), define));
      }
    }
    return all;
  }

  private CDecl object(FnDef def) {
    return new CDecl.Documented(
        file.citations.heading(def.doc(), def.span(), "static " + def.name()),
        new CDecl.External(
            StaticWriter.isReadOnly(def), new CDecl.Variable(types.of(def.result()), def.cName())));
  }

  private CDecl function(FnDef def) {
    CDecl.Signature signature = file.boundary.signature(def, file.names.inner());
    List<String> lines = new ArrayList<>(def.doc());
    List<String> lenders = new ArrayList<>();
    Iterator<CDecl.Variable> parameters = signature.parameters().iterator();
    for (Type type : def.parameterTypes()) {
      String name = parameters.next().name();
      String subject = type.isSliceBorrow() ? name + ", " + parameters.next().name() : name;
      termsOf(type, def).ifPresent(terms -> lines.add(subject + ": " + terms));
      if (file.facts.mayHoldBorrow(type)) {
        lenders.add(name);
      }
    }
    if (def.result().isSliceBorrow()) {
      lines.add(parameters.next().name() + ": not null; receives the length of the result.");
    }
    resultTerms(def.result(), lenders).ifPresent(terms -> lines.add("Result: " + terms));
    if (def.isUnsafe()) {
      lines.add("This function is unsafe: it does not check all that it relies on.");
    }
    return new CDecl.Documented(
        file.citations.heading(lines, def.signature(), def.signature().text()), signature);
  }

  private Optional<String> termsOf(Type parameter, FnDef def) {
    Type type = parameter.niche().orElse(parameter);
    if (!(type instanceof Type.Ref ref)) {
      if (type instanceof Type.ForeignFn) {
        return Optional.of(parameter.niche().isPresent() ? "may be null." : "not null.");
      }
      return file.facts.needsDrop(type)
          ? Optional.of("the function takes it over; the caller must not use or destroy it again.")
          : Optional.empty();
    }
    List<String> terms = new ArrayList<>();
    terms.add(
        isKept(type, def) ? "borrowed, perhaps for as long as another argument lives" : "borrowed");
    if (type.isSliceBorrow()) {
      terms.add("null only if the length is 0");
    } else {
      terms.add(parameter.niche().isPresent() ? "may be null" : "not null");
    }
    if (ref.target() instanceof Type.Array array) {
      terms.add(array.length() + " items");
    }
    if (ref.mutable()) {
      terms.add(ref.target().is(Lang.MAYBE_UNINIT) ? "need not be initialised" : "initialised");
    }
    terms.add(ref.mutable() ? "must not overlap any other argument" : "must not change meanwhile");
    return Optional.of(String.join("; ", terms) + ".");
  }

  /** Whether another parameter leads to somewhere that a borrow could be stored. */
  private boolean isKept(Type borrow, FnDef def) {
    List<Type> others = new ArrayList<>(def.parameterTypes());
    others.remove(borrow);
    return others.stream()
        .anyMatch(it -> it.isExclusiveBorrow() && file.facts.mayHoldBorrow(it.referent()));
  }

  private Optional<String> resultTerms(Type result, List<String> lenders) {
    List<String> terms = new ArrayList<>();
    file.exports
        .dropOf(result)
        .ifPresent(drop -> terms.add("the caller owns it, and destroys it once with " + drop));
    if (file.facts.mayHoldBorrow(result)) {
      terms.add(
          lenders.isEmpty()
              ? "what it points to lasts for ever, and must not be freed"
              : "may point into "
                  + String.join(" or ", lenders)
                  + ", and is good until that changes or goes");
    }
    if (result.niche().isPresent()) {
      terms.add("may be null");
    }
    return terms.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", terms) + ".");
  }
}
