package ail.toolchain.target;

import ail.source.Platform;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.SearchPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A machine that programs can be built for, as its description tells.
 *
 * @param board present if it has no operating system
 * @param emulator the command that runs an image; empty if there is none
 * @param packages Debian's names for its tools
 * @param inputs the user's files that make up the description and the port
 */
public record Target(
    String summary,
    Platform platform,
    Recipe recipe,
    Optional<Board> board,
    List<String> emulator,
    Console console,
    List<String> packages,
    List<Path> inputs) {

  /**
   * How C is built for it.
   *
   * @param compiler empty for this machine's own
   * @param gccFlags flags that tune the optimiser, and that only GCC is given
   * @param sources the port's C files
   */
  public record Recipe(
      List<String> compiler,
      List<String> flags,
      List<String> gccFlags,
      List<String> sources,
      Optional<String> linkerScript,
      List<String> libraries) {}

  /**
   * The memory and the interrupts of a bare-metal target.
   *
   * @param stack the least RAM that an image must leave free
   * @param heap the size of the arena, unless the user gives one
   * @param vectors the handlers' names in the port's order, with {@link #RESERVED} for a gap
   */
  public record Board(Region flash, Region ram, long stack, long heap, List<String> vectors) {
    public static final String RESERVED = "-";
  }

  /** A range of addresses. */
  public record Region(long start, long size) {
    public boolean contains(long address) {
      return address >= start && address - start < size;
    }
  }

  /** How a program's output and status come out of its emulator. */
  public enum Console {
    /** As the emulator's own. */
    DIRECT,
    /** Encoded in the lines that simavr logs. */
    SIMAVR
  }

  public String name() {
    return platform.name();
  }

  /** Whether its programs are this machine's own, and so run with no emulator. */
  public boolean isNative() {
    return recipe.compiler().isEmpty();
  }

  /** One of its commands with the program located, or a fault that says what to install. */
  public List<String> locate(List<String> command, Map<String, String> environment)
      throws EnvironmentFault {
    Optional<Path> program = SearchPath.locate(command.getFirst(), environment);
    if (program.isEmpty()) {
      String need = "the target `" + name() + "` needs `" + command.getFirst() + "`";
      throw new EnvironmentFault(need + ", which is not installed" + installHint());
    }
    List<String> located = new ArrayList<>(command);
    located.set(0, program.get().toString());
    return List.copyOf(located);
  }

  /** What to add to a complaint about a tool. */
  public String installHint() {
    return packages.isEmpty() ? "" : " (on Debian: apt install " + String.join(" ", packages) + ")";
  }
}
