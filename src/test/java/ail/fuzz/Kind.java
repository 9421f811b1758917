package ail.fuzz;

import ail.generate.GeneratedProgram;
import ail.generate.Generator;
import ail.generate.Size;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/** The kinds of input. A kind and a seed decide a source and the way to build it. */
enum Kind {
  /** Well-typed programs, whose C must do as the oracle does. */
  GENERATED,
  /**
   * The same, with no C compiler, which finds faults in the earlier stages several times as fast.
   */
  UNBUILT,
  /** Accepted programs with other moves and borrows. Any that is still accepted must run clean. */
  OWNERSHIP,
  /** Sources with other tokens and lines, which must get a diagnostic or else run clean. */
  TOKENS;

  private static final Size LARGE = new Size(40, /* smallChip= */ false);
  private static final Size FOR_A_SMALL_CHIP = new Size(5, /* smallChip= */ true);
  private static final Size TO_MUTATE = new Size(2, /* smallChip= */ false);

  /**
   * The C compiler is slow, so of the token mutants that are accepted one in this many is built.
   */
  private static final int BUILT_ONE_IN = 30;

  /**
   * A source, and the way to build it.
   *
   * @param functions how many were generated for it, if it is no mutant
   */
  record Case(Specimen specimen, Way way, int functions) {}

  Case make(long seed, Corpus corpus) {
    // Random gives neighbouring seeds much the same first numbers.
    Random random = new Random(new SplittableRandom(seed).nextLong());
    return switch (this) {
      case GENERATED -> generated(random, Way.any(random));
      case UNBUILT -> generated(random, Way.any(random).withoutC());
      case OWNERSHIP -> {
        String original =
            random.nextBoolean()
                ? corpus.safeAndAccepted(random)
                : Generator.generate(random.nextLong(), TO_MUTATE).text();
        yield mutant(OwnershipMutator.mutate(original, random), Way.sanitized(random));
      }
      case TOKENS -> {
        String text = new TokenMutator(random).mutate(corpus.any(random));
        Way way = Way.sanitized(random);
        yield mutant(text, random.nextInt(BUILT_ONE_IN) == 0 ? way : way.withoutC());
      }
    };
  }

  private static Case generated(Random random, Way way) {
    GeneratedProgram program =
        Generator.generate(random.nextLong(), way.isForASmallChip() ? FOR_A_SMALL_CHIP : LARGE);
    return new Case(new Specimen.Generated(program), way, program.functions());
  }

  private static Case mutant(String text, Way way) {
    return new Case(new Specimen.Mutant(text), way, 0);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
