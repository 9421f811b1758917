package ail.c;

import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.CText;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes one function. Its parts share the state that is kept here. */
final class FunctionWriter {
  final CFile file;
  final Function function;
  final Variables variables;
  final PlaceWriter places;
  final ExprWriter exprs;
  final StepWriter steps;
  final SelfCalls selfCalls;
  private final String name;
  private final Optional<String> caller;

  FunctionWriter(CFile file, Function function, String name) {
    this.file = file;
    this.function = function;
    this.name = name;
    this.variables = new Variables(file, function);
    this.caller =
        function.key().tracksCaller()
            ? Optional.of(variables.freshName(Sites.PARAMETER.name()))
            : Optional.empty();
    this.places = new PlaceWriter(this);
    this.exprs = new ExprWriter(this);
    this.steps = new StepWriter(this);
    this.selfCalls = new SelfCalls(this);
  }

  /** The macros that keep a function or a static, and say where it goes. */
  static List<CExpr> placement(FnDef def, RuntimeLibrary runtime) {
    List<CExpr> macros = new ArrayList<>();
    if (def.has("used")) {
      macros.add(runtime.use("AIL_USED"));
    }
    String section = def.isStatic() ? "AIL_SECTION" : "AIL_CODE_SECTION";
    def.text("link_section").ifPresent(name -> macros.add(runtime.call(section, CText.utf8(name))));
    if (def.has("flash") && !def.has("link_section")) {
      macros.add(runtime.use("AIL_FLASH"));
    }
    return macros;
  }

  /** The place that a trap at a span names. */
  CExpr location(Span span) {
    return caller.map(variables::read).orElseGet(() -> file.sites.of(span));
  }

  CDecl.Definition write() {
    List<CDecl.Variable> parameters = parameters();
    function.closure().ifPresent(closure -> loadCaptures(closure, parameters.getFirst().name()));
    file.noteValuesOf(function);
    variables.expect(function.result());
    new FlowWriter(this).body();
    List<CExpr> attributes = attributes();
    if (!function.key().isClosure()) {
      attributes.addAll(placement(function.key().def(), file.runtime));
    }
    CDecl.Signature signature = signature(parameters, linkage()).with(attributes);
    return variables.noted(new CDecl.Definition(heading(), signature, variables.close()));
  }

  /** What declares the function in a file that does not define it. */
  CDecl.Signature prototype() {
    return signature(parameters(), CDecl.Linkage.EXTERNAL).with(attributes());
  }

  /** Opens the outermost block. */
  private List<CDecl.Variable> parameters() {
    List<CDecl.Variable> parameters = new ArrayList<>();
    variables.open();
    for (Local local : function.parameters()) {
      CType type = file.types.of(local);
      parameters.add(variables.parameter(variables.name(local), type));
    }
    caller.ifPresent(at -> parameters.add(variables.parameter(at, file.runtime.type("ail_site"))));
    if (function.closure().isPresent()) {
      parameters.addFirst(variables.parameter(variables.freshName("context"), C.VOID.pointer()));
    }
    return parameters;
  }

  private CDecl.Signature signature(List<CDecl.Variable> parameters, CDecl.Linkage linkage) {
    CDecl.Variable head = new CDecl.Variable(file.types.result(function.result().type()), name);
    return new CDecl.Signature(head, parameters, linkage);
  }

  private List<CExpr> attributes() {
    List<CExpr> attributes = new ArrayList<>();
    if (neverReturns()) {
      attributes.add(file.runtime.use("AIL_NORETURN"));
    }
    return attributes;
  }

  private boolean neverReturns() {
    return !function.key().isClosure() && function.key().def().result().isNever();
  }

  private CDecl.Linkage linkage() {
    FnDef def = function.key().def();
    // The library is built of small layers, which C compilers flatten far more readily if asked.
    boolean layered = (def.isLibrary() || function.key().isClosure()) && !neverReturns();
    return (layered || def.has("inline") || unrollsItself()) && !def.has("link_section")
        ? CDecl.Linkage.INLINE
        : CDecl.Linkage.INTERNAL;
  }

  /** GCC inlines a small function into itself, which saves most of its calls, only if asked. */
  private boolean unrollsItself() {
    return file.settings.optimise() && function.callsItself();
  }

  private void loadCaptures(Function.Captures closure, String pointer) {
    for (int i = 0; i < closure.locals().size(); i++) {
      Local local = closure.locals().get(i);
      Type type = closure.tuple();
      CExpr context = variables.read(pointer);
      CExpr tuple =
          closure.isOwned()
              ? file.closures.captures(context, type)
              : context.cast(file.types.of(type).pointer()).dereference();
      CExpr field = tuple.member(file.types.member(type, 0, i));
      variables.expect(local);
      variables.assign(
          local, closure.isStored(local) ? file.types.borrow(field, local.type()) : field);
    }
  }

  private List<String> heading() {
    FnKey key = function.key();
    if (key.isClosure()) {
      return file.citations.heading(List.of(), function.span(), "a function value in " + key.def());
    }
    FnDef def = key.def();
    List<String> arguments = new ArrayList<>();
    def.generics()
        .forEach(each -> arguments.add(each + " = " + key.function().substitution().apply(each)));
    String instance = arguments.isEmpty() ? "" : ", for " + String.join(", ", arguments);
    return file.citations.heading(def.doc(), def.signature(), signature(def) + instance);
  }

  /** One in the tree notation is hard to read, and is given in the text notation. */
  private static String signature(FnDef def) {
    if (!def.signature().text().startsWith("(")) {
      return def.signature().text();
    }
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < def.parameterTypes().size(); i++) {
      parameters.add(def.parameterName(i).orElse("_") + ": " + def.parameterTypes().get(i));
    }
    return "fn " + def.name() + parameters + (def.result().isUnit() ? "" : " -> " + def.result());
  }
}
