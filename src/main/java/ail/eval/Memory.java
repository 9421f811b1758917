package ail.eval;

import ail.types.Lang;
import ail.types.Type;
import org.jspecify.annotations.Nullable;

/** Makes, reads and copies values, and keeps one evaluation within its limits. */
final class Memory {
  /** No machine has this many bytes. */
  private static final int ADDRESS_BITS = 47;

  /** Where the items of an empty slice are, if its pointer is null. */
  private static final Value.Store NOWHERE = new Value.Store(0, 0, false);

  private final World.Budget budget;
  private long steps;
  private long heldSlots;

  /** The heap blocks so far, counted as the ledger counts them. */
  long allocations;

  long frees;

  Memory(World.Budget budget) {
    this.budget = budget;
  }

  void spend(long count) {
    steps += count;
    if (steps > budget.steps()) {
      throw new Stop(Stop.Kind.LIMIT, "it takes more than " + budget.steps() + " steps");
    }
  }

  /** Counts slots that now exist, or with a negative number that are gone. */
  void hold(long slots) {
    heldSlots += slots;
    if (heldSlots > budget.values()) {
      throw new Stop(Stop.Kind.LIMIT, "it holds more than " + budget.values() + " values at once");
    }
  }

  Value.Store allocate(int variant, int size, boolean onHeap) {
    hold(size);
    hold(onHeap ? 0 : -size);
    spend(size);
    allocations += onHeap ? 1 : 0;
    return new Value.Store(variant, size, onHeap);
  }

  Value unit() {
    return allocate(0, 0, false);
  }

  static boolean isTooMuch(Value.Int count) {
    return count.value().bitLength() > ADDRESS_BITS;
  }

  /** A heap block, as a pointer to its first item. */
  Value.Slot block(Value.Int count) {
    if (isTooMuch(count)) {
      throw Stop.trap("out of memory");
    }
    return new Value.Slot(allocate(0, count.count(), true), 0);
  }

  /** Moves a block's items to a larger one, which to the ledger is the same block. */
  Value.Slot enlarge(Value.Store old, Value.Int count) {
    Value.Slot larger = block(count);
    System.arraycopy(old.slots, 0, larger.store().slots, 0, old.slots.length);
    free(old);
    allocations--;
    frees--;
    return larger;
  }

  void free(Value.Store block) {
    check(block, 0, 0);
    block.freed = true;
    frees++;
    hold(-block.slots.length);
  }

  private static void check(Value.Store store, int start, int count) {
    if (store.freed) {
      throw Stop.misuse("uses a heap block that was freed");
    }
    if (start < 0 || (long) start + count > store.slots.length) {
      throw Stop.misuse("goes outside a block through a raw pointer");
    }
  }

  static @Nullable Value peek(Value.Slot slot) {
    check(slot.store(), slot.index(), 1);
    return slot.store().slots[slot.index()];
  }

  static Value read(Value.Slot slot) {
    Value value = peek(slot);
    if (value == null) {
      throw Stop.misuse("reads storage that holds no value");
    }
    return value;
  }

  static void write(Value.Slot slot, @Nullable Value value) {
    check(slot.store(), slot.index(), 1);
    slot.store().slots[slot.index()] = value;
  }

  static Value.Slot slotOf(Value pointer) {
    if (pointer instanceof Value.Slot slot) {
      return slot;
    }
    throw Stop.cannot("follows an address");
  }

  private static boolean isNowhere(Value pointer) {
    return pointer instanceof Value.Slot slot
        ? slot.store().equals(NOWHERE)
        : pointer instanceof Value.Address address && address.value().signum() == 0;
  }

  /** As in C, not even zero may be added to null. */
  static Value.Slot offset(Value pointer, int count) {
    if (isNowhere(pointer)) {
      throw Stop.misuse("adds to a null pointer");
    }
    Value.Slot start = slotOf(pointer);
    return new Value.Slot(start.store(), start.index() + count);
  }

  /** What a borrow of this type holds, for a slot or a run. */
  static Value borrow(Value location, Type type) {
    if (type instanceof Type.Fn) {
      return read(slotOf(location));
    }
    boolean viewsText = !type.isExclusiveBorrow() && type.referent().is(Lang.STR);
    return viewsText && location instanceof Value.Slot slot
        ? elements((Value.Store) read(slot), type.referent())
        : location;
  }

  /** The same bytes again: inline parts are copied, and whatever is on the heap is not. */
  Value copy(Value value) {
    if (!(value instanceof Value.Store store) || store.onHeap) {
      return value;
    }
    Value.Store copy = allocate(store.variant, store.slots.length, false);
    for (int i = 0; i < store.slots.length; i++) {
      Value part = store.slots[i];
      copy.slots[i] = part == null ? null : copy(part);
    }
    return copy;
  }

  /** A slot of its own for a value. */
  Value.Slot box(Value value, boolean onHeap) {
    Value.Slot slot = new Value.Slot(allocate(0, 1, onHeap), 0);
    write(slot, value);
    return slot;
  }

  Value.Run text(String bytes) {
    Value.Store store = allocate(0, bytes.length(), false);
    for (int i = 0; i < bytes.length(); i++) {
      store.slots[i] = Value.Int.of(bytes.charAt(i));
    }
    return new Value.Run(store, 0, bytes.length());
  }

  static String text(Value.Run run) {
    StringBuilder bytes = new StringBuilder();
    for (int i = 0; i < run.length(); i++) {
      bytes.append((char) ((Value.Int) read(new Value.Slot(run.store(), run.start() + i))).count());
    }
    return bytes.toString();
  }

  static Value.Run run(Value start, int length) {
    if (length == 0) {
      return new Value.Run(isNowhere(start) ? NOWHERE : new Value.Store(0, 0, false), 0, 0);
    }
    Value.Slot first = slotOf(start);
    check(first.store(), first.index(), length);
    return new Value.Run(first.store(), first.index(), length);
  }

  /** The elements of an array, or of a {@code Vec} or {@code Str}, whose first fields say where. */
  static Value.Run elements(Value.Store value, Type type) {
    if (type instanceof Type.Array) {
      return new Value.Run(value, 0, value.slots.length);
    }
    return run(
        read(new Value.Slot(value, 0)), ((Value.Int) read(new Value.Slot(value, 1))).count());
  }
}
