package ail.types.infer;

import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Item;
import ail.syntax.Pattern;
import ail.types.Shape;
import ail.types.Term;
import ail.types.Type;
import ail.types.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks the bodies of functions and closures. */
final class Closures {
  private final BodyChecker body;

  Closures(BodyChecker body) {
    this.body = body;
  }

  Term.Body body(List<Item.Parameter> written, List<Type> types, Expr code, Type resultType) {
    List<Variable> parameters = new ArrayList<>();
    List<Term> unpacking = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      Pattern pattern = written.get(i).pattern();
      Span span = pattern.span();
      body.inference.admit(types.get(i), span);
      Shape shape = body.patterns.irrefutable(pattern, types.get(i));
      if (shape instanceof Shape.Bind bind) {
        parameters.add(bind.variable());
      } else {
        Variable whole = new Variable("_argument", types.get(i), false, span);
        parameters.add(whole);
        Optional<Term> value = Optional.of(new Term.Use(whole, span));
        unpacking.add(new Term.Let(shape, value, Optional.empty(), span));
      }
    }
    Term term = body.returns.within(code, resultType);
    if (!unpacking.isEmpty()) {
      term = new Term.Block(unpacking, term, resultType, code.span());
    }
    return new Term.Body(parameters, term, resultType);
  }

  Term closure(Expr.Closure closure, Type hint) {
    List<Type> parameters = closure.parameters().stream().map(p -> body.read(p.type())).toList();
    Type resultType = body.read(closure.result());
    Type.Fn type = new Type.Fn(kindFor(hint), parameters, resultType);
    Type generic = Inference.withoutRef(hint);
    if (Inference.isOpen(generic)) {
      // A bound on the generic type may then say what the parameters are.
      body.inference.unify(generic, type);
    }
    body.obligations.solve();
    if (hint.isError()) {
      type.parts().forEach(part -> body.inference.unify(part, Type.Basic.ERROR));
    } else if (hint.head() instanceof Type.Fn wanted) {
      for (int i = 0; i < Math.min(parameters.size(), wanted.parameters().size()); i++) {
        body.inference.unify(parameters.get(i), wanted.parameters().get(i));
      }
      body.inference.unify(resultType, wanted.result());
    }
    body.variables.enterClosure();
    Term.Body code = body(closure.parameters(), parameters, closure.body(), resultType);
    return new Term.Closure(code, body.variables.leaveClosure(), type, closure.span());
  }

  private static Type.Fn.Kind kindFor(Type hint) {
    return hint.head() instanceof Type.Fn wanted ? wanted.kind() : Type.Fn.Kind.OWNED;
  }

  /** A named function or constructor as a value: a closure that passes its arguments on. */
  Term forwarding(
      List<Type> formal, java.util.function.Function<List<Term>, Term> call, Type hint, Span span) {
    List<Type> types =
        hint.head() instanceof Type.Fn wanted && wanted.parameters().size() == formal.size()
            ? wanted.parameters()
            : formal;
    List<Variable> parameters = new ArrayList<>();
    List<Term> arguments = new ArrayList<>();
    for (int i = 0; i < formal.size(); i++) {
      Variable parameter = new Variable("_argument", types.get(i), false, span);
      parameters.add(parameter);
      arguments.add(body.coercions.coerce(new Term.Use(parameter, span), formal.get(i)));
    }
    Term code = call.apply(arguments);
    Type.Fn type = new Type.Fn(kindFor(hint), types, code.type());
    return new Term.Closure(new Term.Body(parameters, code, code.type()), List.of(), type, span);
  }
}
