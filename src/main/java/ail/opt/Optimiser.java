package ail.opt;

import ail.mono.Program;
import ail.opt.range.RangeAnalysis;

/** Runs the passes that {@code --opt=none} skips. */
public final class Optimiser {
  private Optimiser() {}

  public static Program run(Program program) {
    Program proved = program.map(new RangeAnalysis(program)::apply);
    return CellReuse.apply(Payloads.pack(proved));
  }
}
