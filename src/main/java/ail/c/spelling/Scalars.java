package ail.c.spelling;

import ail.c.model.CExpr;
import ail.c.model.CType;
import ail.c.model.IntegerHelper;
import ail.types.Type;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The C types and literals of numbers. */
public final class Scalars {
  private Scalars() {}

  public static String name(Type type) {
    return switch (type) {
      case Type.Int it when it.isOfC() -> spellingInC(it);
      case Type.Int it when it.isPointerSized() -> it.isSigned() ? "ptrdiff_t" : "size_t";
      case Type.Int it -> (it.isSigned() ? "int" : "uint") + it.bits() + "_t";
      case Type.Real it -> it == Type.Real.F32 ? "float" : "double";
      default -> "bool";
    };
  }

  public static CType type(Type type) {
    return new CType.TypeName(name(type));
  }

  private static String spellingInC(Type.Int type) {
    String base = type.toString().replaceFirst("^c_u?", "").replace("longlong", "long long");
    return type.isSigned() ? base : "unsigned " + base;
  }

  /** What the name of a helper for a number type ends with. */
  public static String suffix(Type type) {
    return type.toString().replace("_", "");
  }

  public static Optional<Type> withSuffix(String suffix) {
    return Stream.<Type>concat(Arrays.stream(Type.Int.values()), Arrays.stream(Type.Real.values()))
        .filter(type -> suffix(type).equals(suffix))
        .findFirst();
  }

  public static Type.Int unsigned(Type.Int type) {
    return switch (type) {
      case ISIZE, USIZE -> Type.Int.USIZE;
      case C_INT, C_UINT -> Type.Int.C_UINT;
      case C_LONG, C_ULONG -> Type.Int.C_ULONG;
      case C_LONGLONG, C_ULONGLONG -> Type.Int.C_ULONGLONG;
      default -> Type.Int.of(type.bits(), false);
    };
  }

  /** Whether C computes in this very type, with no promotion to {@code int}. */
  public static boolean isWide(Type.Int type) {
    return type.bits() >= Integer.SIZE;
  }

  private static String limit(Type.Int type, String end) {
    String stem =
        type.isOfC()
            ? type.name().substring("C_".length()).replace("LONGLONG", "LLONG")
            : name(type).toUpperCase(Locale.ROOT).replace("_T", "");
    return stem + "_" + end;
  }

  public static IntegerHelper describe(String helper, Type type) {
    if (type instanceof Type.Int it) {
      String min = it.isSigned() ? limit(it, "MIN") : "0";
      return new IntegerHelper(
          helper, suffix(it), name(it), name(unsigned(it)), it.isSigned(), min, limit(it, "MAX"));
    }
    String bits = type.equals(Type.Real.F32) ? "uint32_t" : "uint64_t";
    return new IntegerHelper(helper, type.toString(), name(type), bits, true, "", "");
  }

  public static CExpr integer(BigInteger value, Type.Int type, boolean hexadecimal) {
    if (type.isSigned()
        && type != Type.Int.C_CHAR
        && (value.equals(type.min()) || value.equals(type.max()))) {
      return CExpr.word(limit(type, value.signum() < 0 ? "MIN" : "MAX"));
    }
    if (type == Type.Int.USIZE && value.equals(type.max())) {
      return CExpr.word(limit(type, "MAX"));
    }
    // A large hexadecimal constant would be unsigned in C.
    boolean asHex = hexadecimal && (!type.isSigned() || value.abs().bitLength() < Short.SIZE);
    String digits = asHex ? "0x" + value.abs().toString(16) : value.abs().toString();
    CExpr magnitude = CExpr.word(digits + (type.isSigned() ? "" : "u"));
    return value.signum() < 0 ? magnitude.minus() : magnitude;
  }

  public static CExpr largest(Type.Int type) {
    return CExpr.word(limit(type, "MAX"));
  }

  public static CExpr size(long value) {
    return integer(BigInteger.valueOf(value), Type.Int.USIZE, false);
  }

  public static CExpr real(String digits, Type type) {
    boolean negative = digits.startsWith("-");
    String magnitude = negative ? digits.substring(1) : digits;
    CExpr value =
        CExpr.word(
            type.equals(Type.Real.F32)
                ? Float.parseFloat(magnitude) + "f"
                : Double.toString(Double.parseDouble(magnitude)));
    return negative ? value.minus() : value;
  }
}
