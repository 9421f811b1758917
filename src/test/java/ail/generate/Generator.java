package ail.generate;

import ail.generate.GeneratedProgram.Unit;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a program from a seed. The program prints a checksum of many of its values and an id for
 * each owner that it destroys. It traps only in its last function, as about a third do.
 */
public final class Generator {
  /** The percentage of functions that rewrite trees. */
  private static final int REWRITES = 8;

  private Generator() {}

  public static GeneratedProgram generate(long seed, Size size) {
    Program program = new Program(seed, size);
    boolean traps = size.functions() > 1 && program.dice.percent(36);
    List<Unit> units = new ArrayList<>();
    while (units.size() < size.functions() - (traps ? 1 : 0)) {
      boolean rewrites = program.dice.percent(REWRITES);
      units.add(
          rewrites ? new Rewrites(program, units.size()).write() : new Functions(program).write());
    }
    if (traps) {
      units.add(new Finale(program).write());
    }
    List<Support> support = new ArrayList<>(Support.FIXED);
    support.addAll(program.types.declarations());
    return new GeneratedProgram(support, units);
  }
}
