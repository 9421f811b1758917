package ail.toolchain.target;

import ail.source.Platform;
import java.util.List;

/** The C types of the machine that the compiler runs on, by the conventions of its system. */
final class NativeWidths {
  /** How Java's names start for the processors on which plain {@code char} is unsigned. */
  private static final List<String> UNSIGNED_CHAR =
      List.of("aarch64", "arm", "ppc", "riscv", "s390");

  private NativeWidths() {}

  static Platform.Widths ofThisMachine() {
    return of(
        System.getProperty("os.name", ""),
        System.getProperty("os.arch", ""),
        Integer.getInteger("sun.arch.data.model", Long.SIZE));
  }

  static Platform.Widths of(String system, String processor, int pointerBits) {
    boolean isWindows = system.startsWith("Windows");
    boolean alwaysSigned = isWindows || system.startsWith("Mac");
    boolean signedChar = alwaysSigned || UNSIGNED_CHAR.stream().noneMatch(processor::startsWith);
    int longBits = isWindows ? Integer.SIZE : pointerBits;
    return new Platform.Widths(pointerBits, Integer.SIZE, longBits, signedChar);
  }
}
