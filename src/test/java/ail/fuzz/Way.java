package ail.fuzz;

import ail.suite.Exhaustion;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * One way to build a program.
 *
 * @param options those of {@code ail run}
 * @param runsC false if the C is only to be written
 */
record Way(List<String> options, boolean runsC) {
  /**
   * Not all of {@code -Werror}: GCC has a warning with no name for a test that is always true, and
   * guesses that the payload of another variant may be read. A mutant may well recurse for ever.
   */
  private static final String STRICT =
      "--cflags=-pedantic-errors -Werror=all -Werror=extra -Werror=conversion -Werror=shadow"
          + " -Wno-unknown-warning-option -Wno-maybe-uninitialized -Wno-infinite-recursion";

  private static final String SANITIZE = "--sanitize";
  private static final String OPTIMISE = "--opt=full";
  private static final String SMALL_CHIP = "--target=avr";

  /** Any compiler and level, with or without sanitizers, and now and then another target. */
  static Way any(Random random) {
    int draw = random.nextInt(100);
    if (draw < 8) {
      return draw < 5 ? of(random, SMALL_CHIP) : of(random, "--target=powerpc", level(random));
    }
    if (draw < 25) {
      return draw < 9 ? of(random, compiler(random), "--cflags=-O2", SANITIZE) : sanitized(random);
    }
    return of(random, compiler(random), level(random));
  }

  static Way sanitized(Random random) {
    return of(random, compiler(random), "--cflags=-O0", SANITIZE);
  }

  private static String compiler(Random random) {
    return random.nextBoolean() ? "--cc=gcc" : "--cc=clang";
  }

  /** Optimising takes the C compiler five times as long. */
  private static String level(Random random) {
    return random.nextInt(9) == 0 ? "--cflags=-O2" : "--cflags=-O0";
  }

  private static Way of(Random random, String... first) {
    List<String> options = new ArrayList<>(List.of(first));
    options.add(random.nextBoolean() ? "--live-flags=all" : "--live-flags=needed");
    options.add(random.nextInt(10) == 0 ? "--opt=none" : OPTIMISE);
    return new Way(options, true);
  }

  Way withoutC() {
    return new Way(options, false);
  }

  boolean isSanitized() {
    return options.contains(SANITIZE);
  }

  boolean isOptimised() {
    return options.contains(OPTIMISE);
  }

  boolean isForASmallChip() {
    return options.contains(SMALL_CHIP);
  }

  /** The options, with those that only a trial needs. */
  List<String> trialOptions() {
    List<String> all = new ArrayList<>(options);
    all.add(STRICT);
    if (isSanitized()) {
      all.add(Exhaustion.OPTION);
    }
    return all;
  }

  @Override
  public String toString() {
    return String.join(" ", options);
  }
}
