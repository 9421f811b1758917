package ail.opt.loops;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.types.Lang;
import ail.types.Type;
import java.util.Optional;

/** Makes a pass take the parts of its item directly, and not from the result of {@code next}. */
final class Delivery extends Rewriter {
  private final Local fetched;
  private final Item item;
  private boolean needsFetched;

  private Delivery(Local fetched, Item item) {
    this.fetched = fetched;
    this.item = item;
  }

  /** Absent if the pass uses the result in some other way, as by taking it apart. */
  static Optional<Stmt.Block> of(Item item, IteratorLoop loop) {
    // A program may make the same type an iterator of other items, by an impl of its own.
    Type wanted = loop.fetched().type().fieldType(Lang.SOME, 0);
    if (!item.value(loop.pass().span()).type().equals(wanted)) {
      return Optional.empty();
    }
    Delivery delivery = new Delivery(loop.fetched(), item);
    Stmt.Block pass = delivery.block(loop.pass());
    return delivery.needsFetched ? Optional.empty() : Optional.of(pass);
  }

  private Optional<Item> partAt(Place place) {
    if (!(place instanceof Place.Field field)) {
      return Optional.empty();
    }
    if (field.base() instanceof Place.Var(Local local)) {
      return local.equals(fetched) ? Optional.of(item) : Optional.empty();
    }
    return partAt(field.base()).orElse(null) instanceof Item.Pair pair
        ? Optional.of(field.index() == 0 ? pair.first() : pair.second())
        : Optional.empty();
  }

  @Override
  protected Expr expr(Expr expr) {
    Optional<Item> part = expr instanceof Expr.Copy copy ? partAt(copy.place()) : Optional.empty();
    return part.map(it -> it.value(expr.span())).orElseGet(() -> super.expr(expr));
  }

  @Override
  protected Place place(Place place) {
    if (place instanceof Place.Follow follow
        && partAt(follow.base()).orElse(null) instanceof Item.Borrowed borrowed) {
      return borrowed.place();
    }
    needsFetched |= place instanceof Place.Var(Local local) && local.equals(fetched);
    return super.place(place);
  }
}
