package ail.opt.range;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what is still known where two paths meet. */
final class Join {
  /** A number that differs between the paths, and the symbol that stands for it after them. */
  private record Choice(Amount one, Amount other, Amount result) {}

  private static final int MOST_RELATIONS = 6;
  private static final int MOST_CHOICES = 3;

  private final State first;
  private final State second;
  private final Facts shared;
  private final List<Choice> choices = new ArrayList<>();
  private Facts joined;

  private Join(State first, State second) {
    this.first = first;
    this.second = second;
    this.shared = first.facts.sharedWith(second.facts);
    this.joined = shared;
  }

  /** The state after any of some paths, or null if there are none. */
  static @Nullable State of(List<State> paths) {
    State all = null;
    // Later paths forked later, so this order never walks far to find a fork.
    for (State path : paths.reversed()) {
      all = all == null ? path : new Join(path, all).state();
    }
    return all;
  }

  private State state() {
    Store store = first.store.merged(second.store, this::either);
    return new State(store, joined);
  }

  private Amount either(Path path, Amount one, Amount other) {
    if (one.equals(other)) {
      return one;
    }
    if (path.isBool()) {
      return Symbol.truth(implied(one, other, true), implied(one, other, false));
    }
    Amount result = Symbol.within(first.range(one).hull(second.range(other)));
    for (Symbol symbol : neighbours(one, other, true)) {
      Amount limit = symbol.amount();
      BigInteger over = first.facts.excess(one, limit).max(second.facts.excess(other, limit));
      keep(result, limit.plus(over));
    }
    for (Symbol symbol : neighbours(one, other, false)) {
      Amount limit = symbol.amount();
      BigInteger under = first.facts.excess(limit, one).max(second.facts.excess(limit, other));
      keep(limit.minus(under), result);
    }
    if (choices.size() < MOST_CHOICES) {
      Choice choice = new Choice(one, other, result);
      for (Choice earlier : choices) {
        relate(earlier, choice);
        relate(choice, earlier);
      }
      choices.add(choice);
    }
    return result;
  }

  /** Two numbers that both changed are still in order, if they are on each path. */
  private void relate(Choice low, Choice high) {
    BigInteger onFirst = first.facts.excess(low.one(), high.one());
    BigInteger over = onFirst.max(second.facts.excess(low.other(), high.other()));
    if (over.signum() <= 0) {
      keep(low.result(), high.result().plus(over));
    }
  }

  private Set<Symbol> neighbours(Amount one, Amount other, boolean upper) {
    Set<Symbol> found = new LinkedHashSet<>();
    addNearest(first.facts.bounds(one.symbol(), upper), found);
    addNearest(second.facts.bounds(other.symbol(), upper), found);
    found.remove(Symbol.ZERO);
    return found;
  }

  private static void addNearest(Bounds bounds, Set<Symbol> found) {
    List<Amount> all = bounds.all();
    all.subList(0, Math.min(all.size(), MOST_RELATIONS)).forEach(it -> found.add(it.symbol()));
  }

  private void keep(Amount low, Amount high) {
    if (!joined.provesAtMost(low, high)) {
      joined = joined.with(new Fact.AtMost(low, high));
    }
  }

  /** An answer that only one path can give tells all that is known on that path. */
  private List<Fact> implied(Amount one, Amount other, boolean answer) {
    Interval opposite = Interval.of(Amount.of(!answer).offset());
    if (first.range(one).equals(opposite)) {
      return second.consequences(other, answer, shared);
    }
    return second.range(other).equals(opposite)
        ? first.consequences(one, answer, shared)
        : List.of();
  }
}
