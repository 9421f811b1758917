package ail.footprint;

import ail.footprint.Effect.Kind;
import ail.toolchain.image.Elf;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the calls of a function whose frame the C compiler has reported. */
final class CompiledFunction {
  /** Where the linker sends a call of a function that nothing defines. */
  private static final long UNDEFINED = 0;

  private final Routines routines;
  private final Elf.Symbol symbol;
  private final long frame;
  private final Set<Routine.Call> calls = new LinkedHashSet<>();

  private CompiledFunction(Routines routines, Elf.Symbol symbol, long reported) {
    this.routines = routines;
    this.symbol = symbol;
    this.frame = correctedFrame(reported);
  }

  static Routine read(Routines routines, Elf.Symbol symbol, CompilerNotes.Usage usage) {
    if (!usage.isBounded()) {
      return Routine.unbounded(symbol.name(), usage.bytes(), Reasons.dynamicFrame(symbol.name()));
    }
    return new CompiledFunction(routines, symbol, usage.bytes()).read();
  }

  /** Where the compiler may report too little, the function's own pushes tell how much. */
  private long correctedFrame(long reported) {
    long most = reported + routines.processor.unreportedBytes();
    long pushed = 0;
    for (Instruction instruction : routines.code.of(symbol)) {
      Effect effect = routines.processor.effectOf(instruction);
      if (effect.kind() == Kind.MOVES_STACK) {
        return most;
      }
      pushed += Math.max(0, effect.growth());
    }
    return Math.clamp(pushed, reported, most);
  }

  private Routine read() {
    for (Instruction instruction : routines.code.of(symbol)) {
      Optional<String> obstacle = instruction.isFiller() ? Optional.empty() : note(instruction);
      if (obstacle.isPresent()) {
        return Routine.unbounded(symbol.name(), frame, obstacle.get());
      }
    }
    if (calls.stream().anyMatch(call -> call.target() == UNDEFINED)) {
      return Routine.unbounded(symbol.name(), frame, Reasons.leavesImage(symbol.name()));
    }
    return new Routine(symbol.name(), frame, new ArrayList<>(calls), Optional.empty());
  }

  /** Adds the calls of an instruction, or says why it cannot. */
  private Optional<String> note(Instruction instruction) {
    Effect effect = routines.processor.effectOf(instruction);
    switch (effect.kind()) {
      case CALL, SWITCH_BY_HELPER -> {
        // Thumb-1 makes a long jump within a function with the instruction for a call.
        if (effect.target() == symbol.address() || !symbol.contains(effect.target())) {
          calls.add(new Routine.Call(effect.target(), frame));
        }
      }
      case JUMP -> {
        if (!symbol.contains(effect.target())) {
          calls.add(tailCall(effect.target()));
        }
      }
      case POINTER_CALL, POINTER_JUMP, POINTER_JUMP_OR_SWITCH -> {
        return notePointer(effect.kind());
      }
      case UNKNOWN -> {
        return Optional.of(Reasons.notUnderstood(symbol.name(), instruction));
      }
      case NEXT, MOVES_STACK, RETURN, END, SWITCH -> {}
    }
    return Optional.empty();
  }

  private Optional<String> notePointer(Kind kind) {
    Optional<List<Long>> targets = routines.pointerTargetsOf(symbol.address());
    if (targets.isEmpty()) {
      // Where our own C calls through no pointer, such a jump can only be a switch.
      boolean isSwitch = kind == Kind.POINTER_JUMP_OR_SWITCH && routines.isOurs(symbol.address());
      return isSwitch ? Optional.empty() : Optional.of(Reasons.unknownPointer(symbol.name()));
    }
    for (long target : targets.get()) {
      calls.add(kind == Kind.POINTER_CALL ? new Routine.Call(target, frame) : tailCall(target));
    }
    return Optional.empty();
  }

  /** The frame is gone before a jump to a C function, but perhaps not before one to a fragment. */
  private Routine.Call tailCall(long target) {
    return new Routine.Call(target, routines.isCompiled(target) ? 0 : frame);
  }
}
