package ail.c;

import ail.mir.Expr;
import ail.syntax.Operator;
import ail.types.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Spots the comparisons that a C compiler would warn have a foregone answer. Generic ones may. */
final class Foregone {
  private Foregone() {}

  static boolean isPlain(Expr.Binary comparison) {
    Expr left = comparison.left();
    Expr right = comparison.right();
    Operator operator = comparison.operator();
    boolean orders = operator != Operator.EQUAL && operator != Operator.NOT_EQUAL;
    boolean asksIfBelow = operator == Operator.LESS || operator == Operator.GREATER_EQUAL;
    return (orders && left.type().equals(Type.Basic.BOOL))
        || (orders && left.type().equals(Type.Int.C_CHAR))
        || isLopsided(left, right, orders, asksIfBelow)
        || isLopsided(right, left, orders, !asksIfBelow)
        || mayFold(left)
        || mayFold(right);
  }

  /**
   * Whether a C compiler may simplify some arithmetic away, as in {@code a - a} or {@code a * 0}.
   */
  private static boolean mayFold(Expr expr) {
    if (!expr.type().isInteger()
        || !(expr instanceof Expr.Binary
            || expr instanceof Expr.Cast
            || expr instanceof Expr.Not)) {
      return false;
    }
    List<Expr> operands = expr.operands();
    return operands.stream().anyMatch(Foregone::mayFold)
        || operands.stream().allMatch(it -> it.asInteger().isPresent())
        || (expr instanceof Expr.Binary binary && isTrivial(binary));
  }

  private static boolean isTrivial(Expr.Binary binary) {
    Operator operator = binary.operator();
    boolean scales =
        operator == Operator.MULTIPLY
            || operator == Operator.DIVIDE
            || operator == Operator.REMAINDER;
    return binary.left().span().text().equals(binary.right().span().text())
        || binary.operands().stream()
            .flatMap(it -> it.asInteger().stream())
            .anyMatch(
                it ->
                    it.signum() == 0
                        || (scales && it.equals(BigInteger.ONE))
                        || (operator.isBitwise() && isAllOnes(it, (Type.Int) binary.type())));
  }

  private static boolean isAllOnes(BigInteger value, Type.Int type) {
    return value.equals(type.min().add(type.max()));
  }

  private static boolean isLopsided(Expr subject, Expr limit, boolean orders, boolean asksIfBelow) {
    if (limit.asInteger().isEmpty() || !(limit.type() instanceof Type.Int type)) {
      return false;
    }
    BigInteger value = limit.asInteger().get();
    if (subject instanceof Expr.Cast cast) {
      return !isStrictlyInside(value, type) || isOutOfReach(value, cast.operand());
    }
    if (subject instanceof Expr.Binary bits && bits.operator().isBitwise()) {
      Optional<BigInteger> mask = bits.right().asInteger().or(() -> bits.left().asInteger());
      boolean plainTest =
          !orders
              && bits.operator() == Operator.BIT_AND
              && mask.stream().allMatch(it -> value.andNot(it).signum() == 0);
      return !plainTest;
    }
    // GCC reads a remainder by a power of two as a mask.
    if (subject instanceof Expr.Binary rest
        && rest.operator() == Operator.REMAINDER
        && rest.right().asInteger().filter(divisor -> divisor.compareTo(value) <= 0).isPresent()) {
      return true;
    }
    return orders && value.equals(asksIfBelow ? type.min() : type.max());
  }

  /** GCC looks through any number of casts, to the narrowest type. */
  private static boolean isOutOfReach(BigInteger value, Expr source) {
    return !(source.type() instanceof Type.Int from)
        || !isStrictlyInside(value, from)
        || (source instanceof Expr.Cast cast && isOutOfReach(value, cast.operand()));
  }

  /** Whether it is so on every target. */
  private static boolean isStrictlyInside(BigInteger value, Type.Int type) {
    Type.Int narrowest = Type.Int.of(type.leastBits(), type.isSigned());
    return value.compareTo(narrowest.min()) > 0 && value.compareTo(narrowest.max()) < 0;
  }

  /** Whether two tests of one variable against constants, joined, give one answer for any value. */
  static boolean isOverlap(Expr.Binary both) {
    if (!(both.left() instanceof Expr.Binary a && both.right() instanceof Expr.Binary b)
        || !(a.left() instanceof Expr.Copy first && b.left() instanceof Expr.Copy second)
        || !first.place().equals(second.place())
        || a.right().asInteger().isEmpty()
        || b.right().asInteger().isEmpty()) {
      return false;
    }
    boolean needsBoth = both.operator() == Operator.AND;
    return Stream.of(a, b)
            .map(test -> test.right().asInteger().orElseThrow())
            .flatMap(
                limit ->
                    Stream.of(limit.subtract(BigInteger.ONE), limit, limit.add(BigInteger.ONE)))
            .map(
                value ->
                    needsBoth
                        ? holds(a, value) && holds(b, value)
                        : holds(a, value) || holds(b, value))
            .distinct()
            .count()
        == 1;
  }

  private static boolean holds(Expr.Binary test, BigInteger value) {
    return test.operator().holdsFor(value.compareTo(test.right().asInteger().orElseThrow()));
  }
}
