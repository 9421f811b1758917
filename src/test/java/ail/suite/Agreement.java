package ail.suite;

import ail.driver.Options;
import ail.eval.Verdict;
import ail.testing.Ledger;
import java.util.Optional;

/** Compares what a compiled program did with what the oracle says it must do. */
public final class Agreement {
  private Agreement() {}

  /** The first difference, for a program that was compiled with these options. */
  public static Optional<String> difference(Verdict.Ran expected, Run run, Options options) {
    // Reuse saves cells, and so does an early free that leaves a shared cell with one holder.
    boolean sameCount = !options.settings().optimise() && !expected.sharedACell();
    return between("stdout", expected.stdout(), run.stdout())
        .or(() -> between("stderr", expected.stderr(), Ledger.removedFrom(run.stderr())))
        .or(() -> between("status", "" + expected.status(), "" + run.status()))
        .or(() -> expected.ledger().flatMap(ledger -> inLedger(ledger, run, sameCount)));
  }

  static Optional<String> between(String what, String expected, String actual) {
    if (expected.equals(actual)) {
      return Optional.empty();
    }
    String difference = RunCheck.firstDifference(expected, actual);
    return Optional.of(what + " differs from the oracle's in " + difference);
  }

  private static Optional<String> inLedger(Ledger expected, Run run, boolean sameCount) {
    Optional<Ledger> found = Ledger.atEndOf(run.stderr());
    boolean agrees =
        found.isPresent()
            && found.get().balances() == expected.balances()
            && (sameCount
                ? found.get().allocations() == expected.allocations()
                : found.get().allocations() <= expected.allocations());
    return agrees
        ? Optional.empty()
        : Optional.of("ledger differs: the oracle has " + expected + ", and the C " + found);
  }
}
