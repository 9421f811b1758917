package ail.opt.range;

import ail.mir.Function;
import ail.mono.Program;
import ail.types.TypeFacts;
import java.util.Map;

/** Removes each check that cannot fail, whichever width {@code usize} has. */
public final class RangeAnalysis {
  private final Callees callees;
  private final TypeFacts facts;

  public RangeAnalysis(Program program) {
    this.callees = new Callees(program);
    this.facts = program.facts();
  }

  public Function apply(Function function) {
    Verdicts everywhere = new Verdicts();
    Guesses guesses = new Guesses();
    for (int bits : Widths.POINTER_BITS) {
      Widths widths = new Widths(bits);
      everywhere.addAll(judge(function, widths, guesses));
      if (!everywhere.anySafe()) {
        return function;
      }
      if (!widths.mattered()) {
        break;
      }
    }
    return Unchecker.apply(function, everywhere, facts);
  }

  private Verdicts judge(Function function, Widths widths, Guesses guesses) {
    Exposure exposure = callees.exposure(function);
    while (true) {
      Verdicts verdicts = new Verdicts();
      Frame frame = new Frame(function, exposure, callees, widths, verdicts, guesses, Map.of());
      new Walker(frame).visit();
      if (guesses.confirm()) {
        return verdicts;
      }
    }
  }
}
