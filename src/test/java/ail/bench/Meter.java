package ail.bench;

import ail.toolchain.Processes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Measures a command and its children through {@code meter.c}, since Java has no {@code wait4}. */
final class Meter {
  private static final double MICROSECONDS_PER_SECOND = 1e6;
  private static final double KIB_PER_MIB = 1_024;

  private final Path program;
  private final Path figures;

  private Meter(Path folder) {
    this.program = folder.resolve("meter");
    this.figures = folder.resolve("figures");
  }

  static Meter buildIn(Path folder) throws IOException {
    try (InputStream source = Objects.requireNonNull(Meter.class.getResourceAsStream("meter.c"))) {
      Files.copy(source, folder.resolve("meter.c"));
    }
    Commands.run(folder, List.of("cc", "-o", "meter", "meter.c"));
    return new Meter(folder);
  }

  /** Runs the builder's command, which must succeed, with the builder's folder and redirections. */
  Usage measure(ProcessBuilder builder) throws IOException {
    List<String> command = builder.command();
    List<String> metered = new ArrayList<>(List.of(program.toString(), figures.toString()));
    metered.addAll(command);
    int status = Processes.run(builder.command(metered));
    builder.command(command);
    if (status != 0) {
      throw new IOException(String.join(" ", command) + " ended with status " + status);
    }
    String[] words = Files.readString(figures).strip().split(" ", -1);
    return new Usage(
        Long.parseLong(words[0]) / MICROSECONDS_PER_SECOND,
        Long.parseLong(words[1]) / KIB_PER_MIB,
        Long.parseLong(words[2]) / MICROSECONDS_PER_SECOND);
  }
}
