package ail.cleanup;

import ail.mir.Function;
import ail.mono.Program;
import ail.types.TypeFacts;

/** Runs the steps of cleanup on each function. */
public final class Cleanup {
  private Cleanup() {}

  /**
   * Makes every destruction explicit.
   *
   * @param flagEveryOwner whether each owner gets a flag, or only those that need one
   */
  public static Program run(Program program, boolean flagEveryOwner) {
    return program.map(function -> runOnInstance(function, program, flagEveryOwner));
  }

  /** The same for one of a program's functions. */
  public static Function runOnInstance(Function function, Program program, boolean flagEveryOwner) {
    return run(KeptCells.insert(function, program), program.facts(), flagEveryOwner);
  }

  /** The steps that need no more than one function, which may still be generic. */
  public static Function run(Function function, TypeFacts facts, boolean flagEveryOwner) {
    Function freed = EarlyFrees.insert(function, facts);
    Liveness liveness = new Liveness(freed, facts);
    Flags flags = new Flags(liveness, facts, flagEveryOwner);
    Drops drops = new Drops(liveness.paths(), flags, facts);
    return new Elaboration(liveness, flags, drops).function(freed);
  }
}
