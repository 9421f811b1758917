package ail.bench;

import static ail.bench.CompileCommand.AIL_BUILD;
import static ail.bench.CompileCommand.AIL_CHECK;
import static ail.bench.CompileCommand.EMPTY_JAVA;
import static ail.bench.CompileCommand.NIM_BUILD;
import static ail.bench.CompileCommand.NIM_CHECK;
import static ail.bench.CompileCommand.RUST_CHECK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A row of the table of compile times.
 *
 * @param lines the size of the {@link LargeProgram}, or zero for hello world
 * @param target for Ail's time divided by the rival's
 */
record CompileRace(int lines, CompileCommand ail, CompileCommand rival, Optional<Target> target) {
  static final String GROUP = "compile time";
  static final List<CompileRace> ALL =
      List.of(
          new CompileRace(0, AIL_CHECK, EMPTY_JAVA, Optional.of(Target.atMost(6))),
          new CompileRace(20_000, AIL_CHECK, RUST_CHECK, Optional.empty()),
          new CompileRace(20_000, AIL_CHECK, NIM_CHECK, Optional.empty()),
          new CompileRace(100_000, AIL_CHECK, RUST_CHECK, Optional.of(Target.atMost(0.5))),
          new CompileRace(20_000, AIL_BUILD, NIM_BUILD, Optional.of(Target.atMost(0.5))));

  private static final Path HELLO_WORLD = Path.of("examples/hello.ail");

  String title() {
    String program = lines == 0 ? "hello world" : String.format(Locale.ROOT, "%,d lines", lines);
    return ail.title() + ", " + program;
  }

  String source(Language language) throws IOException {
    return lines == 0 ? Files.readString(HELLO_WORLD) : LargeProgram.text(language, lines);
  }

  /** Whether the text is the name of the table, or part of the row's title. */
  boolean matches(String text) {
    return GROUP.equals(text) || title().contains(text);
  }
}
