package ail.lower;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Shape;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lowers {@code let}. Unlike a {@code match}, its pattern takes the value apart at once. */
final class Lets {
  private final Lowering lowering;
  private final Builder builder;

  Lets(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  /** Lowers a statement in a scope of its own; its variables go into the block's scope. */
  void lower(Term.Let let, Builder.Scope block) {
    if (let.shape() instanceof Shape.Bind bind) {
      Local local = lowering.places.bind(bind.variable(), Local.Kind.VARIABLE);
      if (let.value().isPresent()) {
        lowering.places.initialise(local, let.value().get(), block);
      } else {
        builder.declare(local, block);
      }
      return;
    }
    Term value = let.value().orElseThrow();
    Place place = lowering.matches.scrutinee(value, block);
    if (let.shape() instanceof Shape.Any) {
      return;
    }
    Map<Variable, Local> locals = new LinkedHashMap<>();
    for (Shape.Bind bind : let.shape().binders()) {
      Local local = lowering.places.bind(bind.variable(), Local.Kind.VARIABLE);
      locals.put(bind.variable(), builder.declare(local, block));
    }
    List<Shape> choices = lowering.matches.choices(let.shape(), let.span());
    leaveUnlessFits(let, place);
    Builder.Fork fork = builder.fork(let.span());
    for (int i = 0; i < choices.size(); i++) {
      Shape shape = choices.get(i);
      Optional<Expr> test =
          i == choices.size() - 1
              ? Optional.empty()
              : lowering.matches.fits(shape, place, value.span());
      fork.arm(test, let.span(), () -> takeApart(shape, place, locals, value.span()));
      if (test.isEmpty()) {
        break;
      }
    }
    fork.finish();
  }

  private void leaveUnlessFits(Term.Let let, Place place) {
    Span span = let.value().orElseThrow().span();
    Optional<Expr> fits = lowering.matches.fits(let.shape(), place, span);
    if (let.otherwise().isPresent() && fits.isPresent()) {
      Term otherwise = let.otherwise().get();
      Runnable leave =
          () -> {
            emptyAlternative(let.shape(), place)
                .ifPresent(variant -> builder.emit(Stmt.Open.empty(place, variant, span)));
            lowering.control.into(Destination.DISCARD, otherwise);
            builder.emit(new Stmt.Unreachable(otherwise.span()));
          };
      builder.branch(
          new Expr.Not(fits.get(), Type.Basic.BOOL, span), otherwise.span(), leave, span, () -> {});
    }
  }

  /**
   * The variant with no fields that a temporary must be if it does not fit. Opening that too leaves
   * nothing to destroy on either path, and so no flag.
   */
  private static Optional<Integer> emptyAlternative(Shape shape, Place place) {
    if (!(place instanceof Place.Var(Local local) && local.isAnonymous())
        || !(shape instanceof Shape.Parts parts && place.type() instanceof Type.Adt adt)
        || adt.isBoxed()
        || adt.def().variants().size() != 2
        || !parts.fields().stream().allMatch(Shape.Bind.class::isInstance)
        || Binders.bound(shape, place).stream().noneMatch(Binders.Bound::takesOwnership)) {
      return Optional.empty();
    }
    return Optional.of(1 - parts.variant()).filter(other -> adt.fieldTypes(other).isEmpty());
  }

  private void takeApart(Shape shape, Place place, Map<Variable, Local> locals, Span span) {
    boolean consumes =
        place.isMovable() && !TypeFacts.isCopy(place.type()) && !place.type().isBorrow();
    if (consumes) {
      lowering.places.claim(place, span, "consume");
    }
    lowering.binders.unshare(shape, place, span);
    Map<Variable, Local> owners = new HashMap<>();
    List<Binders.Bound> copiesFirst =
        Binders.bound(shape, place).stream()
            .sorted(Comparator.comparing(Binders.Bound::takesOwnership))
            .toList();
    for (Binders.Bound each : copiesFirst) {
      Local local = requireNonNull(locals.get(each.bind().variable()));
      if (consumes
          && each.takesOwnership()
          && each.place().isMovable()
          && shape instanceof Shape.Parts) {
        owners.put(each.bind().variable(), local);
      } else {
        // What cannot be moved is moved all the same here, for ownership analysis to refuse.
        builder.emit(Stmt.initialise(local, lowering.binders.valueOf(each)));
      }
    }
    if (!owners.isEmpty()) {
      List<Stmt.Simple> steps = new ArrayList<>();
      List<Local> parts = new ArrayList<>();
      lowering.binders.open(shape, place, owners, steps, parts, span);
      parts.stream().filter(part -> !part.isNamed()).forEach(builder::declare);
      steps.forEach(builder::emit);
    } else if (consumes && place.root().isNamed() && shape instanceof Shape.Parts) {
      builder.store(new Expr.Move(place, span));
    }
  }
}
