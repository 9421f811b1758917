package ail.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContestTest {
  /** Prints its two arguments, with the first changed in one version, and fails on a third. */
  private static final String ECHO =
      """
      #include <stdio.h>
      int main(int count, char **words) {
          printf("%%s\\n%%s\\n", %s, words[2]);
          return count > 3;
      }
      """;

  @Test
  void everyRunMustSucceedAndPrintTheSame(@TempDir Path sources, @TempDir Path scratch)
      throws IOException {
    assumeTrue(Language.C.isInstalled(), "gcc is not installed");
    Files.writeString(sources.resolve("echo.c"), ECHO.formatted("words[1]"));
    Files.writeString(sources.resolve("echo.limit.c"), ECHO.formatted("\"a\""));
    Contest contest = new Contest(new Builds(sources, scratch), Meter.buildIn(scratch), scratch);

    assertThat(hold(contest, "echo a b | b").usages()).containsOnlyKeys(Language.C, Language.LIMIT);
    assertThatThrownBy(() -> hold(contest, "echo a b | c"))
        .hasMessage("echo.c printed `b`, not `c`");
    assertThatThrownBy(() -> hold(contest, "echo z b | b"))
        .hasMessageStartingWith("echo.limit.c does not print");
    assertThatThrownBy(() -> hold(contest, "echo a b c | b")).hasMessageEndingWith("status 1");
  }

  private static Result hold(Contest contest, String line) throws IOException {
    return contest.hold(Workload.parse("heap | " + line), List.of(Language.C, Language.LIMIT), 2);
  }
}
