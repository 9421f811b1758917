package ail.ownership;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Where the borrows that a function is given may end up.
 *
 * @param result what its result may hold
 * @param writes what may be added to storage that it can write through a parameter
 */
public record Summary(Set<Source> result, Map<Source, Set<Source>> writes) {
  public static final Summary NOTHING = new Summary(Set.of(), Map.of());

  /**
   * A borrow <em>of</em> an argument, or else whatever the argument <em>holds</em>. As the target
   * of a write it is the storage that those lead to. A closure's captures follow its parameters.
   *
   * @param inside whether it stands for the {@link Claim.Inside} of those
   */
  public record Source(int parameter, boolean held, boolean inside) {
    /** No borrow, but a function value whose result may borrow of its own argument. */
    static final Source LENDER = new Source(-1, true);

    Source(int parameter, boolean held) {
      this(parameter, held, false);
    }

    Source withInside(boolean value) {
      return new Source(parameter, held, value);
    }
  }

  boolean handsOn(Source source) {
    return result.contains(source) || writes.values().stream().anyMatch(it -> it.contains(source));
  }

  /** All that may be stored anywhere behind one parameter. */
  Set<Source> writtenThrough(int parameter) {
    return union(
        writes.getOrDefault(new Source(parameter, false), Set.of()),
        writes.getOrDefault(new Source(parameter, true), Set.of()));
  }

  Summary with(Summary other) {
    if (other.result.isEmpty() && other.writes.isEmpty()) {
      return this;
    }
    Map<Source, Set<Source>> all = new HashMap<>(writes);
    other.writes.forEach((target, sources) -> all.merge(target, sources, Summary::union));
    return new Summary(union(result, other.result), all);
  }

  private static Set<Source> union(Set<Source> a, Set<Source> b) {
    Set<Source> both = new HashSet<>(a);
    both.addAll(b);
    return both;
  }
}
