package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Expr;
import ail.types.AdtDef;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Substitution;
import ail.types.Term;
import ail.types.Type;
import java.util.List;
import java.util.Optional;

/** Checks the two ways of leaving a function or closure early: {@code return} and {@code ?}. */
final class Returns {
  private final BodyChecker body;
  private Type result = Type.Basic.ERROR;

  Returns(BodyChecker body) {
    this.body = body;
  }

  /** Checks the code of a function or closure, which is what those inside it leave. */
  Term within(Expr code, Type resultType) {
    Type outer = result;
    result = resultType;
    Term term = body.check(code, resultType);
    result = outer;
    return term;
  }

  Term leave(Expr.Return leave) {
    Term value =
        leave.value().isPresent()
            ? body.check(leave.value().get(), result)
            : body.coercions.coerce(Term.unit(leave.span()), result);
    return new Term.Return(value, leave.span());
  }

  Term attempt(Expr.Try attempt) {
    Span span = attempt.span();
    Term operand = body.infer(attempt.operand());
    Type type = body.inference.known(operand.type(), operand.span());
    if (type.isError() || result.isError()) {
      return new Term.Invalid(span);
    }
    if (!type.is(Lang.OPTION) && !type.is(Lang.RESULT)) {
      return body.error(
          Code.BAD_OPERAND, span, "`?` takes a `Result` or an `Option`, not `" + type + "`");
    }
    AdtDef def = ((Type.Adt) type).def();
    List<Type> returned = Substitution.fresh(def.parameters()).arguments();
    if (Inference.isOpen(result)) {
      returned = body.inference.fresh(returned.size(), span);
    }
    if (!body.inference.unify(result, new Type.Adt(def, returned))) {
      String message = "this `?` needs a function that returns `" + def.name() + "`";
      return body.report(
          Diagnostic.error(Code.TYPE_MISMATCH, span, message)
              .label("the function returns `" + result + "`"));
    }
    body.inference.mayStayUnknown(type.parts().getFirst());
    Optional<FnRef> conversion = Optional.empty();
    if (type.is(Lang.RESULT) && !body.inference.unify(returned.get(1), type.parts().get(1))) {
      FnRef from =
          body.declarations.method(Lang.FROM, "from", returned.get(1), type.parts().get(1));
      body.obligations.requireBounds(from.substitution(), span);
      conversion = Optional.of(from);
    }
    return new Term.Try(operand, conversion, type.parts().getFirst(), span);
  }
}
