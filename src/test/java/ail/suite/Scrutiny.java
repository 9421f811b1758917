package ail.suite;

import ail.cli.Request;
import ail.driver.Options;
import ail.eval.Oracle;
import ail.eval.Verdict;
import ail.mono.Program;
import ail.testing.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Holds the runs of one test program to the oracle, and makes its allocations fail in turn. */
final class Scrutiny {
  /** With this property, long runs are followed to their end and every verdict is printed. */
  private static final boolean THOROUGH = Boolean.getBoolean("ail.thorough");

  private static final long STEPS = THOROUGH ? Long.MAX_VALUE : 2_000_000;
  private static final int FAILING_ALLOCATIONS = THOROUGH ? 200 : 5;

  /** Without one of these in its source, a program must not be beyond the oracle. */
  private static final Pattern MAY_BE_FOREIGN =
      Pattern.compile("extern|unsafe|size_of|heap-size|\\b(fs|time|env|ffi)\\b|\\bc\"| as usize");

  private final TestFile test;
  private final String source;
  private final Options options;
  private final Program program;
  private final Oracle.Setting setting;

  Scrutiny(TestFile test, Request.Compile request, Program program) throws IOException {
    this.test = test;
    this.source = Files.readString(test.path());
    this.options = request.options();
    this.program = program;
    this.setting =
        new Oracle.Setting(options, request.programArguments(), test.lines("stdin"), STEPS);
  }

  void verifyMain(Built built, Run run) throws IOException {
    Optional<Verdict.Ran> expected = completed("main", Oracle.runMain(program, setting));
    if (expected.isEmpty()) {
      return;
    }
    Agreement.difference(expected.get(), run, options).ifPresent(it -> fail("main", it));
    new Exhaustion(built, source, test.lines("stdin"), run)
        .firstFault(FAILING_ALLOCATIONS, last -> last + 1)
        .ifPresent(fault -> fail("main", fault));
  }

  void verifyTests(List<TestResult> results) {
    for (int i = 0; i < results.size(); i++) {
      TestResult result = results.get(i);
      String title = result.test().title();
      completed(title, Oracle.runTest(program, i, setting))
          .flatMap(expected -> difference(expected, result))
          .ifPresent(difference -> fail(title, difference));
    }
  }

  private static Optional<String> difference(Verdict.Ran expected, TestResult passed) {
    return expected.leaks()
        ? Optional.of("it leaks in the oracle")
        : Agreement.between("the output", expected.both(), passed.output());
  }

  private Optional<Verdict.Ran> completed(String title, Verdict verdict) {
    if (THOROUGH) {
      String outcome = verdict instanceof Verdict.Ran ? "Ran" : verdict.toString();
      System.out.println(test.path() + ", " + title + ": " + outcome);
    }
    if (verdict instanceof Verdict.Misuse misuse) {
      fail(title, "the oracle stops, because " + misuse.reason());
    }
    if (verdict instanceof Verdict.Foreign foreign && !MAY_BE_FOREIGN.matcher(source).find()) {
      fail(title, "the oracle cannot judge it, because " + foreign.reason());
    }
    return verdict instanceof Verdict.Ran ran ? Optional.of(ran) : Optional.empty();
  }

  private static void fail(String title, String difference) {
    throw new Mismatch(title + ": " + difference);
  }
}
