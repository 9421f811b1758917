package ail.opt;

import ail.mono.Program;
import ail.opt.loops.CountedLoops;
import ail.opt.range.RangeAnalysis;

/** Runs the passes that {@code --opt=none} skips. */
public final class Optimiser {
  private Optimiser() {}

  public static Program run(Program program) {
    Program counted = CountedLoops.apply(program);
    Program proved = counted.map(new RangeAnalysis(counted)::apply);
    return CellReuse.apply(Payloads.pack(proved));
  }
}
