package ail.lower;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Operator;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Lowers terms that name storage, and makes the temporaries that let other terms do so. */
final class Places {
  private final Lowering lowering;
  private final Builder builder;
  private final Map<Variable, Place> variables = new HashMap<>();

  /** In a guard, the binders that are borrows stand directly for what they borrow. */
  private final Map<Variable, Place> referents = new HashMap<>();

  private final IdentityHashMap<Term, Builder.Scope> extended = new IdentityHashMap<>();

  /** In a guard, the id of the first local that was declared inside it. */
  private int firstOfGuard;

  Places(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  /** Makes the local for a variable; the caller declares it in a scope. */
  Local bind(Variable variable, Local.Kind kind) {
    Local local = builder.create(variable, variable.type().resolved(), kind);
    bind(variable, local.place());
    return local;
  }

  void bind(Variable variable, Place place) {
    referents.remove(variable);
    variables.put(variable, place);
  }

  void bindReferent(Variable variable, Place place) {
    referents.put(variable, place);
  }

  /** Whether it is a guard's binder, which has no storage and stands for what it borrows. */
  boolean isGuardBinder(Variable variable) {
    return referents.containsKey(variable);
  }

  Place of(Term term) {
    return of(term, builder.scope(), false);
  }

  /** The place that a borrow takes, in a temporary that lives as long as the borrow may. */
  Place borrowed(Term.Borrow borrow) {
    Builder.Scope home = extended.get(borrow);
    Place place =
        home == null ? of(borrow.target()) : of(borrow.target(), home, borrow.automatic());
    boolean copyWillDo =
        borrow.automatic() && !borrow.type().isExclusiveBorrow() && TypeFacts.isCopy(place.type());
    boolean isTable = place.isInFlash() && place.type() instanceof Type.Array;
    if (copyWillDo
        && !isTable
        && (Unborrowable.covers(place) || Unborrowable.mayBeSpecial(place))) {
      Local copy = builder.newTemporary(place.type(), borrow.span());
      builder.emit(Stmt.initialise(copy, new Expr.Copy(place, borrow.span())));
      return builder.declare(copy, home == null ? builder.scope() : home).place();
    }
    return place;
  }

  private Place of(Term term, Builder.Scope home, boolean outlivesVariable) {
    Type type = term.type().resolved();
    return switch (term) {
      case Term.Use use -> variable(use, home, outlivesVariable);
      case Term.Global it ->
          Place.Follow.of(builder.address(it.value().map(Type::resolved), it.span()).place());
      case Term.Field field ->
          new Place.Field(of(field.base(), home, outlivesVariable), 0, field.index(), type);
      case Term.Follow(Term.Use use, Type ignored, Span unused)
          when referents.containsKey(use.variable()) ->
          requireNonNull(referents.get(use.variable()));
      case Term.Follow(Term.Borrow borrow, Type ignored, Span unused) when borrow.automatic() ->
          of(borrow.target(), home, false);
      case Term.Follow text when text.base().type().is(Lang.STR) ->
          of(text.base(), home, outlivesVariable);
      case Term.Follow follow -> new Place.Follow(of(follow.base(), home, false), type);
      case Term.Index index -> {
        Place base = of(index.base(), home, outlivesVariable);
        Sequence.Held held =
            lowering.sequence.holding(
                base, index.base().span(), false, lowering.values.lazily(List.of(index.index())));
        yield new Place.Index(
            held.place(), held.operands().getFirst(), index.checked(), type, term.span());
      }
      case Term.Run run -> run(run, of(run.base(), home, outlivesVariable), type);
      default -> temporary(term, home).place();
    };
  }

  private Place variable(Term.Use use, Builder.Scope home, boolean outlivesVariable) {
    Place referent = referents.get(use.variable());
    if (referent != null) {
      return builder.store(borrow(referent, use.type().resolved(), use.span())).place();
    }
    Place place = requireNonNull(variables.get(use.variable()));
    // A branch gives away its own variable as its value, even where a borrow of that is wanted.
    if (outlivesVariable
        && place.isMovable()
        && builder.isInside(lowering.binders.owner(place.root()), home)) {
      return temporary(use, home).place();
    }
    return place;
  }

  private Place run(Term.Run run, Place base, Type type) {
    List<Supplier<Expr>> limits =
        new ArrayList<>(lowering.values.lazily(run.low().stream().toList()));
    run.high().ifPresent(high -> limits.add(() -> end(lowering.values.of(high), run.inclusive())));
    Sequence.Held held = lowering.sequence.holding(base, run.base().span(), false, limits);
    Optional<Expr> low = run.low().map(unused -> held.operands().getFirst());
    Optional<Expr> high = run.high().map(unused -> held.operands().getLast());
    return new Place.Run(held.place(), low, high, true, type, run.span());
  }

  private static Expr end(Expr high, boolean inclusive) {
    Expr one = Expr.integer(BigInteger.ONE, high.type(), high.span());
    return inclusive
        ? new Expr.Binary(Operator.ADD, high, one, true, high.type(), high.span())
        : high;
  }

  /** Evaluates a term into a new temporary. */
  Local temporary(Term term, Builder.Scope home) {
    Local temporary = builder.newTemporary(term.type().resolved(), term.span());
    initialise(temporary, term, home);
    return temporary;
  }

  /** Gives a local its value, and only then its turn among the locals of a scope. */
  void initialise(Local local, Term value, Builder.Scope home) {
    extend(value, home);
    lowering.control.into(new Destination.Fresh(local), value);
    builder.declare(local, home);
  }

  /** Lets the temporaries that a value borrows directly live as long as a scope. */
  void extend(Term term, Builder.Scope home) {
    switch (term) {
      // An arm is lowered once for each alternative, so a scope may be left from the last time.
      case Term.Borrow borrow ->
          extended.merge(
              borrow,
              home,
              (earlier, own) -> builder.openScopes().contains(earlier) ? earlier : own);
      case Term.Block block -> extend(block.result(), home);
      case Term.Cast cast -> extend(cast.operand(), home);
      case Term.Build build -> build.parts().forEach(part -> extend(part.value(), home));
      case Term.Match match -> match.arms().forEach(arm -> extend(arm.body(), home));
      case Term.If choice -> {
        extend(choice.then(), home);
        extend(choice.otherwise(), home);
      }
      default -> {}
    }
  }

  /** Uses a place by value: a copy, a move, or for an exclusive borrow a reborrow. */
  Expr use(Place place, Span span) {
    if (TypeFacts.isCopy(place.type())) {
      return new Expr.Copy(place, span);
    }
    if (place.type().isExclusiveBorrow()) {
      return borrow(Place.Follow.of(place), place.type(), span);
    }
    claim(place, span, "consume");
    return new Expr.Move(place, span);
  }

  Expr borrow(Place place, Type type, Span span) {
    if (type.isExclusiveBorrow()) {
      claim(place, span, "change");
    } else if (place instanceof Place.Follow follow
        && follow.base().type().equals(type)
        && !place.isInFlash()) {
      return new Expr.Copy(follow.base(), span);
    }
    return new Expr.Borrow(place, type, span);
  }

  /** Prepares to consume or change a place, which a binder must own first. */
  void claim(Place place, Span span, String verb) {
    refuseInGuard(place, span, verb);
    lowering.binders.unpack(place.root(), span);
  }

  private void refuseInGuard(Place place, Span span, String verb) {
    if (place.root().id() < firstOfGuard) {
      String message =
          "a guard may not " + verb + " `" + span.text().replaceFirst("^&mut\\s+", "") + "`";
      lowering.diagnostics.report(
          Diagnostic.error(Code.GUARD_EFFECT, span, message)
              .hint("a guard that fails must leave everything as it was; do this in the arm"));
    }
  }

  Expr guard(Term test) {
    int outer = firstOfGuard;
    firstOfGuard = builder.localCount();
    Expr value = lowering.conditions.of(test);
    firstOfGuard = outer;
    return value;
  }
}
