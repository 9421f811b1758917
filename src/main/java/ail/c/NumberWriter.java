package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.Scalars;
import ail.mir.Expr;
import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.Type;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Writes operators and casts: as C's own where that is defined on every target, else as helpers.
 */
final class NumberWriter {
  private static final CType ADDRESS = new CType.TypeName("uintptr_t");

  private final FunctionWriter writer;
  private final CFile file;
  private final RuntimeLibrary runtime;

  NumberWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.runtime = file.runtime;
  }

  private CExpr value(Expr expr) {
    return writer.exprs.value(expr);
  }

  /** An operand that gives the operation its type; a bare C literal would make that {@code int}. */
  private CExpr typed(Expr expr) {
    return expr.asInteger().isPresent() && !file.literals.isTyped((Expr.Const) expr)
        ? value(expr).cast(Scalars.type(expr.type()))
        : value(expr);
  }

  private static CExpr narrowed(CExpr value, Type.Int type) {
    return Scalars.isWide(type) ? value : value.cast(Scalars.type(type));
  }

  CExpr negate(Expr.Negate negate) {
    CExpr operand = value(negate.operand());
    return negate.type().isReal()
        ? operand.minus()
        : runtime.call("negate", negate.type(), operand, writer.location(negate.span()));
  }

  CExpr not(Expr.Not not) {
    if (!(not.type() instanceof Type.Int type)) {
      return value(not.operand()).not();
    }
    if (type.isSigned() || Scalars.isWide(type)) {
      return narrowed(typed(not.operand()).complement(), type);
    }
    return runtime.call("complement", type, value(not.operand()));
  }

  CExpr binary(Expr.Binary binary) {
    Operator operator = binary.operator();
    Type type = binary.left().type();
    if (operator.isLogical()
        && Foregone.isOverlap(binary)
        && binary.right() instanceof Expr.Binary right) {
      return value(binary.left()).binary(plain(operator), quietly(right));
    }
    if (operator.isComparison() && Foregone.isPlain(binary)) {
      return quietly(binary);
    }
    if (type instanceof Type.Int integer && !operator.isComparison()) {
      return operator.isShift() ? shift(binary, integer) : arithmetic(binary, integer);
    }
    if (type.isReal() && operator == Operator.REMAINDER) {
      return runtime.call("modulo", type, value(binary.left()), value(binary.right()));
    }
    if (type.isReal() && operator == Operator.DIVIDE && isZero(binary.right())) {
      return runtime.call("quotient", type, value(binary.left()), value(binary.right()));
    }
    CExpr left = value(binary.left());
    CExpr right = value(binary.right());
    boolean withItself = operator.isComparison() && !type.isReal() && left.equals(right);
    return withItself ? quietly(binary) : left.binary(plain(operator), right);
  }

  private static boolean isZero(Expr expr) {
    return expr instanceof Expr.Const(Literal.Real it, Type ignored, Span unused)
        && Float.parseFloat(it.digits()) == 0;
  }

  private static String helperName(Operator operator) {
    return operator.name().toLowerCase(Locale.ROOT);
  }

  private static COperator plain(Operator operator) {
    return COperator.valueOf(operator.name().replace("WRAPPING_", ""));
  }

  /** A comparison in a form that no C compiler calls pointless. */
  private CExpr quietly(Expr.Binary comparison) {
    Type type = comparison.left().type();
    boolean raw = type instanceof Type.Pointer;
    UnaryOperator<CExpr> number = operand -> raw ? operand.cast(ADDRESS) : operand;
    Type numeric = type.equals(Type.Basic.BOOL) ? Type.Int.U8 : type;
    return runtime.call(
        helperName(comparison.operator()),
        raw ? Type.Int.U64 : numeric,
        number.apply(value(comparison.left())),
        number.apply(value(comparison.right())));
  }

  private CExpr arithmetic(Expr.Binary binary, Type.Int type) {
    Operator operator = binary.operator();
    boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
    boolean wrapsInC = !type.isSigned() && Scalars.isWide(type);
    boolean plain =
        operator.isWrapping()
            ? wrapsInC
            : operator.isBitwise()
                || !binary.checked()
                || (divides
                    && binary.right().asInteger().filter(it -> it.signum() > 0).isPresent());
    if (plain && isNegation(binary, type)) {
      return narrowed(typed(binary.right()).minus(), type);
    }
    CExpr right = value(binary.right());
    if (plain) {
      CExpr left =
          binary.right().asInteger().isPresent() ? typed(binary.left()) : value(binary.left());
      return narrowed(left.binary(plain(operator), right), type);
    }
    CExpr left = value(binary.left());
    return operator.isWrapping()
        ? runtime.call(helperName(operator), type, left, right)
        : runtime.call(helperName(operator), type, left, right, writer.location(binary.span()));
  }

  private static boolean isNegation(Expr.Binary binary, Type.Int type) {
    return binary.operator() == Operator.SUBTRACT
        && type.isSigned()
        && binary.left().asInteger().equals(Optional.of(BigInteger.ZERO));
  }

  private CExpr shift(Expr.Binary binary, Type.Int type) {
    int width = type.leastBits();
    Optional<BigInteger> known =
        binary
            .right()
            .asInteger()
            .filter(it -> it.signum() >= 0 && it.compareTo(BigInteger.valueOf(width)) < 0);
    if (known.isEmpty() && binary.checked()) {
      return runtime.call(
          helperName(binary.operator()),
          type,
          value(binary.left()),
          count(binary.right()),
          writer.location(binary.span()));
    }
    CExpr count = known.map(it -> CExpr.word(it.toString())).orElseGet(() -> value(binary.right()));
    boolean rightward = binary.operator() == Operator.SHIFT_RIGHT;
    if (!type.isSigned() && (rightward || Scalars.isWide(type))) {
      return narrowed(typed(binary.left()).binary(plain(binary.operator()), count), type);
    }
    return runtime.call(
        rightward ? "bits_right" : "bits_left",
        type,
        value(binary.left()),
        known.isPresent() ? count : count.cast(Scalars.type(Type.Int.U32)));
  }

  /** A count as {@code uint32_t}; one that is negative or huge stays too large. */
  private CExpr count(Expr count) {
    Type.Int type = (Type.Int) count.type();
    if (type.bits() > Integer.SIZE) {
      return runtime.call("ail_shift_count", value(count).cast(Scalars.type(Type.Int.U64)));
    }
    return type.isSigned() ? value(count).cast(Scalars.type(Type.Int.U32)) : value(count);
  }

  CExpr cast(Expr.Cast cast) {
    Type from = cast.operand().type();
    Type to = cast.type();
    CExpr operand = value(cast.operand());
    if (to instanceof Type.Fn || file.types.of(from).equals(file.types.of(to))) {
      // A bare literal would make the arithmetic around it that of `int`.
      boolean typed = from.equals(to) && cast.operand().asInteger().isEmpty();
      return typed || !(to instanceof Type.Int) ? operand : operand.cast(Scalars.type(to));
    }
    if (to instanceof Type.Pointer target
        && !target.mutable()
        && !from.isInteger()
        && from.referent().equals(target.target())) {
      return operand;
    }
    if (from instanceof Type.Adt adt) {
      return convert(operand, CTypes.tagNumber(adt), (Type.Int) to);
    }
    if (from.isReal() && to.isInteger()) {
      return runtime.call("saturate", to, operand);
    }
    if (from instanceof Type.Int source && to instanceof Type.Int target) {
      return convert(operand, source, target);
    }
    boolean viaAddress =
        from.isInteger()
            ? to instanceof Type.Pointer
            : from instanceof Type.Pointer && to.isInteger();
    return (viaAddress ? operand.cast(ADDRESS) : operand).cast(file.types.of(to));
  }

  private CExpr convert(CExpr operand, Type.Int from, Type.Int to) {
    boolean surelySigned = from.isSigned() && from != Type.Int.C_CHAR;
    boolean fits = surelySigned ? from.bits() <= to.leastBits() : from.bits() < to.leastBits();
    // GCC warns of a sign change where such a cast is an operand of `unsigned int` arithmetic.
    if (surelySigned && from.bits() < Math.min(to.bits(), Integer.SIZE) && mayBeUnsignedInt(to)) {
      return runtime.call("extend", to, operand);
    }
    if (!to.isSigned() || fits) {
      return operand.cast(Scalars.type(to));
    }
    return runtime.call("wrap", to, operand.cast(Scalars.type(Scalars.unsigned(to))));
  }

  private static boolean mayBeUnsignedInt(Type.Int type) {
    return !type.isSigned() && type.leastBits() <= Integer.SIZE;
  }
}
