package ail.c;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.spelling.Scalars;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the build fail where the C is compiled for a machine that its numbers do not suit. The same
 * text serves every target unless a constant depends on a width that differs between them.
 */
final class WidthChecks {
  private final CFile file;
  private final Map<Type.Int, Integer> needed = new EnumMap<>(Type.Int.class);

  WidthChecks(CFile file) {
    this.file = file;
  }

  /** A number, whose type must be wide enough wherever the file is compiled. */
  CExpr integer(BigInteger value, Type.Int type, boolean hexadecimal) {
    int bits = value.bitLength() + (type.isSigned() ? 1 : 0);

    if (bits > type.leastBits() && type != Type.Int.C_CHAR) {
      needed.merge(type, bits, Math::max);
    }
    return Scalars.integer(value, type, hexadecimal);
  }

  List<CDecl> assertions() {
    Map<Type.Int, Type.Int> assumed =
        file.portion.isRoot() ? file.program.assumedRanges() : Map.of();
    List<CDecl> all = new ArrayList<>();
    for (Type.Int type : Type.Int.values()) {
      if (assumed.containsKey(type) && type != Type.Int.C_CHAR) {
        all.add(assertion(type, COperator.EQUAL, assumed.get(type).bits(), "_bits"));
      } else if (needed.containsKey(type)) {
        all.add(assertion(type, COperator.GREATER_EQUAL, needed.get(type), "_bits_or_more"));
      }
    }
    return all;
  }

  private CDecl assertion(Type.Int type, COperator relation, int bits, String ending) {
    CExpr bytes = Scalars.size(Math.ceilDiv(bits, Byte.SIZE));
    return new CDecl.Assertion(
        file.names.fresh("Emitted_for_" + type + "_of_" + bits + ending),
        new CExpr.SizeOf(file.types.of(type)).binary(relation, bytes));
  }
}
