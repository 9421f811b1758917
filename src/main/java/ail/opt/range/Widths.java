package ail.opt.range;

import ail.types.Type;
import java.math.BigInteger;
import java.util.List;

/** The ranges of types on the targets whose {@code usize} has some number of bits. */
final class Widths {
  static final List<Integer> POINTER_BITS = List.of(16, 32, 64);

  private final int pointerBits;
  private boolean mattered;

  Widths(int pointerBits) {
    this.pointerBits = pointerBits;
  }

  /** Whether any answer so far would differ on another target. */
  boolean mattered() {
    return mattered;
  }

  private int pointerBits() {
    mattered = true;
    return pointerBits;
  }

  /** Whether the analysis gives values of a type an {@link Amount}. */
  static boolean isMeasured(Type type) {
    return type instanceof Type.Int || type.equals(Type.Basic.BOOL) || type.isSliceBorrow();
  }

  int leastBits(Type.Int type) {
    return type.isPointerSized() ? pointerBits() : type.leastBits();
  }

  /** The values that a type holds on every such target. */
  Interval certain(Type.Int type) {
    return type == Type.Int.C_CHAR
        ? Interval.upTo(type.max())
        : Interval.ofBits(leastBits(type), type.isSigned());
  }

  /** The values that a type holds on any such target. */
  Interval possible(Type.Int type) {
    Interval widest =
        Interval.ofBits(type.isPointerSized() ? pointerBits() : type.bits(), type.isSigned());
    return type == Type.Int.C_CHAR ? widest.hull(possible(Type.Int.U8)) : widest;
  }

  boolean isExact(Type.Int type) {
    return certain(type).equals(possible(type));
  }

  Amount anyLength() {
    return Symbol.within(Interval.upTo(certain(Type.Int.ISIZE).max()));
  }

  /** A value of which only the type is known. One that is not measured is never looked at. */
  Amount any(Type type) {
    if (type instanceof Type.Int integer) {
      return Symbol.within(possible(integer));
    }
    return type.isSliceBorrow() ? anyLength() : Symbol.within(Interval.TRUTH);
  }

  /** C may or may not cut down a constant that is too large for the target. */
  Amount constant(BigInteger value, Type.Int type) {
    Interval exact = Interval.of(value);
    return Symbol.within(certain(type).contains(exact) ? exact : possible(type).hull(exact));
  }
}
