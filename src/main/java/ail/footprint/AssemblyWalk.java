package ail.footprint;

import ail.toolchain.image.Elf;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Follows every path through code of which the C compiler has said nothing, such as libgcc's. It
 * ignores where symbols end, since such routines run on into each other and share their tails.
 */
final class AssemblyWalk {
  /** An instruction that is reached at more depths than this is in a loop that moves the stack. */
  private static final int MOST_DEPTHS = 16;

  private record Visit(Instruction instruction, long depth) {}

  private final Routines routines;
  private final MachineCode code;
  private final String name;
  private final long depthAtEntry;
  private final Deque<Visit> pending = new ArrayDeque<>();
  private final Deque<Visit> possibleCases = new ArrayDeque<>();
  private final Map<Long, Set<Long>> depths = new HashMap<>();
  private final Set<Routine.Call> calls = new LinkedHashSet<>();
  private final List<String> obstacles = new ArrayList<>();
  private long deepest;

  private AssemblyWalk(Routines routines, String name) {
    this.routines = routines;
    this.code = routines.code;
    this.name = name;
    this.depthAtEntry = routines.processor.returnAddressBytes();
  }

  static Routine from(Routines routines, long start) {
    return new AssemblyWalk(routines, routines.code.nameOf(start)).walk(start);
  }

  private Routine walk(long start) {
    reach(code.at(start), depthAtEntry);
    while (obstacles.isEmpty() && !(pending.isEmpty() && possibleCases.isEmpty())) {
      if (!pending.isEmpty()) {
        step(pending.pop());
      } else {
        enterCase(possibleCases.remove());
      }
    }
    return new Routine(name, deepest, List.copyOf(calls), obstacles.stream().findFirst());
  }

  /** Whatever in a function no other path has reached is taken for a case of its switch. */
  private void enterCase(Visit visit) {
    if (!depths.containsKey(visit.instruction().address())) {
      reach(Optional.of(visit.instruction()), visit.depth());
    }
  }

  private void reach(Optional<Instruction> place, long depth) {
    if (place.isEmpty()) {
      obstacles.add(Reasons.leavesImage(name));
      return;
    }
    long address = place.get().address();
    deepest = Math.max(deepest, depth);
    if (routines.isCompiled(address)) {
      // The function's frame counts the return address, which is on the stack already.
      calls.add(new Routine.Call(address, Math.max(0, depth - depthAtEntry)));
      return;
    }
    Set<Long> seen = depths.computeIfAbsent(address, unused -> new HashSet<>());
    if (seen.size() > MOST_DEPTHS) {
      obstacles.add(Reasons.unbalanced(name));
    } else if (seen.add(depth)) {
      pending.push(new Visit(place.get(), depth));
    }
  }

  private void step(Visit visit) {
    Instruction instruction = visit.instruction();
    Effect effect = routines.processor.effectOf(instruction);
    long depth = visit.depth() + effect.growth();
    if (effect.isConditional()) {
      reach(code.after(instruction), visit.depth());
    }
    switch (effect.kind()) {
      case NEXT -> reach(code.after(instruction), depth);
      case JUMP -> reach(code.at(effect.target()), depth);
      case CALL -> call(visit, List.of(effect.target()));
      case POINTER_CALL ->
          routines
              .processor
              .startupCallees(instruction)
              .ifPresentOrElse(
                  targets -> call(visit, targets),
                  () -> obstacles.add(Reasons.unknownPointer(name)));
      case RETURN -> {
        // It may be less: a routine's special cases can return for the routine that called them.
        if (depth > depthAtEntry) {
          obstacles.add(Reasons.unbalanced(name));
        }
      }
      case END -> {}
      case SWITCH -> noteCases(visit);
      case SWITCH_BY_HELPER -> {
        calls.add(new Routine.Call(effect.target(), depth));
        noteCases(visit);
      }
      case POINTER_JUMP, POINTER_JUMP_OR_SWITCH -> obstacles.add(Reasons.unknownPointer(name));
      case MOVES_STACK, UNKNOWN -> obstacles.add(Reasons.notUnderstood(name, instruction));
    }
  }

  private void call(Visit visit, List<Long> targets) {
    targets.forEach(target -> calls.add(new Routine.Call(target, Math.max(0, visit.depth()))));
    reach(code.after(visit.instruction()), visit.depth());
  }

  private void noteCases(Visit jump) {
    Optional<Elf.Symbol> function = code.functionAround(jump.instruction().address());
    if (function.isEmpty()) {
      obstacles.add(Reasons.unknownPointer(name));
      return;
    }
    for (Instruction each : code.of(function.get())) {
      if (!each.isFiller()) {
        possibleCases.add(new Visit(each, jump.depth()));
      }
    }
  }
}
