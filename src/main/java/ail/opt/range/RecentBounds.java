package ail.opt.range;

import org.jspecify.annotations.Nullable;

/** The last few searches for bounds. A check or a join asks about the same symbols many times. */
final class RecentBounds {
  private record Answer(Facts facts, Symbol symbol, boolean upper, Bounds bounds) {}

  private static final int KEPT = 32;

  private final @Nullable Answer[] answers = new Answer[KEPT];
  private int next;

  Bounds of(Facts facts, Symbol symbol, boolean upper) {
    for (Answer answer : answers) {
      if (answer != null
          && answer.symbol().equals(symbol)
          && answer.facts().equals(facts)
          && answer.upper() == upper) {
        return answer.bounds();
      }
    }
    Bounds bounds = Bounds.search(facts, symbol, upper);
    answers[next] = new Answer(facts, symbol, upper, bounds);
    next = (next + 1) % KEPT;
    return bounds;
  }
}
