package ail.testing;

import ail.driver.TestCase;
import ail.source.Words;
import java.util.Optional;

/**
 * How one test went.
 *
 * @param failure why it failed, in words that follow "the test"
 * @param output what it wrote to stdout and stderr
 */
public record TestResult(TestCase test, Optional<String> failure, String output) {
  private static final int TRAP_STATUS = 101;
  private static final String TRAP_MARK = ": trap: ";

  /** Java, like a shell, adds this to the number of the signal that ended a process. */
  private static final int SIGNALLED = 128;

  private static final int LAST_SIGNAL = 64;
  private static final int SIGSEGV = 11;

  /** Judges a test by the status and the output of its process. */
  static TestResult of(TestCase test, int status, String output) {
    return new TestResult(test, failureOf(test, status, output), Ledger.removedFrom(output));
  }

  public boolean passed() {
    return failure.isEmpty();
  }

  private static Optional<String> failureOf(TestCase test, int status, String output) {
    Optional<Ledger> ledger = Ledger.atEndOf(output);
    int mark = output.lastIndexOf(TRAP_MARK);
    if (status == TRAP_STATUS && mark >= 0) {
      return afterTrap(test, output.substring(mark + TRAP_MARK.length()));
    }
    if (status != 0 || ledger.isEmpty()) {
      return Optional.of(earlyEnd(status));
    }
    if (test.trap().isPresent()) {
      return Optional.of("should have trapped, but ran to its end");
    }
    return ledger.filter(counts -> !counts.balances()).map(TestResult::leak);
  }

  private static Optional<String> afterTrap(TestCase test, String message) {
    if (test.trap().isEmpty()) {
      return Optional.of("trapped");
    }
    String expected = test.trap().get();
    return message.contains(expected)
        ? Optional.empty()
        : Optional.of("trapped, but its message does not contain `" + expected + "`");
  }

  private static String earlyEnd(int status) {
    int signal = status - SIGNALLED;
    if (signal == SIGSEGV) {
      return "crashed with signal " + signal + ", and may have run out of stack";
    }
    if (signal > 0 && signal <= LAST_SIGNAL) {
      return "crashed with signal " + signal;
    }
    return "exited with status " + status + " before its end";
  }

  private static String leak(Ledger ledger) {
    long live = ledger.allocations() - ledger.frees();
    return "leaked " + Words.count(live, "heap block");
  }
}
