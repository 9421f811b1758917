package ail.eval;

import ail.mir.Expr;
import ail.source.CompilerBug;
import ail.syntax.Operator;
import ail.types.IntegerMath;
import ail.types.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/** Operators and casts, with the results that a running program would get. */
final class Numbers {
  private Numbers() {}

  static Value apply(Expr expr, List<Value> operands, Widths widths) {
    if (!(expr.type() instanceof Type.Int type)) {
      return compute(expr, operands, expr.type(), widths);
    }
    Value result = compute(expr, operands, widths.actual(type), widths);
    boolean wraps =
        expr instanceof Expr.Binary it
            ? it.operator().isWrapping() || it.operator() == Operator.SHIFT_LEFT
            : expr instanceof Expr.Not
                || (expr instanceof Expr.Cast && !result.equals(operands.getFirst()));
    if (wraps && !type.isFixed()) {
      widths.noteWrapped(integer(result), type);
    }
    return result;
  }

  private static Value compute(Expr expr, List<Value> operands, Type type, Widths widths) {
    Value first = operands.getFirst();
    return switch (expr) {
      case Expr.Binary binary -> binary(binary.operator(), first, operands.getLast(), type);
      case Expr.Negate ignored when first instanceof Value.Real real ->
          new Value.Real(-real.value());
      case Expr.Negate ignored -> binary(Operator.SUBTRACT, Value.Int.of(0), first, type);
      case Expr.Not ignored when first instanceof Value.Bool bool -> new Value.Bool(!bool.value());
      case Expr.Not ignored -> new Value.Int(((Type.Int) type).wrap(integer(first).not()));
      case Expr.Cast cast -> cast(first, cast.operand().type(), type, widths);
      default -> throw new CompilerBug("cannot evaluate the expression at " + expr.span());
    };
  }

  private static BigInteger integer(Value value) {
    return switch (value) {
      case Value.Int it -> it.value();
      case Value.Address it -> it.value();
      case Value.Bool it -> it.value() ? BigInteger.ONE : BigInteger.ZERO;
      default -> throw Stop.cannot("needs the address of a value");
    };
  }

  private static Value binary(Operator operator, Value left, Value right, Type type) {
    if (left instanceof Value.Real a && right instanceof Value.Real b) {
      return real(operator, a.value(), b.value(), type);
    }
    if (left instanceof Value.Slot a
        && right instanceof Value.Slot b
        && a.store().equals(b.store())) {
      return compared(operator, Integer.compare(a.index(), b.index()));
    }
    if (isNull(left) != isNull(right)
        && (left instanceof Value.Slot || right instanceof Value.Slot)) {
      return compared(operator, isNull(left) ? -1 : 1);
    }
    BigInteger a = integer(left);
    BigInteger b = integer(right);
    if (operator.isComparison()) {
      return compared(operator, a.compareTo(b));
    }
    if (!(type instanceof Type.Int integer)) {
      return new Value.Bool(IntegerMath.exact(operator, a, b).orElseThrow().signum() != 0);
    }
    String cause =
        operator.isShift()
            ? "shift out of range"
            : b.signum() == 0 ? "division by zero" : "integer overflow";
    return new Value.Int(
        IntegerMath.in(integer, operator, a, b).orElseThrow(() -> Stop.trap(cause)));
  }

  private static boolean isNull(Value value) {
    return value instanceof Value.Address address && address.value().signum() == 0;
  }

  private static Value compared(Operator operator, int order) {
    return new Value.Bool(operator.holdsFor(order));
  }

  private static Value real(Operator operator, double a, double b, Type type) {
    return switch (operator) {
      case ADD -> rounded(a + b, type);
      case SUBTRACT -> rounded(a - b, type);
      case MULTIPLY -> rounded(a * b, type);
      case DIVIDE -> rounded(a / b, type);
      case REMAINDER -> rounded(a % b, type);
      default ->
          Double.isNaN(a) || Double.isNaN(b)
              ? new Value.Bool(operator == Operator.NOT_EQUAL)
              : compared(operator, a < b ? -1 : a > b ? 1 : 0);
    };
  }

  static Value rounded(double value, Type type) {
    // The sign of a NaN that arithmetic makes would depend on the machine that compiles.
    double same = Double.isNaN(value) ? Double.NaN : value;
    return new Value.Real(type.equals(Type.Real.F32) ? (float) same : same);
  }

  private static Value cast(Value value, Type from, Type to, Widths widths) {
    if (to instanceof Type.Int integer) {
      return new Value.Int(
          switch (value) {
            case Value.Real real -> saturated(real.value(), integer);
            case Value.Store variant ->
                integer.wrap(
                    ((Type.Adt) from).def().variants().get(variant.variant).discriminant());
            default -> integer.wrap(integer(value));
          });
    }
    if (to.isReal()) {
      boolean single = to.equals(Type.Real.F32);
      return value instanceof Value.Real real
          ? rounded(real.value(), to)
          : new Value.Real(single ? integer(value).floatValue() : integer(value).doubleValue());
    }
    if (from.isInteger()) {
      return new Value.Address(widths.actual(Type.Int.USIZE).wrap(integer(value)));
    }
    return value;
  }

  private static BigInteger saturated(double value, Type.Int type) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? BigInteger.ZERO : value < 0 ? type.min() : type.max();
    }
    return new BigDecimal(value).toBigInteger().max(type.min()).min(type.max());
  }
}
