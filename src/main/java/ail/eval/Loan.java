package ail.eval;

import ail.mir.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The right to use some storage, followed as a program runs. A local has one, and each borrow has
 * one that is derived from another. A use ends the derived loans that it conflicts with.
 */
final class Loan {
  /** The steps from the parent's storage to this loan's. */
  private final List<Place.Step> path;

  private final boolean isExclusive;
  private final List<Loan> derived = new ArrayList<>(0);
  private boolean hasEnded;

  private Loan(List<Place.Step> path, boolean isExclusive) {
    this.path = path;
    this.isExclusive = isExclusive;
  }

  static Loan ofLocal() {
    return new Loan(List.of(), true);
  }

  void requireInForce(Place place) {
    if (hasEnded) {
      throw Stop.misuse("uses `" + place.describe() + "` through a borrow that has ended");
    }
  }

  /** Notes a use of a place, whose last borrow or whose local has this loan. */
  void use(Place place, boolean exclusively) {
    requireInForce(place);
    // A shared loan lends itself, so all that is derived from one is bound to it.
    if (derived.isEmpty() || !isExclusive) {
      return;
    }
    List<Place.Step> used = pathOf(place);
    for (Loan other : derived) {
      if ((exclusively || other.isExclusive) && overlap(used, other.path)) {
        other.end();
      }
    }
    derived.removeIf(other -> other.hasEnded);
  }

  /** The loan for a borrow of a place that has just been used. Equal shared ones are one. */
  Loan lend(Place place, boolean exclusively) {
    if (!isExclusive) {
      return this;
    }
    List<Place.Step> lent = pathOf(place);
    for (Loan other : derived) {
      if (!exclusively && !other.isExclusive && isSame(other.path, lent)) {
        return other;
      }
    }
    Loan loan = new Loan(lent, exclusively);
    derived.add(loan);
    return loan;
  }

  /** Makes another loan end when this one does, until it is {@linkplain #release released}. */
  void bind(Loan dependent) {
    derived.add(dependent);
  }

  void release(Loan dependent) {
    derived.remove(dependent);
  }

  void end() {
    hasEnded = true;
    if (derived.isEmpty()) {
      return;
    }
    Deque<Loan> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Loan loan = pending.pop();
      loan.hasEnded = true;
      pending.addAll(loan.derived);
      loan.derived.clear();
    }
  }

  private static List<Place.Step> pathOf(Place place) {
    List<Place.Step> path = new ArrayList<>();
    for (Place at = place;
        at instanceof Place.Step step && !(step instanceof Place.Follow);
        at = step.base()) {
      path.addFirst(step);
    }
    return path;
  }

  private static boolean isSame(List<Place.Step> first, List<Place.Step> second) {
    return first.size() == second.size() && overlap(first, second);
  }

  private static boolean overlap(List<Place.Step> first, List<Place.Step> second) {
    for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
      if (areApart(first.get(i), second.get(i))) {
        return false;
      }
      // A run takes one step more to reach an element, so later steps no longer correspond.
      if (first.get(i) instanceof Place.Run != second.get(i) instanceof Place.Run) {
        return true;
      }
    }
    return true;
  }

  /** Indexes are not told apart, but the elements that a pattern picks out are. */
  private static boolean areApart(Place.Step first, Place.Step second) {
    if (first instanceof Place.Field a && second instanceof Place.Field b) {
      return a.index() != b.index();
    }
    return first.pattern().isPresent() && second.pattern().isPresent() && !first.equals(second);
  }
}
