package ail.eval;

import ail.mono.Program;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Destroys, shares and unshares values. A slot that was moved out of is empty, and is skipped. */
final class Lifetimes {
  private final Machine machine;

  /** Whether a cell has ever had two holders. */
  boolean hasShared;

  Lifetimes(Machine machine) {
    this.machine = machine;
  }

  /** Storage for a value that is still to come; an array needs its slots already. */
  @Nullable Value blank(Type type) {
    return type instanceof Type.Array(Type ignored, Type.Const length)
        ? machine.memory.allocate(0, length.value().intValueExact(), false)
        : null;
  }

  void destroy(Value.Slot slot, Type type) {
    Value value = Memory.peek(slot);
    if (value == null || !machine.program.facts().needsDrop(type)) {
      return;
    }
    if (value instanceof Value.Closure closure) {
      destroyCaptures(closure);
    } else if (value instanceof Value.Store store && store.holders > 1) {
      store.holders--;
    } else {
      Program.destructorOf(type).ifPresent(destructor -> machine.call(destructor, List.of(slot)));
      destroyParts((Value.Store) Memory.read(slot), type);
    }
    Memory.write(slot, null);
  }

  private void destroyCaptures(Value.Closure closure) {
    if (closure.captures().isPresent()) {
      Value.Slot cell = closure.captures().get();
      destroy(cell, machine.program.function(closure.code()).closure().orElseThrow().tuple());
      machine.memory.free(cell.store());
    }
  }

  private void destroyParts(Value.Store store, Type type) {
    List<Type> types = partTypes(store, type);
    // As in the C, a cell's own fields go before the cells of the same type that it leads to.
    for (boolean recursive : List.of(false, true)) {
      for (int i = types.size() - 1; i >= 0; i--) {
        if (types.get(i).equals(type) == recursive) {
          destroy(new Value.Slot(store, i), types.get(i));
        }
      }
    }
    if (store.onHeap) {
      machine.memory.free(store);
    }
  }

  static List<Type> partTypes(Value.Store store, Type type) {
    return type instanceof Type.Array array
        ? Collections.nCopies(store.slots.length, array.element())
        : type.fieldTypes(store.variant);
  }

  /** Counts one more holder of a value's cell, if it has one. */
  Value share(Value.Store cell) {
    hasShared |= cell.onHeap;
    cell.holders += cell.onHeap ? 1 : 0;
    return cell;
  }

  /** Makes a value the only holder of its cell, if it has one. */
  void unshare(Value.Slot slot, Type type) {
    Value.Store cell = (Value.Store) Memory.read(slot);
    if (!cell.onHeap || cell.holders == 1) {
      return;
    }
    cell.holders--;
    Value.Store copy = machine.memory.allocate(cell.variant, cell.slots.length, true);
    List<Type> types = partTypes(cell, type);
    for (int i = 0; i < types.size(); i++) {
      Value.Slot field = new Value.Slot(cell, i);
      Type part = types.get(i);
      copy.slots[i] =
          TypeFacts.isCopy(part)
              ? machine.memory.copy(Memory.read(field))
              : machine.call(
                  machine.program.cloneOf(part),
                  List.of(Memory.borrow(field, new Type.Ref(false, part))));
    }
    Memory.write(slot, copy);
  }
}
