package ail.eval;

import ail.syntax.Literal;
import ail.types.Builtin;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.math.BigInteger;
import java.util.List;

/** What the built-in operations do to the evaluator's values. */
final class Builtins {
  private final Machine machine;
  private final Memory memory;
  private final Type type;
  private final List<Value> given;

  Builtins(Machine machine, FnRef callee, List<Value> arguments) {
    this.machine = machine;
    this.memory = machine.memory;
    this.type = callee.arguments().isEmpty() ? Type.unit() : callee.arguments().getFirst();
    this.given = arguments;
  }

  private int count(int argument) {
    return ((Value.Int) given.get(argument)).count();
  }

  private Value.Slot slot(int argument) {
    return Memory.slotOf(given.get(argument).bare());
  }

  private Value.Run run() {
    return (Value.Run) given.getFirst().bare();
  }

  Value run(Builtin builtin) {
    return switch (builtin) {
      case SIZE_OF -> Value.Int.of(sizeOf(type, machine));
      case NEEDS_DROP -> new Value.Bool(machine.program.facts().needsDrop(type));
      case HOLDS_CELL -> new Value.Bool(TypeFacts.holdsCell(type));
      case IS_F32 -> new Value.Bool(type.equals(Type.Real.F32));
      case VARIANT_INDEX ->
          Value.Int.of(
              ((Type.Adt) type).def().rankOf(((Value.Store) Memory.read(slot(0))).variant));
      case ZEROED -> {
        Value.Store wrapper = memory.allocate(0, 1, false);
        wrapper.slots[0] = machine.lifetimes.blank(type);
        yield wrapper;
      }
      case SHARE -> machine.lifetimes.share((Value.Store) Memory.read(slot(0)));
      case TRAP -> throw Stop.trap(Literal.Text.decode(Memory.text(run())));
      case WRITE_STDERR -> done(() -> machine.world.writeStderr(Memory.text(run())));
      case WRITE_STDOUT, ARGUMENT_COUNT, ARGUMENT, READ_VOLATILE, WRITE_VOLATILE ->
          machine.world.perform(builtin, given.stream().map(Value::bare).toList(), memory);
      case ALLOCATE -> memory.block((Value.Int) given.getFirst());
      case REALLOCATE -> memory.enlarge(slot(0).store(), (Value.Int) given.get(2));
      case DEALLOCATE -> done(() -> memory.free(slot(0).store()));
      case READ -> memory.copy(Memory.read(slot(0)));
      case WRITE -> done(() -> Memory.write(slot(0), given.get(1)));
      case INITIALISE -> initialise();
      case OFFSET -> Memory.offset(given.getFirst().bare(), count(1));
      case COPY_ITEMS -> done(() -> copy(given.get(0), given.get(1), count(2)));
      case SLICE_LEN -> Value.Int.of(run().length());
      case SLICE_START -> new Value.Slot(run().store(), run().start());
      case SLICE_FROM, SLICE_FROM_MUT -> Memory.run(given.getFirst(), count(1));
      case RARELY, STR_BYTES, STR_FROM_BYTES -> given.getFirst();
      case FLOAT_BITS -> bitsOf(((Value.Real) given.getFirst()).value());
      case FLOAT_FROM_BITS -> fromBits(((Value.Int) given.getFirst()).value());
    };
  }

  /** The value of a {@code MaybeUninit} lies inside a {@code ManuallyDrop}. */
  private Value initialise() {
    Value.Slot wrapper = new Value.Slot((Value.Store) Memory.read(slot(0)), 0);
    Value.Slot inner = new Value.Slot((Value.Store) Memory.read(wrapper), 0);
    Memory.write(inner, given.get(1));
    return inner;
  }

  private Value done(Runnable action) {
    action.run();
    return memory.unit();
  }

  private void copy(Value from, Value to, int count) {
    Value.Run source = Memory.run(from, count);
    Value.Run target = Memory.run(to, count);
    memory.spend(count);
    System.arraycopy(
        source.store().slots, source.start(), target.store().slots, target.start(), count);
    for (int i = target.start(); i < target.start() + count; i++) {
      Value item = target.store().slots[i];
      target.store().slots[i] = item == null ? null : memory.copy(item);
    }
  }

  private Value bitsOf(double value) {
    return new Value.Int(
        type.equals(Type.Real.F32)
            ? Type.Int.U32.wrap(BigInteger.valueOf(Float.floatToRawIntBits((float) value)))
            : Type.Int.U64.wrap(BigInteger.valueOf(Double.doubleToRawLongBits(value))));
  }

  private Value fromBits(BigInteger bits) {
    return new Value.Real(
        type.equals(Type.Real.F32)
            ? Float.intBitsToFloat(bits.intValue())
            : Double.longBitsToDouble(bits.longValue()));
  }

  static long sizeOf(Type type, Machine machine) {
    return switch (type) {
      case Type.Int integer -> machine.widths.assume(integer).bits() / Byte.SIZE;
      case Type.Real real -> real == Type.Real.F32 ? Float.BYTES : Double.BYTES;
      case Type.Array(Type element, Type.Const length) ->
          sizeOf(element, machine) * Math.max(1, length.value().longValue());
      default -> machine.world.sizeOfAggregate(type, machine);
    };
  }
}
