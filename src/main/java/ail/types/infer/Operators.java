package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.TypeVar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Checks operators, assignments and casts. */
final class Operators {
  private final BodyChecker body;

  Operators(BodyChecker body) {
    this.body = body;
  }

  /** An operand, read through any borrows. */
  private Term operand(Expr expr, Type hint) {
    Term term = body.inferLoosely(expr, hint);
    if (term.type().isNever()) {
      return body.coercions.coerce(term, Inference.isOpen(hint) ? Type.Int.I64 : hint);
    }
    return body.inference.target(term);
  }

  private Term operand(Expr expr) {
    return operand(expr, Inference.anything());
  }

  /** Requires something of an operand's type, as soon as it is known. */
  private void require(Term operand, String symbol, Predicate<Type> allowed, Span span) {
    Runnable check =
        () -> {
          Type type = operand.type().head();
          if (!type.isError() && !allowed.test(type)) {
            String message = "`" + symbol + "` cannot be applied to `" + type + "`";
            Diagnostic error = Diagnostic.error(Code.BAD_OPERAND, span, message);
            boolean joins = type.is(Lang.STR) && symbol.equals("+");
            body.report(
                joins ? error.hint("join strings with `f\"{a}{b}\"` or `push_str`") : error);
          }
        };
    if (operand.type().head() instanceof TypeVar) {
      body.inference.later(check);
    } else {
      check.run();
    }
  }

  Term negate(Expr.Negate negate) {
    Term operand = operand(negate.operand());
    Predicate<Type> signed =
        type ->
            type.isReal() || (type instanceof Type.Int i && i.isSigned() && i != Type.Int.C_CHAR);
    require(operand, "-", signed, negate.span());
    return new Term.Negate(operand, operand.type(), negate.span());
  }

  Term not(Expr.Not not) {
    Term operand = operand(not.operand());
    require(operand, "!", type -> allows(Operator.BIT_XOR, type), not.span());
    return new Term.Not(operand, operand.type(), not.span());
  }

  Term binary(Expr.Binary binary) {
    Operator operator = binary.operator();
    Span span = binary.span();
    if (operator.isLogical()) {
      Term left = body.check(binary.left(), Type.Basic.BOOL);
      Term right = body.check(binary.right(), Type.Basic.BOOL);
      return new Term.Binary(operator, left, right, Type.Basic.BOOL, span);
    }
    Term left = operand(binary.left());
    if (operator.isComparison()) {
      return comparison(operator, left, operand(binary.right(), left.type()), span);
    }
    return new Term.Binary(
        operator, left, rightOperand(operator, left, binary.right(), span), left.type(), span);
  }

  private Term rightOperand(Operator operator, Term left, Expr expr, Span span) {
    require(left, operator.symbol(), type -> allows(operator, type), span);
    if (operator.isShift()) {
      Term count = operand(expr);
      if (count instanceof Term.Value(Literal.Int number, Type type, Span ignored)
          && Type.Int.U8.holds(number.value())) {
        body.inference.unify(type, Type.Int.U32);
      }
      require(count, operator.symbol(), Type::isInteger, count.span());
      return count;
    }
    Term right = operand(expr, left.type());
    body.coercions.same(right.span(), left.type(), right.type());
    return right;
  }

  private static boolean allows(Operator operator, Type type) {
    if (operator.isBitwise()) {
      return type.isInteger() || type.equals(Type.Basic.BOOL);
    }
    return type.isInteger() || (type.isReal() && !operator.isShift() && !operator.isWrapping());
  }

  private Term comparison(Operator operator, Term first, Term second, Span span) {
    boolean alike = body.inference.unify(first.type(), second.type());
    Term left = alike ? first : body.projections.contents(first);
    Term right = alike ? second : body.projections.contents(second);
    if (!alike && !body.inference.unify(left.type(), right.type())) {
      body.coercions.same(second.span(), first.type(), second.type());
    } else if (!left.type().isScalar()) {
      boolean equality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
      body.obligations.require(equality ? Lang.EQ : Lang.ORD, left.type(), span);
    }
    return new Term.Binary(operator, left, right, Type.Basic.BOOL, span);
  }

  /** {@code (a, b) = (b, a)}: the whole right side first, then each place in turn. */
  private Term assignParts(Expr.Tuple targets, Expr.Assign assign) {
    List<Term> places = targets.parts().stream().map(this::target).toList();
    Type type = new Type.Tuple(places.stream().map(Term::type).toList());
    Temporaries temporaries = new Temporaries();
    Term all = temporaries.hold("parts", body.check(assign.value(), type));
    List<Term> stores = new ArrayList<>();
    for (Term place : places) {
      Term part = new Term.Field(all, stores.size(), place.type(), assign.value().span());
      stores.add(new Term.Assign(Optional.empty(), place, part, assign.span()));
    }
    return temporaries.around(
        new Term.Block(stores, Term.unit(assign.span()), Type.unit(), assign.span()));
  }

  private Term target(Expr expr) {
    return asTarget(body.infer(expr));
  }

  private Term asTarget(Term target) {
    if (!(target instanceof Term.Place) && !target.type().isError()) {
      body.error(Code.BAD_OPERAND, target.span(), "this is a value, not a place to assign to");
    }
    return body.variables.written(target);
  }

  Term assign(Expr.Assign assign) {
    if (assign.operator().isEmpty() && assign.target() instanceof Expr.Tuple targets) {
      return assignParts(targets, assign);
    }
    Term written = body.infer(assign.target());
    Term target = asTarget(assign.operator().isPresent() ? Term.followAll(written) : written);
    Term value =
        assign.operator().isPresent()
            ? rightOperand(assign.operator().get(), target, assign.value(), assign.span())
            : body.check(assign.value(), target.type());
    return new Term.Assign(assign.operator(), target, value, assign.span());
  }

  Term cast(Expr.Cast cast) {
    Type type = body.read(cast.type());
    if (type instanceof Type.ForeignFn) {
      return body.check(cast.operand(), type);
    }
    Term operand =
        type instanceof Type.Pointer ? body.infer(cast.operand()) : operand(cast.operand());
    if (operand instanceof Term.Value(Literal.Int number, Type literalType, Span ignored)
        && type instanceof Type.Int integer
        && integer.on(body.names.platform().widths()).holds(number.value())) {
      body.inference.unify(literalType, type);
    }
    if (operand instanceof Term.Value(Literal.Int address, Type ignored, Span unused)
        && address.value().signum() >= 0
        && type instanceof Type.Pointer) {
      body.inference.unify(operand.type(), Type.Int.USIZE);
    }
    if (operand.type().head() instanceof Type.Ref ref && type instanceof Type.Pointer raw) {
      return body.coercions.coerce(operand, raw.target().isError() ? ref : raw);
    }
    body.inference.later(() -> checkCast(operand.type().head(), type.head(), cast.span()));
    return new Term.Cast(operand, type, cast.span());
  }

  private void checkCast(Type from, Type to, Span span) {
    boolean plainEnum =
        from instanceof Type.Adt adt && adt.def().isPlainEnum() && TypeFacts.isCopy(from);
    boolean allowed =
        (to.isInteger() && (from.isScalar() || plainEnum))
            || (to.isReal() && (from.isInteger() || from.isReal()))
            || (to instanceof Type.Pointer && (from instanceof Type.Pointer || from.isInteger()))
            || (from.isScalar() && from.equals(to));
    if (!allowed) {
      Diagnostic error =
          Diagnostic.error(Code.BAD_CAST, span, "`" + from + "` cannot be cast to `" + to + "`");
      body.report(to.equals(Type.Basic.BOOL) ? error.hint("compare it: `x != 0`") : error);
    }
  }
}
