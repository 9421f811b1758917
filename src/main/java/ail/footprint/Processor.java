package ail.footprint;

import ail.toolchain.image.Elf;
import java.util.List;
import java.util.Optional;

/** What the stack's depth depends on that differs between kinds of processor. */
interface Processor {
  static Optional<Processor> of(MachineCode code) {
    return switch (code.elf().machine()) {
      case Elf.MACHINE_ARM -> Optional.of(new CortexM(code));
      case Elf.MACHINE_RISCV -> Optional.of(new RiscV(code));
      case Elf.MACHINE_AVR -> Optional.of(new Avr(code));
      default -> Optional.empty();
    };
  }

  Effect effectOf(Instruction instruction);

  /** What a call itself pushes. Like the C compiler, we count it in the callee's frame. */
  default long returnAddressBytes() {
    return 0;
  }

  /** The most by which a frame can exceed what the C compiler says of it. */
  default long unreportedBytes() {
    return 0;
  }

  /** What the processor pushes for an interrupt, beyond what a call would. */
  default long interruptFrameBytes() {
    return 0;
  }

  /** The port's function that saves the registers and calls each handler, if one has to. */
  default Optional<String> interruptDispatcher() {
    return Optional.empty();
  }

  /** Whether one handler can interrupt another. */
  boolean nestsInterrupts();

  /** Whether, in a handler, an instruction may let in interrupts that would otherwise wait. */
  default boolean mayUnmask(Instruction instruction) {
    return false;
  }

  /** The symbol of the handler that has a name and a place in the target's list. */
  default String handlerSymbol(String name, int index) {
    return name;
  }

  /** The addresses that a routine of the C library's start-up code calls through a table. */
  default Optional<List<Long>> startupCallees(Instruction call) {
    return Optional.empty();
  }
}
