package ail.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Runs the versions of a workload in turn, so that a noisy spell hits all alike. */
final class Contest {
  private final Builds builds;
  private final Meter meter;
  private final Path scratch;

  Contest(Builds builds, Meter meter, Path scratch) {
    this.builds = builds;
    this.meter = meter;
    this.scratch = scratch;
  }

  /** Checks the output of every run, and keeps the fastest run in each language. */
  Result hold(Workload workload, List<Language> languages, int runs) throws IOException {
    Invocation run = workload.run();
    Redirect input = inputOf(workload);
    Path first = scratch.resolve("first");
    Path output = scratch.resolve("output");
    Map<Language, Usage> best = new EnumMap<>(Language.class);
    for (int round = 0; round < runs; round++) {
      for (Language language : languages) {
        Path written = best.isEmpty() ? first : output;
        Usage usage = measure(run, language, input, written);
        String name = language.fileOf(run.program());
        if (best.isEmpty()) {
          checkLastLine(name, written, workload.lastLine());
        } else if (Files.mismatch(first, written) >= 0) {
          throw new IOException(name + " does not print what the first run did");
        }
        best.merge(language, usage, Usage::faster);
      }
    }
    return new Result(workload, best);
  }

  private Redirect inputOf(Workload workload) throws IOException {
    if (workload.input().isEmpty()) {
      return Redirect.PIPE;
    }
    Path input = scratch.resolve("input");
    measure(workload.input().get(), Language.AIL, Redirect.PIPE, input);
    return Redirect.from(input.toFile());
  }

  private Usage measure(Invocation run, Language language, Redirect input, Path output)
      throws IOException {
    return meter.measure(
        new ProcessBuilder(run.command(builds.executable(run.program(), language)))
            .redirectInput(input)
            .redirectOutput(output.toFile())
            .redirectError(Redirect.INHERIT));
  }

  private static void checkLastLine(String name, Path output, String expected) throws IOException {
    String text = Files.readString(output).stripTrailing();
    String last = text.substring(text.lastIndexOf('\n') + 1);
    if (!last.equals(expected)) {
      throw new IOException(name + " printed `" + last + "`, not `" + expected + "`");
    }
  }
}
