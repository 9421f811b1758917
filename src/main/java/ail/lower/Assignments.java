package ail.lower;

import ail.mir.Expr;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.List;
import java.util.function.Supplier;

/** Lowers what gives a place a new value, or destroys the one that it has. */
final class Assignments {
  private final Lowering lowering;
  private final Builder builder;

  Assignments(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  void assign(Term.Assign assign) {
    Span span = assign.span();
    boolean compound = assign.operator().isPresent();
    Supplier<Expr> value =
        () -> compound ? lowering.values.of(assign.value()) : lowering.values.whole(assign.value());
    // The target is lowered as an operand, so that the value is fixed first where that matters.
    Supplier<Expr> target =
        () -> {
          Place place = lowering.places.of(assign.target());
          lowering.places.claim(place, assign.target().span(), "assign to");
          Type address = new Type.Ref(false, place.type());
          return compound
              ? new Expr.Copy(place, assign.target().span())
              : new Expr.Borrow(place, address, span);
        };
    List<Expr> both = lowering.sequence.operands(List.of(value, target));
    Place place = ((Expr.Access) both.getLast()).place();
    Expr stored = both.getFirst();
    if (compound) {
      stored =
          new Expr.Binary(
              assign.operator().get(), both.getLast(), stored, true, place.type(), span);
    } else if (lowering.facts.needsDrop(place.type()) && !survivesDrop(stored, place)) {
      stored = lowering.sequence.settle(stored);
    }
    builder.emit(new Stmt.Assign(place, stored, true, span));
  }

  /** Whether the old value of a place may be destroyed before the new one is evaluated. */
  private static boolean survivesDrop(Expr value, Place target) {
    boolean takesAnother =
        value instanceof Expr.Move move && !move.place().root().equals(target.root());
    return takesAnother || (target.isMovable() && value.moves().contains(target));
  }

  void drop(Term.Drop drop) {
    Place place = lowering.places.of(drop.operand());
    Span span = drop.operand().span();
    if (TypeFacts.isCopy(place.type())) {
      builder.emit(new Stmt.Eval(new Expr.Copy(place, span), span));
    } else {
      lowering.places.claim(place, span, "consume");
      builder.emit(new Stmt.Drop(place, span));
    }
  }
}
