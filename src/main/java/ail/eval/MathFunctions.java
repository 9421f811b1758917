package ail.eval;

import ail.types.FnRef;
import ail.types.Type;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** The functions of C's {@code math.h} that the library calls. */
final class MathFunctions {
  private static final double SQUARE_DWARFS_ONE = 0x1p28;

  private MathFunctions() {}

  static Value call(FnRef callee, List<Value> arguments) {
    if (!callee.def().isLibrary()
        || !callee.def().isPure()
        || arguments.isEmpty()
        || !(arguments.getFirst() instanceof Value.Real first)) {
      throw Stop.cannot("calls the foreign function `" + callee.def() + "`");
    }
    double x = first.value();
    double y = arguments.getLast() instanceof Value.Real last ? last.value() : 0;
    String name = callee.def().name();
    boolean single = name.endsWith("f");
    if (!single && callee.result().equals(Type.Real.F32)) {
      throw Stop.cannot("calls `" + name + "` for an `f64`, on a target with none");
    }
    String plain = single ? name.substring(0, name.length() - 1) : name;
    if (plain.equals("fma")) {
      double factor = ((Value.Real) arguments.get(1)).value();
      double fused =
          single ? Math.fma((float) x, (float) factor, (float) y) : Math.fma(x, factor, y);
      return Numbers.rounded(fused, callee.result());
    }
    return Numbers.rounded(mathematical(plain, x, y), callee.result());
  }

  /** The logarithm of {@code x + sqrt(x * x + offset)}, given how far that sum is above one. */
  private static double inverseHyperbolic(double x, double aboveOne) {
    return x > SQUARE_DWARFS_ONE
        ? StrictMath.log(x) + StrictMath.log(2)
        : StrictMath.log1p(aboveOne);
  }

  private static double asinh(double x) {
    double size = Math.abs(x);
    double aboveOne = size + size * size / (1 + StrictMath.hypot(1, size));
    return Math.copySign(inverseHyperbolic(size, aboveOne), x);
  }

  private static double acosh(double x) {
    return x < 1 ? Double.NaN : inverseHyperbolic(x, x - 1 + StrictMath.sqrt((x - 1) * (x + 1)));
  }

  private static double atanh(double x) {
    double size = Math.abs(x);
    return Math.copySign(StrictMath.log1p(2 * size / (1 - size)) / 2, x);
  }

  /** As C's, which has two more special cases than Java's; whole powers are correctly rounded. */
  private static double power(double x, double y) {
    if (x == 1 || (x == -1 && Double.isInfinite(y))) {
      return 1;
    }
    return Double.isFinite(x) && x != 0 && y == Math.rint(y) && Math.abs(y) <= Double.MAX_EXPONENT
        ? new BigDecimal(x).pow((int) y, MathContext.DECIMAL128).doubleValue()
        : StrictMath.pow(x, y);
  }

  /** Exact for a power of two. */
  private static double binaryLogarithm(double x) {
    int exponent = Math.getExponent(x * Math.sqrt(2));
    return exponent + StrictMath.log(Math.scalb(x, -exponent)) / StrictMath.log(2);
  }

  private static double mathematical(String name, double x, double y) {
    return switch (name) {
      case "sqrt" -> StrictMath.sqrt(x);
      case "cbrt" -> StrictMath.cbrt(x);
      case "exp" -> StrictMath.exp(x);
      case "log" -> StrictMath.log(x);
      case "fabs" -> Math.abs(x);
      case "copysign" -> Math.copySign(x, y);
      case "exp2" -> StrictMath.pow(2, x);
      case "expm1" -> StrictMath.expm1(x);
      case "log1p" -> StrictMath.log1p(x);
      case "log2" ->
          x >= Double.MIN_NORMAL && Double.isFinite(x)
              ? binaryLogarithm(x)
              : StrictMath.log(x) / StrictMath.log(2);
      case "log10" -> StrictMath.log10(x);
      case "pow" -> power(x, y);
      case "hypot" -> StrictMath.hypot(x, y);
      case "sin" -> StrictMath.sin(x);
      case "cos" -> StrictMath.cos(x);
      case "tan" -> StrictMath.tan(x);
      case "asin" -> StrictMath.asin(x);
      case "acos" -> StrictMath.acos(x);
      case "atan" -> StrictMath.atan(x);
      case "atan2" -> StrictMath.atan2(x, y);
      case "sinh" -> StrictMath.sinh(x);
      case "cosh" -> StrictMath.cosh(x);
      case "tanh" -> StrictMath.tanh(x);
      case "asinh" -> asinh(x);
      case "acosh" -> acosh(x);
      case "atanh" -> atanh(x);
      default -> throw Stop.cannot("calls `" + name + "`");
    };
  }
}
