package ail.suite;

import ail.eval.Verdict;
import ail.testing.Ledger;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** Runs a program again and again, each time with a later allocation failing. */
public final class Exhaustion {
  /** The option that a sanitized build needs for this. */
  public static final String OPTION =
      "--cflags=-include '" + Path.of("src/test/resources/failing_heap.h").toAbsolutePath() + "'";

  private static final String OUT_OF_MEMORY = ": trap: out of memory\n";

  private final Built program;
  private final String stdin;
  private final Run usual;
  private final boolean mayRecover;

  /** Takes the program's source, and how it runs when there is enough memory. */
  public Exhaustion(Built program, String source, String stdin, Run usual) {
    this.program = program;
    this.stdin = stdin;
    this.usual = usual;
    this.mayRecover = source.contains("try_reserve") || source.contains("#[panic_handler]");
  }

  /**
   * What went wrong in the first run that did not end cleanly.
   *
   * @param next gives the allocation to fail after the last one, starting from 0
   */
  public Optional<String> firstFault(int runs, LongUnaryOperator next) throws IOException {
    long allocations = Ledger.atEndOf(usual.stderr()).map(Ledger::allocations).orElse(0L);
    long failing = 0;
    for (int i = 0; i < runs; i++) {
      failing = next.applyAsLong(failing);
      Map<String, String> variables = Map.of("FAILING_ALLOCATION", Long.toString(failing));
      Run run = Run.of(program.image(), program.arguments(), stdin, true, variables);
      if (run.equals(usual)) {
        return failing > allocations || mayRecover
            ? Optional.empty()
            : Optional.of("it takes no notice when allocation " + failing + " fails");
      }
      if (!isClean(run)) {
        return Optional.of(
            "when allocation %d fails, it ends with status %d:%n%s"
                .formatted(failing, run.status(), RunCheck.quote(run.stderr())));
      }
    }
    return Optional.empty();
  }

  private boolean isClean(Run run) {
    boolean trapped = run.status() == Verdict.TRAP_STATUS;
    if (mayRecover) {
      return trapped || Ledger.atEndOf(run.stderr()).filter(Ledger::balances).isPresent();
    }
    return trapped
        && run.stderr().endsWith(OUT_OF_MEMORY)
        && usual.stdout().startsWith(run.stdout());
  }
}
