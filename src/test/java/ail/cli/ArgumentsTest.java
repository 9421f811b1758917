package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.c.CSettings;
import ail.driver.Options;
import ail.effects.Restrictions;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.cc.CFlags;
import ail.toolchain.target.Targets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ArgumentsTest {
  private static final Path ROOT = Path.of("a.ail");

  private static Request.Compile parse(String line) throws EnvironmentFault {
    return (Request.Compile) Arguments.parse(List.of(line.split(" ", -1)));
  }

  @Test
  void hasDefaults() throws EnvironmentFault {
    assertThat(parse("emit a.ail").options())
        .isEqualTo(
            new Options(
                ROOT,
                List.of(),
                Targets.byDefault().platform(),
                Restrictions.NONE,
                true,
                CSettings.DEFAULT,
                Options.Goal.PROGRAM));
  }

  @Test
  void readsTheCompilersOptions() throws EnvironmentFault {
    String line = "check -I x a.ail -Iy --live-flags=needed --opt none --alloc=none --lib";
    assertThat(parse(line).options())
        .isEqualTo(
            new Options(
                ROOT,
                List.of(Path.of("x"), Path.of("y")),
                Targets.byDefault().platform(),
                new Restrictions(true, false),
                false,
                new CSettings(false, CSettings.TrapInfo.FULL, OptionalLong.empty(), false),
                Options.Goal.LIBRARY));
  }

  @Test
  void takesTheLastOfARepeatedChoice() throws EnvironmentFault {
    assertThat(parse("emit a.ail --opt=none --opt=full").options().settings().optimise()).isTrue();
  }

  @Test
  void aCheckSkipsTheOptimiser() throws EnvironmentFault {
    assertThat(parse("check a.ail").options().settings().optimise()).isFalse();
  }

  @Test
  void gathersCFlagsThatLookLikeOptions() throws EnvironmentFault {
    assertThat(parse("build a.ail --cflags -g --cflags=-DX=1 --cflags -Iy --sanitize").cFlags())
        .isEqualTo(new CFlags(List.of("-g", "-DX=1", "-Iy"), true, false));
  }

  @Test
  void leavesTheProgramsArgumentsAlone() throws EnvironmentFault {
    assertThat(parse("run a.ail -- --help @file -- ${x} \"q\"").programArguments())
        .containsExactly("--help", "@file", "--", "${x}", "\"q\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          frob a.ail               | unknown command `frob` (see `ail --help`)
          --frob                   | unknown option `--frob` (see `ail --help`)
          check                    | expected a FILE (see `ail check --help`)
          check a.ail b.ail        | unexpected argument `b.ail` (see `ail check --help`)
          run a.ail --lib          | unknown option `--lib` (see `ail run --help`)
          check a.ail --opt=some   | --opt must be `full` or `none`, not `some`
          test a.ail --trap-info=line | unknown option `--trap-info=line` (see `ail test --help`)
          emit a.ail --header a.h  | --header needs --lib (see `ail emit --help`)
          check a.ail --cfg =1     | --cfg must be `key` or `key=value`, not `=1`
          check a.ail --heap-size 0 | --heap-size must be a size above zero such as 512, 16K or 4M, not `0`
          check a.ail --heap-size 1G | --heap-size must be a size above zero such as 512, 16K or 4M, not `1G`
          check a.ail --heap-size 32K --target avr | --heap-size must be less than 32K on `avr`
          targets a.ail            | unexpected argument `a.ail` (see `ail targets --help`)
          check a.ail -I nowhere   | -I names `nowhere`, which is not a folder
          emit a.ail -o            | Missing required parameter for option '--output' (OUT) (see `ail emit --help`)
          """)
  void misuseIsOneLine(String line, String message) {
    assertThat(InProcess.yielding("").run(line.split(" ", -1))).isEqualTo(Outcome.fault(message));
  }

  @Test
  void asksForACommand() {
    assertThat(InProcess.yielding("").run())
        .isEqualTo(
            Outcome.fault("expected a command, such as new, check or run (see `ail --help`)"));
  }

  @ParameterizedTest
  @EnumSource
  void helpNamesEveryCommandAndFlag(Command command) {
    InProcess ail = InProcess.yielding("");
    assertThat(ail.run("--help").stdout()).contains(command.description());
    assertThat(ail.run(command.spelling(), "--help").stdout())
        .contains("--help")
        .satisfies(
            help -> command.flags().forEach(flag -> assertThat(help).contains(flag.spelling())));
  }
}
