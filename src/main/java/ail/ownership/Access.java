package ail.ownership;

import ail.mir.Place;
import ail.source.Span;
import java.util.List;

/** Something done to a place that a loan may forbid. */
record Access(Kind kind, Place place, Span span) {
  /** What is done. */
  enum Kind {
    READ,
    BORROW,
    BORROW_EXCLUSIVELY,
    MOVE,
    ASSIGN,
    /** The end of a local's scope. */
    END
  }

  /** What an access does to a loan. */
  enum Outcome {
    NOTHING,
    BREAKS,
    /** The pointer that the loan locked is gone, and what it pointed at is untouched. */
    RELEASES
  }

  /** Whether two places of one local cannot overlap. */
  private static boolean areApart(Place first, Place second) {
    List<Place.Step> mine = first.steps();
    List<Place.Step> theirs = second.steps();
    for (int i = 0; i < Math.min(mine.size(), theirs.size()); i++) {
      if (stepsAreApart(mine.get(i), theirs.get(i))) {
        return true;
      }
      // A run takes one step more to reach an element, so later steps no longer correspond.
      if (mine.get(i) instanceof Place.Run != theirs.get(i) instanceof Place.Run) {
        return false;
      }
    }
    return false;
  }

  /** Different fields never overlap, and nor do the different elements that one pattern names. */
  private static boolean stepsAreApart(Place.Step a, Place.Step b) {
    if (a instanceof Place.Field first && b instanceof Place.Field second) {
      return first.variant() == second.variant() && first.index() != second.index();
    }
    return a.pattern().isPresent() && a.pattern().equals(b.pattern()) && !a.equals(b);
  }

  private static long pointersOnTheWayTo(Place place) {
    return place.steps().stream().filter(Place.Follow.class::isInstance).count();
  }

  /**
   * Compares this with a loan of the same local.
   *
   * @param destructorRuns whether the old value runs code, which may go through its borrows
   */
  Outcome against(Claim.Loan loan, boolean destructorRuns) {
    boolean reads = kind == Kind.READ || kind == Kind.BORROW;
    if (reads && loan.kind != Claim.Loan.Kind.EXCLUSIVE) {
      return Outcome.NOTHING;
    }
    if (areApart(place, loan.place)) {
      return Outcome.NOTHING;
    }
    boolean shallow = (kind == Kind.ASSIGN || kind == Kind.END) && !destructorRuns;
    boolean beyondPointer = pointersOnTheWayTo(loan.place) > pointersOnTheWayTo(place);
    if (!shallow || !beyondPointer || loan.kind == Claim.Loan.Kind.PIN) {
      return Outcome.BREAKS;
    }
    // An assignment to one element says nothing of the pointers in the others.
    return place.operands().isEmpty() ? Outcome.RELEASES : Outcome.NOTHING;
  }
}
