package ail.eval;

import ail.mir.FnKey;
import ail.mir.Function;
import ail.mono.Program;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.FnRef;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One evaluation: calls functions, and gives the values of the constants that they name. */
final class Machine {
  final Program program;
  final Widths widths;
  final World world;
  final Memory memory;
  final Lifetimes lifetimes = new Lifetimes(this);
  private final int deepest;
  private final Map<FnRef, Value.Slot> constants;
  private final Set<FnRef> open = new HashSet<>();
  private int depth;

  /** The last place in the user's own code that was reached. */
  @Nullable Span reached;

  /** The place that a trap would name now. */
  @Nullable Span blamed;

  /** Takes the constants that are known already, and adds to them. */
  Machine(Program program, Widths widths, Map<FnRef, Value.Slot> constants, World world) {
    this.widths = widths;
    this.program = program;
    this.constants = constants;
    this.world = world;
    this.memory = new Memory(world.budget());
    this.deepest = world.budget().callDepth();
  }

  Value.Slot constant(FnRef constant) {
    Value.Slot slot = constants.get(constant);
    if (slot != null) {
      return slot;
    }
    if (world.isRunning()) {
      return new Machine(program, widths, constants, World.COMPILE_TIME).constant(constant);
    }
    if (!open.add(constant)) {
      throw new Stop(Stop.Kind.REFUSAL, "`" + constant.def() + "` needs its own value");
    }
    slot = memory.box(run(FnKey.of(constant), List.of(), Optional.empty()), false);
    constants.put(constant, slot);
    return slot;
  }

  Value call(FnRef callee, List<Value> arguments) {
    FnDef def = callee.def();
    if (def.builtin().isPresent()) {
      return new Builtins(this, callee, arguments).run(def.builtin().get());
    }
    if (def.isForeign() && def.isConstant()) {
      throw Stop.cannot("asks C for the value of `" + def + "`");
    }
    if (def.isForeign()) {
      return world.callForeign(callee, arguments.stream().map(Value::bare).toList(), memory);
    }
    return def.isConstant()
        ? memory.copy(Memory.read(constant(callee)))
        : run(FnKey.of(callee), arguments, Optional.empty());
  }

  Value run(FnKey key, List<Value> arguments, Optional<Value.Slot> captures) {
    if (++depth > deepest) {
      throw new Stop(Stop.Kind.LIMIT, "its calls nest more than " + deepest + " deep");
    }
    Function function = program.functions().get(key);
    if (function == null) {
      throw Stop.missing(key.def());
    }
    Span caller = reached;
    Value result = new Activation(this, function).run(arguments, captures);
    reached = caller;
    depth--;
    return result;
  }
}
