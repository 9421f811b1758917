package ail.reading;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Outcome;
import ail.cli.Workspace;
import ail.suite.CheckMain;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's checkers on the examples' C, as {@code docs/auditing.md} describes. */
@Tag(CheckMain.ANALYSERS)
@Execution(ExecutionMode.CONCURRENT)
class AnalysersTest {
  // With AIL_MALLOC each block is a call of malloc, which the analysers can follow unless its
  // address has a tag added to it. GCC's loses it at a store into glibc's buffer, too.
  private static final String GCC =
      "gcc -std=c99 -fanalyzer -DAIL_MALLOC -DAIL_PACKED=0 -DAIL_GLIBC_STDOUT=0 -c app.c";
  private static final String CLANG =
      "clang -std=c99 --analyze -DAIL_MALLOC -DAIL_PACKED=0 app.c"
          + " -Xanalyzer -analyzer-disable-checker=deadcode.DeadStores";
  private static final String CPPCHECK =
      "cppcheck --quiet --std=c99 --platform=unix32 --enable=warning,portability --addon=misra"
          + " -DAIL_HOSTED=0 -DAIL_BUILTINS=0 --template='{id}' app.c";

  private static final Path FALSE_FINDINGS =
      Path.of("test-suite", "expected-c", "false-findings.txt");
  private static final Pattern CLANG_FINDING =
      Pattern.compile("(?m)^app\\.c:(\\d+):\\d+: warning: .* \\[(.+)]$");
  private static final Pattern FUNCTION = Pattern.compile("(?m)^static [^(=]*?(\\w+)\\(");

  private static final String MISRA = "misra-c2012-";
  private static final Pattern DEVIATION =
      Pattern.compile("(?m)^\\| (\\d+\\.\\d+) \\| (?:required|advisory) \\|");

  /** With Amendment 1. No deviation from these is allowed. */
  private static final List<String> MANDATORY =
      List.of(
          "9.1", "12.5", "13.6", "17.3", "17.4", "17.6", "19.1", "21.13", "21.17", "21.18", "21.19",
          "21.20", "22.2", "22.4", "22.5", "22.6");

  private Workspace workspace;

  @BeforeEach
  void makeAWorkspace(@TempDir Path folder) throws IOException {
    workspace = new Workspace(folder);
  }

  @ParameterizedTest
  @MethodSource("ail.reading.Example#all")
  void gccFindsNothing(Example example) throws IOException, EnvironmentFault {
    assertThat(findings(GCC, example.c())).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("ail.reading.Example#all")
  void clangFindsOnlyWhatIsRecordedAsFalse(Example example) throws IOException, EnvironmentFault {
    String c = example.c();
    List<String> found =
        CLANG_FINDING
            .matcher(findings(CLANG, c))
            .results()
            .map(it -> example + " " + functionAt(c, it.group(1)) + " " + it.group(2))
            .distinct()
            .toList();

    assertThat(found)
        .containsExactlyInAnyOrderElementsOf(
            Files.readAllLines(FALSE_FINDINGS).stream()
                .filter(line -> line.startsWith(example + " "))
                .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {GCC, CLANG})
  void aPlantedDoubleFreeIsFound(String command) throws IOException, EnvironmentFault {
    String c = Example.TREE_CAPTURE.c().replaceAll("\\bfree\\(\\w+\\);", "$0 $0");

    assertThat(findings(command, c)).containsPattern("double-.free|free released memory");
  }

  @Test
  void cppcheckFindsOnlyTheDocumentedDeviations() throws IOException, EnvironmentFault {
    Set<String> found = new TreeSet<>();
    for (Example example : List.of(Example.UART_SHELL, Example.MODBUS)) {
      String c = example.with("--live-flags=needed").c();
      findings(CPPCHECK, c).lines().forEach(id -> found.add(id.replace(MISRA, "")));
    }
    List<String> documented =
        DEVIATION
            .matcher(Files.readString(Path.of("docs", "auditing.md")))
            .results()
            .map(row -> row.group(1))
            .toList();

    assertThat(found)
        .containsExactlyInAnyOrderElementsOf(documented)
        .doesNotContainAnyElementsOf(MANDATORY);
  }

  private static String functionAt(String c, String line) {
    String before = c.lines().limit(Long.parseLong(line)).collect(Collectors.joining("\n"));
    return FUNCTION.matcher(before).results().toList().getLast().group(1);
  }

  private String findings(String command, String c) throws IOException {
    workspace.assumeInstalled(command.substring(0, command.indexOf(' ')));
    workspace.write("app.c", c);
    Outcome outcome = workspace.run(command);
    assertThat(outcome.status()).as("%s", outcome).isZero();
    return outcome.stderr();
  }
}
