package ail.format;

import static org.assertj.core.api.Assertions.assertThat;

import ail.generate.Generator;
import ail.generate.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FormatPropertyTest {
  /** {@code -Dail.seeds=N} tries more. */
  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("ail.seeds", 6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aGeneratedProgramSurvivesScrambling(long seed) {
    check(Generator.generate(seed, new Size(3, false)).text(), seed);
  }

  /** The generator writes few kinds of item, and these have every construct. */
  @ParameterizedTest
  @MethodSource("seeds")
  void theStyleSamplesSurviveScrambling(long seed) throws IOException {
    for (Path sample : StyleTest.samples()) {
      check(Files.readString(sample), seed);
    }
  }

  private static void check(String program, long seed) {
    for (int blanks : new int[] {0, 20}) {
      String formatted = Promises.check(new Scrambler(seed, blanks, 0).scramble(program));
      assertThat(Promises.needlesslyLongLines(formatted)).isEmpty();
    }
    Promises.check(new Scrambler(seed, 5, 3).scramble(program));
    Promises.check(new Scrambler(seed, 50, 35).scramble(program));
  }
}
