package ail.footprint;

import ail.footprint.Effect.Kind;
import ail.toolchain.image.Elf;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The 8-bit AVR, with the start-up code of avr-libc. */
final class Avr implements Processor {
  private static final int ARCHITECTURE_MASK = 0x7F;

  /** avr6, avrxmega6 and avrxmega7, whose program counter takes three bytes. */
  private static final Set<Integer> LARGE_ARCHITECTURES = Set.of(6, 106, 107);

  private static final Set<String> STACK_POINTER_PORTS = Set.of("0x3d", "0x3e");
  private static final Set<String> STACK_POINTER_ADDRESSES = Set.of("0x005D", "0x005E");
  private static final String TABLE_JUMP = "__tablejump2__";

  private final MachineCode code;

  Avr(MachineCode code) {
    this.code = code;
  }

  @Override
  public Effect effectOf(Instruction instruction) {
    return switch (instruction.mnemonic()) {
      case "push" -> Effect.growing(1);
      case "pop" -> Effect.growing(-1);
      case "call", "rcall" -> call(instruction);
      case "jmp", "rjmp" -> jump(instruction);
      case "icall", "eicall" -> Effect.of(Kind.POINTER_CALL);
      case "ijmp", "eijmp" -> Effect.of(Kind.POINTER_JUMP);
      case "ret", "reti" -> Effect.of(Kind.RETURN);
      case "cpse", "sbrc", "sbrs", "sbic", "sbis" -> skip(instruction);
      case "out" -> store(instruction, STACK_POINTER_PORTS);
      case "sts" -> store(instruction, STACK_POINTER_ADDRESSES);
      case "break" -> Effect.of(Kind.NEXT);
      default ->
          instruction.mnemonic().startsWith("br")
              ? Effect.going(Kind.JUMP, instruction).onlyIf(true)
              : Effect.of(instruction.mnemonic().matches("[a-z]+") ? Kind.NEXT : Kind.UNKNOWN);
    };
  }

  private Effect call(Instruction instruction) {
    // A call of the next instruction is the shortest way to make a small frame.
    if (instruction.operands().equals(".+0")) {
      return Effect.growing(returnAddressBytes());
    }
    return goesInto(instruction, TABLE_JUMP)
        ? Effect.of(Kind.POINTER_CALL)
        : Effect.going(Kind.CALL, instruction);
  }

  private Effect jump(Instruction instruction) {
    if (goesInto(instruction, TABLE_JUMP)) {
      return Effect.of(Kind.SWITCH);
    }
    if (goesInto(instruction, "__prologue_saves__")) {
      return sharedPrologue(instruction);
    }
    return goesInto(instruction, "__epilogue_restores__")
        ? Effect.of(Kind.END)
        : Effect.going(Kind.JUMP, instruction);
  }

  private boolean goesInto(Instruction instruction, String routine) {
    long target = instruction.target().orElse(-1);
    return code.named(routine).stream().anyMatch(it -> it.contains(target));
  }

  /** It pushes registers, makes a frame of the size in r27:r26, and comes back through Z. */
  private Effect sharedPrologue(Instruction jump) {
    Map<String, Long> loaded = constantsBefore(jump, 4);
    if (!loaded.keySet().equals(Set.of("r26", "r27", "r30", "r31"))) {
      return Effect.of(Kind.UNKNOWN);
    }
    long growth = loaded.getOrDefault("r27", 0L) << Byte.SIZE | loaded.getOrDefault("r26", 0L);
    Optional<Instruction> next = code.at(jump.target().orElseThrow());
    while (next.isPresent() && next.get().mnemonic().equals("push")) {
      growth++;
      next = code.after(next.get());
    }
    return Effect.growing(growth);
  }

  private Map<String, Long> constantsBefore(Instruction instruction, int count) {
    Map<String, Long> loaded = new HashMap<>();
    for (Instruction each : code.before(instruction, count)) {
      if (each.mnemonic().equals("ldi")) {
        loaded.putIfAbsent(each.operand(0), Long.decode(each.operand(1)));
      }
    }
    return loaded;
  }

  private Effect skip(Instruction instruction) {
    return code.after(instruction)
        .flatMap(code::after)
        .map(landing -> new Effect(Kind.JUMP, 0, landing.address(), true))
        .orElse(Effect.of(Kind.UNKNOWN));
  }

  private Effect store(Instruction instruction, Set<String> stackPointer) {
    boolean moves = stackPointer.contains(instruction.operand(0)) && !isAtReset(instruction);
    return Effect.of(moves ? Kind.MOVES_STACK : Kind.NEXT);
  }

  /** The first instructions after a reset point the stack at the end of RAM. */
  private boolean isAtReset(Instruction store) {
    long start = code.at(code.elf().entry()).map(reset -> reset.target().orElse(-1)).orElse(-1L);
    return constantsBefore(store, 3).containsKey(store.operand(1))
        && code.before(store, 5).stream().anyMatch(each -> each.address() == start);
  }

  @Override
  public long returnAddressBytes() {
    return LARGE_ARCHITECTURES.contains(code.elf().machineFlags() & ARCHITECTURE_MASK) ? 3 : 2;
  }

  /** Taking an interrupt masks the rest, and a critical section only puts back what it found. */
  @Override
  public boolean nestsInterrupts() {
    return false;
  }

  /** The C compiler's own code only puts the status register back, and does so from r0. */
  @Override
  public boolean mayUnmask(Instruction instruction) {
    boolean writesStatus = instruction.text().matches("(out 0x3f|sts 0x005F), r(?![01]$)\\d+");
    return writesStatus || instruction.mnemonic().equals("sei");
  }

  /** Vector 0 is the reset. */
  @Override
  public String handlerSymbol(String name, int index) {
    return "__vector_" + (index + 1);
  }

  /** The constructors, whose table holds addresses of 16-bit words. */
  @Override
  public Optional<List<Long>> startupCallees(Instruction call) {
    List<Elf.Symbol> start = code.named("__ctors_start");
    List<Elf.Symbol> end = code.named("__ctors_end");
    if (!code.nameOf(call.address()).startsWith("__do_global_ctors+")
        || start.isEmpty()
        || end.isEmpty()) {
      return Optional.empty();
    }
    List<Long> constructors = new ArrayList<>();
    for (long at = start.getFirst().address(); at < end.getFirst().address(); at += Short.BYTES) {
      constructors.add(wordAt(at) * Short.BYTES);
    }
    return Optional.of(constructors);
  }

  private long wordAt(long address) {
    Elf.Section section =
        code.elf().sections().stream().filter(it -> it.contains(address)).findFirst().orElseThrow();
    int offset = (int) (address - section.address());
    return section.content().duplicate().order(ByteOrder.LITTLE_ENDIAN).getChar(offset);
  }
}
