package ail.ownership;

import ail.mir.Local;
import ail.mir.Place;
import ail.source.Span;

/** Something that a value holds, as the borrow analysis sees it. */
sealed interface Claim {
  /** A claim that is handed on with the value. */
  sealed interface Carried extends Claim {}

  /** A borrow made in this function. Each place where one is made has one loan. */
  final class Loan implements Carried {
    /** Why the place is borrowed. */
    enum Kind {
      SHARED,
      EXCLUSIVE,
      /** Shared, and no pointer on the way to the place may change either. */
      PIN,
      /** Held by a binder on its scrutinee, and not by the values that are read from the binder. */
      VIEW
    }

    final Place place;
    final Local root;
    final Kind kind;
    final Span span;

    /** Whether it only keeps a {@code &mut} from being used, the storage being elsewhere. */
    final boolean isLock;

    Loan(Place place, Kind kind, Span span) {
      this.place = place;
      this.root = place.root();
      this.kind = kind;
      this.span = span;
      this.isLock = place.lastFollow().isPresent();
    }
  }

  /** A borrow that came from the caller. */
  record Given(Summary.Source source) implements Carried {
    static final Given LENDER = new Given(Summary.Source.LENDER);
  }

  /**
   * Goes with an exclusive claim from which a borrow was taken that the same storage could keep. It
   * forbids nothing by itself.
   */
  record Inside(Carried whole) implements Carried {}

  /** A loan that an access has ended. Using its holder from now on is an error. */
  record Broken(Loan loan, Access access) implements Claim {}

  /** A question: is the holder used after this node? If so, the local is borrowed there. */
  final class Probe implements Claim {
    final Object node;
    final Local local;

    Probe(Object node, Local local) {
      this.node = node;
      this.local = local;
    }
  }
}
