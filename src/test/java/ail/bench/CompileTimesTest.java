package ail.bench;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compilation;
import ail.driver.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileTimesTest {
  @Test
  void theLargeProgramIsAcceptedWithNoWarning(@TempDir Path folder) throws IOException {
    String text = LargeProgram.text(Language.AIL, 1_500);
    Compilation compilation = Sample.compile(Files.writeString(folder.resolve("large.ail"), text));

    assertThat(text.lines().count()).isBetween(1_500L, 2_000L);
    assertThat(compilation.diagnostics()).isEmpty();
    assertThat(compilation.succeeded()).isTrue();
  }

  @Test
  void aRowJudgesBothTimes() {
    CompileRace race =
        new CompileRace(
            2_000,
            CompileCommand.AIL_CHECK,
            CompileCommand.NIM_CHECK,
            Optional.of(Target.atMost(0.5)));

    assertThat(CompileTimes.row(race, new Usage(3, 0, 1), new Usage(5, 0, 4)))
        .containsExactly(
            "`ail check`, 2,000 lines",
            "1.000 s, 3.000 s",
            "`nim check`",
            "4.000 s, 5.000 s",
            "0.25 met",
            "0.60 missed",
            "at most 0.50");
  }
}
