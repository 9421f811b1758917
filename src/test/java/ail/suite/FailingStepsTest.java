package ail.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ail.cli.Arguments;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.eval.Oracle;
import ail.eval.Verdict;
import ail.mono.Program;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the ownership tests with their first, second, third… {@code ?} made to fail. */
@Execution(ExecutionMode.CONCURRENT)
class FailingStepsTest {
  private static final Pattern TRY = Pattern.compile("(?<=[\\w)\\]])\\?");
  private static final Path SUPPORT = Path.of("src/test/resources/failing_steps.ail");
  private static final String MARK = "a step fails";
  private static final long STEPS = 10_000_000;

  /** Each row is a program, and a value of each of its error types. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          test-suite/control/question_mark.ail   | Low = Odd(-1); High = Text(f"text {1}")
          test-suite/drops/early_exits.ail       | D = d(-1)
          test-suite/drops/half_built.ail        | ''
          test-suite/drops/tried_payloads.ail    | Port = Port { id: -1 }; i32 = -1
          test-suite/flags/reinitialise.ail      | ''
          test-suite/hazards/extra_cleanup.ail   | D = d(-1); Wrapped = Wrapped { inner: d(-2) }
          test-suite/hazards/missing_cleanup.ail | ''
          examples/ports.ail                     | Fault = Busy
          """)
  void nothingLeaksOrIsDestroyedTwice(Path test, String errors)
      throws IOException, EnvironmentFault {
    Build build = Build.CLANG_SANITIZED;
    assumeTrue(build.obstacle().isEmpty(), () -> build.obstacle().orElseThrow());
    try (Scratch scratch = Scratch.create(System.getenv())) {
      Path file = Files.writeString(scratch.folder().resolve("steps.ail"), withSteps(test, errors));
      List<String> words = new ArrayList<>(List.of("run", file.toString()));
      words.addAll(List.of("-I", test.resolveSibling(Programs.MODULES).toString()));
      words.addAll(build.arguments());
      Request.Compile request = (Request.Compile) Arguments.parse(words);
      Compilation compilation = Compiler.compile(request.options());
      assertThat(compilation.succeeded()).as(compilation.diagnostics()::toString).isTrue();
      Built built = Built.of(request, compilation, scratch);

      int failing = 1;
      while (failsCleanly(failing, built, request, compilation.checked().orElseThrow())) {
        failing++;
      }
      assertThat(failing).as("the first step that the program does not reach").isGreaterThan(1);
    }
  }

  private static String withSteps(Path test, String errors) throws IOException {
    StringBuilder text =
        new StringBuilder(TRY.matcher(Files.readString(test)).replaceAll(".step()?"));
    text.append(Files.readString(SUPPORT));
    for (String error : errors.isEmpty() ? new String[0] : errors.split("; ", -1)) {
      String[] typeAndValue = error.split(" = ", 2);
      text.append(
          "impl Injected for %s { fn injected() -> Self { %s } }\n"
              .formatted(typeAndValue[0], typeAndValue[1]));
    }
    return text.toString();
  }

  /** False if the program has fewer steps. */
  private static boolean failsCleanly(
      int step, Built built, Request.Compile request, Program program) throws IOException {
    List<String> arguments = List.of(Integer.toString(step));
    Verdict verdict =
        Oracle.runMain(program, new Oracle.Setting(request.options(), arguments, "", STEPS));
    assertThat(verdict).as("step %d", step).isInstanceOf(Verdict.Ran.class);
    Verdict.Ran expected = (Verdict.Ran) verdict;
    Run run = new Built(built.image(), arguments).run("", expected.ledger().isEmpty());
    assertThat(expected.leaks()).as("a leak at step %d", step).isFalse();
    assertThat(Agreement.difference(expected, run, request.options()))
        .as("step %d", step)
        .isEmpty();
    return run.stderr().contains(MARK);
  }
}
