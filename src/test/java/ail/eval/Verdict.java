package ail.eval;

import ail.testing.Ledger;
import java.util.Optional;

/** What the {@link Oracle} made of one run. */
public sealed interface Verdict {
  int TRAP_STATUS = 101;

  /**
   * It came to its end, or to a trap.
   *
   * @param both the two streams as one
   * @param ledger absent after a trap
   */
  record Ran(
      int status,
      String stdout,
      String stderr,
      String both,
      Optional<Ledger> ledger,
      boolean sharedACell)
      implements Verdict {
    public boolean leaks() {
      return ledger.filter(counts -> !counts.balances()).isPresent();
    }
  }

  /** It used a moved value, a borrow that had ended, or freed memory. */
  record Misuse(String reason) implements Verdict {}

  /** It takes more steps or memory than the oracle was given. */
  record TooLong(String reason) implements Verdict {}

  /** It needs C code, the operating system or the hardware. */
  record Foreign(String reason) implements Verdict {}
}
