package ail.fuzz;

import ail.generate.GeneratedProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A source to try, and the ways to make it smaller. */
sealed interface Specimen {
  String text();

  /** The largest cuts first. */
  Stream<Specimen> smaller();

  /** A program that the compiler must accept. */
  record Generated(GeneratedProgram program) implements Specimen {
    @Override
    public String text() {
      return program.text();
    }

    @Override
    public Stream<Specimen> smaller() {
      return program.smaller().map(Generated::new);
    }
  }

  /** Any text at all. */
  record Mutant(String text) implements Specimen {
    private static final int SHORT_RUN = 8;

    @Override
    public Stream<Specimen> smaller() {
      List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
      return IntStream.iterate(
              lines.size() / 2, run -> run > 0, run -> run > SHORT_RUN ? run / 2 : run - 1)
          .boxed()
          .flatMap(run -> withoutRuns(lines, run));
    }

    private static Stream<Specimen> withoutRuns(List<String> lines, int run) {
      int stride = run > SHORT_RUN ? run / 2 : 1;
      return IntStream.iterate(0, at -> at + run <= lines.size(), at -> at + stride)
          .mapToObj(
              at -> {
                List<String> fewer = new ArrayList<>(lines);
                fewer.subList(at, at + run).clear();
                return new Mutant(String.join("\n", fewer));
              });
    }
  }
}
