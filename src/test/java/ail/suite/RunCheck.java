package ail.suite;

import ail.testing.Ledger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Compares a run with the comments in its program. */
final class RunCheck {
  private static final int TRAP_STATUS = 101;
  private static final int QUOTED_LINES = 12;
  private static final int QUOTED_WIDTH = 200;

  private final TestFile test;
  private final Run run;
  private final List<String> problems = new ArrayList<>();

  private RunCheck(TestFile test, Run run) {
    this.test = test;
    this.run = run;
  }

  static boolean expectsTrap(TestFile test) {
    return test.number("status").orElse(0) == TRAP_STATUS;
  }

  /** Throws a {@link Mismatch} that lists every difference, if there is one. */
  static void verify(TestFile test, Run run, boolean pinAllocations) {
    RunCheck check = new RunCheck(test, run);
    check.status();
    check.stdout();
    check.stderr();
    check.ledger(pinAllocations ? test.number("allocs") : OptionalLong.empty());
    if (check.problems.isEmpty()) {
      return;
    }
    if (!check.stderrBeforeLedger().isEmpty()) {
      check.problems.add("stderr was:\n" + quote(run.stderr()));
    }
    throw new Mismatch(String.join("\n", check.problems));
  }

  /** The start of a tool's or a program's output, indented. */
  static String quote(String output) {
    return output
        .lines()
        .limit(QUOTED_LINES)
        .map(line -> "  " + shortened(line))
        .collect(Collectors.joining("\n"));
  }

  private static String shortened(String line) {
    return line.length() > QUOTED_WIDTH ? line.substring(0, QUOTED_WIDTH) + "..." : line;
  }

  private void status() {
    long expected = test.number("status").orElse(0);
    if (run.status() != expected) {
      problems.add("status: expected " + expected + ", got " + run.status());
    }
  }

  private void stdout() {
    if (!test.lines("stdout").equals(run.stdout())) {
      problems.add("stdout " + firstDifference(test.lines("stdout"), run.stdout()));
    }
  }

  /** Where two texts that are not equal part. */
  static String firstDifference(String expectedText, String actualText) {
    List<String> expected = linesWithEnds(expectedText);
    List<String> actual = linesWithEnds(actualText);
    int same = 0;
    while (same < Math.min(expected.size(), actual.size())
        && expected.get(same).equals(actual.get(same))) {
      same++;
    }
    return "line %d: expected %s, got %s"
        .formatted(same + 1, show(expected, same), show(actual, same));
  }

  private static List<String> linesWithEnds(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split("(?<=\n)(?!\\z)", -1));
  }

  private static String show(List<String> lines, int index) {
    if (index == lines.size()) {
      return "the end";
    }
    String line = lines.get(index);
    String quoted = "`" + shortened(line.replace("\n", "")) + "`";
    return line.endsWith("\n") ? quoted : quoted + " with no line feed";
  }

  private void stderr() {
    List<String> expected = test.texts("stderr");
    if (expected.isEmpty() && !stderrBeforeLedger().isEmpty()) {
      problems.add("stderr: expected nothing but the ledger");
    }
    for (String text : expected) {
      if (!run.stderr().contains(text)) {
        problems.add("stderr: expected to find `" + text + "`");
      }
    }
  }

  private String stderrBeforeLedger() {
    return Ledger.removedFrom(run.stderr());
  }

  private void ledger(OptionalLong pinned) {
    Optional<Ledger> found = Ledger.atEndOf(run.stderr());
    if (found.isEmpty()) {
      if (!expectsTrap(test) || pinned.isPresent()) {
        problems.add("stderr does not end with the ledger");
      }
      return;
    }
    Ledger ledger = found.get();
    if (!ledger.balances() && !expectsTrap(test)) {
      problems.add("the ledger does not balance: " + ledger);
    }
    if (pinned.isPresent() && pinned.getAsLong() != ledger.allocations()) {
      problems.add("allocs: expected " + pinned.getAsLong() + ", got " + ledger.allocations());
    }
  }
}
