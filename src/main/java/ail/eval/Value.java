package ail.eval;

import ail.mir.FnKey;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value in the evaluator. */
sealed interface Value {
  /** An integer of any type. */
  record Int(BigInteger value) implements Value {
    static Int of(long value) {
      return new Int(BigInteger.valueOf(value));
    }

    /** The value as a count or index; one that is too large for that stays too large. */
    int count() {
      return value.bitLength() < Integer.SIZE ? value.intValue() : Integer.MAX_VALUE;
    }
  }

  /** A float; an {@code f32} is held already rounded. */
  record Real(double value) implements Value {}

  /** A {@code bool}. */
  record Bool(boolean value) implements Value {}

  /** A slot: where a place is, and what a borrow or a pointer to it holds. */
  record Slot(Store store, int index) implements Value {}

  /** A run of slots: a borrowed slice or {@code &Str}. */
  record Run(Store store, int start, int length) implements Value {}

  /** A borrow whose use is watched: a slot or a run, and the right to use it. */
  record Lent(Value target, Loan loan) implements Value {}

  /** A raw pointer that was made from a number, and leads nowhere. */
  record Address(BigInteger value) implements Value {}

  /** A function value, with the slot of its tuple of captures. */
  record Closure(FnKey code, Optional<Slot> captures) implements Value {}

  /**
   * Slots: the parts of an aggregate, the locals of a call, or a heap block. An empty one is null.
   */
  final class Store implements Value {
    final int variant;
    final boolean onHeap;
    final @Nullable Value[] slots;
    int holders = 1;
    boolean freed;

    Store(int variant, int size, boolean onHeap) {
      this.variant = variant;
      this.onHeap = onHeap;
      this.slots = new Value[size];
    }
  }

  /** Without its loan, as a raw pointer is. */
  default Value bare() {
    return this instanceof Lent lent ? lent.target() : this;
  }
}
