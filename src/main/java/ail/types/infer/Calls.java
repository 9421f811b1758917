package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.source.Words;
import ail.syntax.Expr;
import ail.syntax.Path;
import ail.types.AdtDef;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Checks calls of functions, methods, constructors and function values. */
final class Calls {
  private final BodyChecker body;

  Calls(BodyChecker body) {
    this.body = body;
  }

  /** A path that is not called. A function or a constructor with fields becomes a closure. */
  Term named(Expr.Named named, Type hint) {
    Span span = named.span();
    Type made = hint.head() instanceof Type.Fn fn ? fn.result() : hint;
    return switch (body.paths.meaning(named.path(), made)) {
      case Paths.Plain(Term term) -> term;
      case Paths.Callable(FnRef function) when function.def().isConstant() ->
          constant(function, span);
      case Paths.Callable(FnRef function) ->
          body.closures.forwarding(
              function.parameterTypes(),
              arguments -> new Term.Call(function, arguments, false, function.result(), span),
              hint,
              span);
      case Paths.Constructor constructor when constructor.fieldTypes().isEmpty() ->
          build(constructor, List.of(), span);
      case Paths.Constructor constructor ->
          body.closures.forwarding(
              constructor.fieldTypes(), values -> build(constructor, values, span), hint, span);
    };
  }

  /** A table is used where it lies; any other constant gives a new value at each use. */
  private Term constant(FnRef constant, Span span) {
    Type type = constant.result();
    FnDef def = constant.def();
    if (def.isMutableStatic() || (def.isStatic() && def.isForeign())) {
      body.requireUnsafe(
          span, def.isMutableStatic() ? "using a `static var`" : "using a static of C's");
    }
    return def.isStatic() || isTable(def)
        ? new Term.Global(constant, type, span)
        : Term.call(constant, span);
  }

  private static boolean isTable(FnDef constant) {
    Type type = constant.result();
    boolean isWrapper = type instanceof Type.Adt adt && adt.def().layout().transparent();
    boolean isSmall = type.isScalar() || type.isBorrow() || isWrapper;
    return !constant.isForeign() && TypeFacts.isCopy(type) && !isSmall;
  }

  Term call(Expr.Call call, Type hint) {
    if (!(call.callee() instanceof Expr.Named named)) {
      return invoke(body.infer(call.callee()), call.arguments(), call.span());
    }
    return switch (body.paths.meaning(named.path(), hint)) {
      case Paths.Plain(Term term) -> invoke(term, call.arguments(), call.span());
      case Paths.Callable(FnRef function) when function.def().isConstant() ->
          invoke(constant(function, named.span()), call.arguments(), call.span());
      case Paths.Callable(FnRef function) ->
          direct(function, List.of(), call.arguments(), hint, call.span());
      case Paths.Constructor constructor -> {
        expect(constructor.type(), hint);
        Supplier<String> name = () -> "`" + constructor.variant().name() + "`";
        yield build(
            constructor,
            arguments(
                name, Optional.empty(), constructor.fieldTypes(), call.arguments(), call.span()),
            call.span());
      }
    };
  }

  private Term build(Paths.Constructor constructor, List<Term> values, Span span) {
    AdtDef.Variant variant = constructor.variant();
    if (variant.namedFields() && !variant.fields().isEmpty()) {
      String message = "`" + variant.name() + "` has named fields";
      String hint =
          "write `%s { %s: … }`".formatted(variant.name(), variant.fieldNames().getFirst());
      return body.report(Diagnostic.error(Code.MISSING_FIELD, span, message).hint(hint));
    }
    variant.fields().forEach(field -> body.paths.checkVisible(constructor.type(), field, span));
    body.obligations.requireBounds(constructor.type().substitution(), span);
    return Term.build(variant.index(), values, constructor.type(), span);
  }

  /** Lets the wanted type decide generic arguments, where no coercion could come between. */
  void expect(Type result, Type hint) {
    if (result.head() instanceof Type.Adt || result.head() instanceof Type.Tuple) {
      Type wanted = Inference.withoutRef(hint);
      if (!Inference.isOpen(wanted)) {
        body.inference.unify(result, wanted);
      }
    }
  }

  private Term direct(FnRef function, List<Term> receiver, List<Expr> rest, Type hint, Span span) {
    List<Type> all = function.parameterTypes();
    List<Type> wanted = receiver.isEmpty() ? all : all.subList(receiver.size(), all.size());
    if (rest.size() == 1 && rest.getFirst() instanceof Expr.Format format) {
      if (function.def().has("streams")) {
        return body.formats.stream(function, receiver, format, span);
      }
      if (function.equals(body.declarations.function(Lang.PANIC))
          && body.declarations.has(Lang.PANIC_MESSAGE)) {
        return body.formats.panic(format, span);
      }
    }
    Type result = function.result();
    expect(result, hint);
    List<Term> arguments = new ArrayList<>(receiver);
    boolean givesItsArgument = Inference.isOpen(result) && wanted.equals(List.of(result));
    if (givesItsArgument && rest.size() == 1) {
      arguments.add(body.coercions.coerce(body.inferLoosely(rest.getFirst(), hint), result));
    } else {
      arguments.addAll(
          arguments(
              () -> "`" + function.def() + "`", Optional.of(function.def()), wanted, rest, span));
    }
    if (function.def().isLibrary() && Inference.isOpen(result)) {
      body.obligations.decideByOnlyImpl(result);
    }
    boolean late = !receiver.isEmpty() && all.getFirst().isExclusiveBorrow();
    return new Term.Call(function, arguments, late, result, span);
  }

  private List<Term> arguments(
      Supplier<String> callee,
      Optional<FnDef> declared,
      List<Type> wanted,
      List<Expr> given,
      Span span) {
    boolean takesMore =
        declared.filter(FnDef::isVariadic).isPresent() && given.size() > wanted.size();
    boolean takesFewer =
        declared
            .flatMap(it -> it.parametersIn("optional"))
            .filter(it -> wanted.size() - it.size() == given.size())
            .isPresent();
    if (wanted.size() != given.size() && !takesMore && !takesFewer) {
      String message =
          "%s takes %s, but %s"
              .formatted(
                  callee.get(), Words.count(wanted.size(), "argument"), Words.given(given.size()));
      Diagnostic error = Diagnostic.error(Code.WRONG_ARITY, span, message);
      body.report(declared.map(it -> error.hint(arityHint(it, given.size()))).orElse(error));
    }
    List<Term> arguments = new ArrayList<>();
    for (int i = 0; i < given.size(); i++) {
      Expr argument = given.get(i);
      if (i < wanted.size()) {
        arguments.add(body.check(argument, wanted.get(i)));
      } else {
        arguments.add(
            takesMore
                ? body.foreign.extraArgument(argument)
                : body.check(argument, Type.Basic.ERROR));
      }
    }
    // The library's optional parameters come last, and default to the first variant of their enum.
    while (takesFewer && arguments.size() < wanted.size()) {
      arguments.add(Term.build(0, List.of(), wanted.get(arguments.size()), span));
    }
    return arguments;
  }

  private static String arityHint(FnDef function, int given) {
    boolean assertion =
        function.isLibrary() && function.owner().isEmpty() && function.name().startsWith("assert");
    if (assertion && given > function.parameterTypes().size()) {
      return "an assertion takes no message; write `if !condition { panic(f\"…\"); }`";
    }
    String signature = function.signature().text().replaceAll("\\s+", " ");
    return "it is declared as `" + signature.replace("( ", "(").replace(", )", ")") + "`";
  }

  private Term invoke(Term callee, List<Expr> given, Span span) {
    Term value = Term.followAll(callee);
    if (Inference.isOpen(body.inference.shape(value.type()))) {
      List<Type> parameters = body.inference.fresh(given.size(), span);
      Type guess = new Type.Fn(Type.Fn.Kind.OWNED, parameters, body.inference.fresh(span));
      body.inference.unify(value.type(), guess);
    }
    if (value.type().head() instanceof Type.ForeignFn pointer) {
      body.requireUnsafe(span, "calling a C function pointer");
      List<Term> arguments =
          arguments(() -> "this function", Optional.empty(), pointer.parameters(), given, span);
      return new Term.Invoke(value, arguments, pointer.result(), span);
    }
    if (!(value.type().head() instanceof Type.Fn type)) {
      if (!value.type().isError()) {
        body.error(Code.TYPE_MISMATCH, callee.span(), "`" + value.type() + "` cannot be called");
      }
      return skip(given, span);
    }
    Term borrowed = type.isBorrow() ? value : Coercions.lend(value);
    List<Term> arguments =
        arguments(() -> "this function", Optional.empty(), type.parameters(), given, span);
    return new Term.Invoke(borrowed, arguments, type.result(), span);
  }

  /** Checks the arguments of a call that failed, for the errors inside them. */
  private Term skip(List<Expr> given, Span span) {
    given.forEach(argument -> body.check(argument, Type.Basic.ERROR));
    return new Term.Invalid(span);
  }

  Term methodCall(Expr.MethodCall call, Type hint) {
    return method(body.infer(call.receiver()), call.method(), call.arguments(), hint, call.span());
  }

  Term method(Term receiver, Path.Segment name, List<Expr> given, Type hint, Span span) {
    Term value = body.inference.knownTarget(receiver);
    Optional<Members.Found> found = body.members.method(receiver, value, name.name());
    if (found.isPresent()) {
      return method(found.get().method(), found.get().self(), name, given, hint, span);
    }
    if (value.type().head() instanceof Type.Adt adt && adt.def().isStruct()) {
      AdtDef.Variant variant = adt.def().variants().getFirst();
      int index = variant.indexOf(name.name().text());
      if (index >= 0) {
        body.watcher.field(name.name(), adt, variant, index);
        body.paths.checkVisible(adt, variant.fields().get(index), name.name().span());
        Span field = receiver.span().to(name.name().span());
        return invoke(
            new Term.Field(value, index, adt.fieldTypes(0).get(index), field), given, span);
      }
    }
    body.missingMembers.report(value.type().head(), name.name());
    return skip(given, span);
  }

  private Term method(
      FnDef method, Term self, Path.Segment name, List<Expr> given, Type hint, Span span) {
    if (!method.hasReceiver()) {
      body.report(
          Diagnostic.error(
                  Code.UNKNOWN_METHOD, name.name().span(), "`" + method + "` takes no `self`")
              .hint("call it as `" + method + "(…)`"));
      return skip(given, span);
    }
    Type declared = method.parameterTypes().getFirst();
    if (self instanceof Term.Follow text
        && Inference.isText(text.base().type())
        && !(declared instanceof Type.Ref shared && !shared.mutable())) {
      body.inference.unify(text.base().type(), text.type());
      return method(method, text.base(), name, given, hint, span);
    }
    FnRef function = body.members.instantiate(method, Optional.of(self.type()), name);
    Term receiver = self;
    if (declared instanceof Type.Ref ref
        && !declared.equals(method.owner().orElseThrow().selfType())) {
      receiver = ref.mutable() ? body.variables.borrowExclusively(self) : Term.shared(self);
    }
    body.coercions.same(self.span(), function.parameterTypes().getFirst(), receiver.type());
    return direct(function, List.of(receiver), given, hint, span);
  }
}
