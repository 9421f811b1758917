package ail.opt.loops;

import ail.mir.Expr;
import ail.mir.Place;
import ail.source.Span;
import ail.types.Type;
import java.util.List;

/** What an iterator gives on one pass. It has no effect, and stays the same until the pass ends. */
sealed interface Item {
  Expr value(Span span);

  /** An integer. */
  record Scalar(Expr number) implements Item {
    @Override
    public Expr value(Span span) {
      return number;
    }
  }

  /** A borrow of an element, or of a run of them. */
  record Borrowed(Place place, boolean exclusive) implements Item {
    @Override
    public Expr value(Span span) {
      return new Expr.Borrow(place, new Type.Ref(exclusive, place.type()), span);
    }
  }

  /** A tuple of two items. */
  record Pair(Item first, Item second) implements Item {
    @Override
    public Expr value(Span span) {
      List<Expr> both = List.of(first.value(span), second.value(span));
      return Expr.build(0, both, new Type.Tuple(both.stream().map(Expr::type).toList()), span);
    }
  }
}
