package ail.toolchain.cc;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.toolchain.target.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * What is built into a bare-metal image, where a hosted program would ask its system.
 *
 * @param emulated whether the image is for the emulator rather than a chip
 * @param ledger whether it reports its counts of heap blocks
 * @param ownHeap whether the C sets the size of the heap itself
 * @param handlers the names of its interrupt handlers
 * @param foreignCode whether it calls C, which may define more handlers
 * @param arguments the program's name and its arguments
 */
public record PortSettings(
    boolean emulated,
    boolean ledger,
    boolean ownHeap,
    List<String> handlers,
    boolean foreignCode,
    List<String> arguments) {
  public static final PortSettings PLAIN =
      new PortSettings(false, false, false, List.of(), false, List.of());

  /** The same, for C that is not to be given the board's arena. */
  public PortSettings withOwnHeap() {
    return new PortSettings(emulated, ledger, true, handlers, foreignCode, arguments);
  }

  List<String> macros(Target.Board board) {
    List<String> macros = new ArrayList<>();
    if (emulated) {
      macros.add("-DAIL_EMULATED");
    }
    if (ledger) {
      macros.add("-DAIL_LEDGER");
    }
    if (!ownHeap) {
      macros.add("-DAIL_HEAP_SIZE=" + board.heap());
    }
    handlers.forEach(name -> macros.add("-DAIL_HANDLES_" + name));
    if ((foreignCode || !handlers.isEmpty()) && !board.vectors().isEmpty()) {
      List<String> slots = board.vectors().stream().map(PortSettings::slot).toList();
      macros.add("-DAIL_INTERRUPTS=" + String.join(" ", slots));
    }
    if (!arguments.isEmpty()) {
      String texts = arguments.stream().map(PortSettings::literal).collect(Collectors.joining(","));
      macros.add("-DAIL_ARGUMENTS=" + texts);
    }
    return macros;
  }

  private static String slot(String vector) {
    return vector.equals(Target.Board.RESERVED) ? "AIL_RESERVED" : "AIL_HANDLER(" + vector + ")";
  }

  /** A C string in which all but letters and digits are octal escapes. */
  private static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte each : text.getBytes(UTF_8)) {
      if (each > 0 && Character.isLetterOrDigit(each)) {
        literal.append((char) each);
      } else {
        literal.append(String.format(Locale.ROOT, "\\%03o", Byte.toUnsignedInt(each)));
      }
    }
    return literal.append('"').toString();
  }
}
