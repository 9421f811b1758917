package ail.toolchain.cc;

import ail.source.CompilerBug;
import ail.source.Limits;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.image.Firmware;
import ail.toolchain.target.ByteSize;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns generated C into an executable, and works out whose fault it is when that fails. */
public final class CCompiler {
  private static final int QUOTED_LINES = 20;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** The length of C that takes GCC a few seconds. */
  private static final int LARGE_PROGRAM = 400_000;

  /** Clang stops short of Ail's limits on nesting, and names this option, which gcc lacks. */
  private static final String BRACKET_DEPTH = "-fbracket-depth";

  private static final int DEEPEST_BRACKETS = 4 * Limits.TREE_NESTING;

  /** Any working C compiler builds this. */
  private static final String TRIVIAL_PROGRAM =
      """
      #if __STDC_HOSTED__
      #include <stdio.h>
      #include <stdlib.h>
      int main(void) { return puts("") < 0 ? EXIT_FAILURE : EXIT_SUCCESS; }
      #else
      int main(void) { return 0; }
      #endif
      """;

  /** How compilers and linkers say that something is too big for a chip. */
  private static final Pattern TOO_BIG =
      Pattern.compile(
          "overflowed by|will not fit in region|is not within region|is too large"
              + "|relocation truncated to fit");

  /**
   * One run of the C compiler.
   *
   * @param output what it printed, which after a success is warnings
   */
  public record Result(boolean succeeded, Path source, Path executable, String output) {}

  private final String name;
  private final List<String> command;
  private final Target target;
  private @Nullable String version;

  CCompiler(String name, List<String> command, Target target) {
    this.name = name;
    this.command = List.copyOf(command);
    this.target = target;
  }

  /**
   * Builds an executable in the scratch folder, from C that it saves as {@code stem.c}.
   *
   * @throws CompilerBug if a working C compiler rejects C that calls no foreign code
   */
  public Result build(String c, String stem, CFlags flags, Scratch scratch)
      throws EnvironmentFault {
    if (isWorthManyCores(c, flags) && isGcc(scratch.folder())) {
      // GCC's link-time optimiser inlines over the whole file, then compiles its parts at once.
      Result parallel = attempt(c, stem, flags.with(List.of("-flto=" + CORES)), scratch);
      if (parallel.succeeded()) {
        return parallel;
      }
    }
    Result result = attempt(c, stem, flags, scratch);
    checkFits(result);
    if (result.succeeded()) {
      return result;
    }
    CFlags ours = flags.withoutExtra();
    if (!flags.extra().isEmpty() && attempt(c, stem, ours, scratch).succeeded()) {
      String extra = String.join(" ", flags.extra());
      throw fault("fails with --cflags `" + extra + "`", result);
    }
    checkWorks(flags.hasForeignCode() ? ours : flags, scratch);
    if (flags.hasForeignCode()) {
      throw fault(
          "refuses the program: check its `extern` blocks, and name their C files and libraries in --cflags",
          result);
    }
    throw new CompilerBug("`" + name + "` rejected the generated C:\n" + quote(result));
  }

  /** Whatever the user has added to a build might not expect to be optimised with the program. */
  private boolean isWorthManyCores(String c, CFlags flags) {
    boolean isPlain =
        flags.extra().isEmpty() && !flags.hasForeignCode() && !flags.debug() && !flags.sanitize();
    return c.length() >= LARGE_PROGRAM && CORES > 1 && isPlain && target.isNative();
  }

  void checkWorks(CFlags flags, Scratch scratch) throws EnvironmentFault {
    Result trivial = attempt(TRIVIAL_PROGRAM, "trivial", flags, scratch);
    if (trivial.succeeded()) {
      return;
    }
    String complaint = "cannot build even a trivial program";
    if (flags.sanitize()) {
      complaint += " with --sanitize";
    } else if (!target.isNative()) {
      complaint += " for `" + target.name() + "`" + target.installHint();
    }
    throw fault(complaint, trivial);
  }

  /** Refuses a build that is too big for the target's board, whether or not it linked. */
  public void checkFits(Result result) throws EnvironmentFault {
    if (target.board().isEmpty()) {
      return;
    }
    Target.Board board = target.board().get();
    if (result.succeeded()) {
      Firmware firmware = Firmware.read(result.executable(), board);
      if (!firmware.fits()) {
        throw tooBig(board, firmware.usage());
      }
    } else if (TOO_BIG.matcher(result.output()).find()) {
      throw tooBig(board, quote(result));
    }
  }

  private EnvironmentFault tooBig(Target.Board board, String detail) {
    return new EnvironmentFault(
        String.format(
            "the program does not fit `%s`, which has %s of flash and %s of RAM; the stack needs %s"
                + " of that, and a heap takes %s unless --heap-size is given",
            target.name(),
            ByteSize.show(board.flash().size()),
            ByteSize.show(board.ram().size()),
            ByteSize.show(board.stack()),
            ByteSize.show(board.heap())),
        detail);
  }

  /** Runs the C compiler once, and passes no judgement on a failure. */
  public Result attempt(String c, String stem, CFlags flags, Scratch scratch)
      throws EnvironmentFault {
    try {
      Path folder = Files.createTempDirectory(scratch.folder(), "cc-");
      Path source = Files.writeString(folder.resolve(stem + ".c"), c);
      Path executable = folder.resolve(stem + ".out");
      boolean gcc = flags.tunesGcc(target) && isGcc(folder);
      ToolRun run = run(flags.arguments(target, gcc, source, executable), folder);
      if (!run.succeeded() && run.output().contains(BRACKET_DEPTH)) {
        CFlags deeper = flags.with(List.of(BRACKET_DEPTH + "=" + DEEPEST_BRACKETS));
        run = run(deeper.arguments(target, gcc, source, executable), folder);
      }
      boolean succeeded = run.succeeded() && Files.isRegularFile(executable);
      return new Result(succeeded, source, executable, run.output());
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write the files for the C compiler", cause);
    }
  }

  /** Prepares to ask about something that this compiler has built with these flags. */
  public Inspection inspect(Result built, CFlags flags) {
    return new Inspection(this, target, flags, built);
  }

  /** The name says nothing: {@code cc} may be any compiler, and on macOS {@code gcc} is clang. */
  boolean isGcc(Path folder) throws EnvironmentFault {
    return version(folder).contains("Free Software Foundation");
  }

  /** What the compiler says of itself, which it is asked only once. */
  String version(Path folder) throws EnvironmentFault {
    if (version == null) {
      version = run(List.of("--version"), folder).output();
    }
    return version;
  }

  ToolRun run(List<String> arguments, Path folder) throws EnvironmentFault {
    List<String> words = new ArrayList<>(command);
    words.addAll(arguments);
    try {
      return ToolRun.of(words, folder);
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("run the C compiler `" + name + "`", cause);
    }
  }

  private EnvironmentFault fault(String complaint, Result result) {
    return new EnvironmentFault("the C compiler `" + name + "` " + complaint, quote(result));
  }

  private static String quote(Result result) {
    return result.output().lines().limit(QUOTED_LINES).collect(Collectors.joining("\n"));
  }
}
