package ail.verify;

import ail.mir.Expr;
import ail.mir.Flag;
import ail.mir.Flow;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.source.Span;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks that on every path each value is destroyed or moved exactly once, and not used after. */
public final class Verifier extends Flow<Worlds> {
  private final Function function;
  private final TypeFacts facts;
  private final Leaves leaves;

  /** Storage behind a borrow or index that has just been destroyed, and must be filled next. */
  private Optional<Place> vacated = Optional.empty();

  private Verifier(Function function, TypeFacts facts) {
    this.function = function;
    this.facts = facts;
    this.leaves = new Leaves(function, facts);
  }

  /** Throws {@link CompilerBug} if the function could leak, destroy twice or use a dead value. */
  public static void verify(Function function, TypeFacts facts) {
    Verifier verifier = new Verifier(function, facts);
    Worlds end = verifier.run(function, new Worlds(verifier.leaves.all().size()));
    if (end != null) {
      verifier.use(function.result().place(), function.span(), end);
    }
    SpareCheck.verify(function);
  }

  private void require(boolean holds, Object subject, String fault, Span span) {
    if (!holds) {
      throw new CompilerBug(
          "verify: `" + subject + "` " + fault + " in " + function.key() + " at " + span);
    }
  }

  private void requireGone(Leaves.Leaf leaf, Span span, Worlds state) {
    require(!state.may(leaf, Worlds.Life.LIVE), leaf, "is never destroyed", span);
  }

  private void requireNothingVacated(Span span) {
    require(vacated.isEmpty(), "a borrowed place", "is left empty", span);
  }

  @Override
  protected Worlds copy(Worlds state) {
    return state.copy();
  }

  @Override
  protected boolean merge(Worlds into, Worlds other) {
    return into.merge(other);
  }

  @Override
  protected void enter(Stmt.Block block, Worlds state) {
    block.flags().forEach(flag -> setFlag(flag, false, state));
    for (Local local : block.locals()) {
      if (local.kind() == Local.Kind.PARAMETER) {
        fill(local.place(), Worlds.Life.LIVE, local.span(), state);
      }
    }
  }

  @Override
  protected void leave(Stmt.Block block, Worlds state) {
    block.cleanup().forEach(statement -> step(statement, state));
    requireNothingVacated(block.span().last());
    for (Local local : block.locals()) {
      for (Leaves.Leaf leaf : leaves.of(local)) {
        requireGone(leaf, block.span().last(), state);
        state.change(leaf, life -> Worlds.Life.DEAD);
      }
    }
    block.flags().forEach(flag -> setFlag(flag, false, state));
  }

  @Override
  protected void test(Expr test, Worlds state) {
    requireNothingVacated(test.span());
    require(test.moves().isEmpty(), "a test", "moves a value", test.span());
    evaluate(test, state);
  }

  @Override
  protected void jump(Stmt.Jump jump, Worlds state) {
    requireNothingVacated(jump.span());
    if (jump instanceof Stmt.Repeat repeat) {
      inOrder(repeat).forEach(operand -> evaluate(operand, state));
      repeat.handover().forEach(statement -> step(statement, state));
      leaves.all().forEach(leaf -> requireGone(leaf, jump.span(), state));
    }
  }

  /**
   * A field before the call may read what an argument then takes. One after it is only a variable,
   * and may take what an argument has read.
   */
  private static List<Expr> inOrder(Stmt.Repeat repeat) {
    List<Expr> fields = repeat.link().map(link -> link.cell().values()).orElse(List.of());
    List<Expr> operands = new ArrayList<>();
    fields.stream().filter(field -> !(field instanceof Expr.Move)).forEach(operands::add);
    operands.addAll(repeat.arguments());
    fields.stream().filter(Expr.Move.class::isInstance).forEach(operands::add);
    return operands;
  }

  @Override
  protected void step(Stmt.Simple statement, Worlds state) {
    Span span = statement.span();
    if (!(statement instanceof Stmt.Assign it && vacated.equals(Optional.of(it.target())))) {
      requireNothingVacated(span);
    }
    statement.operands().forEach(operand -> evaluate(operand, state));
    switch (statement) {
      case Stmt.Assign assign -> assign(assign, state);
      case Stmt.Eval eval ->
          require(!facts.needsDrop(eval.value().type()), "a result", "is never destroyed", span);
      case Stmt.Destroy destroy when !Leaves.isDirect(destroy.place()) -> {
        use(destroy.place(), span, state);
        vacated = Optional.of(destroy.place());
      }
      case Stmt.Destroy destroy -> consume(destroy.place(), true, span, state);
      case Stmt.Open open -> open(open, state);
      case Stmt.View view -> {
        for (Stmt.Part binder : view.binders()) {
          use(binder.source(), span, state);
          fill(binder.local().place(), Worlds.Life.VIEW, span, state);
        }
      }
      case Stmt.SetFlag set -> setFlag(set.flag(), set.value(), state);
      case Stmt.IfFlag guard ->
          state.whereSet(
              guard.flag(),
              leaves.guardedBy(guard.flag()),
              () -> guard.body().forEach(each -> step(each, state)));
      case Stmt.Pin pin -> use(pin.place(), span, state);
      case Stmt.Unshare unshare -> use(unshare.place(), span, state);
      case Stmt.FreeSpare ignored -> {}
      default -> require(false, statement.getClass().getSimpleName(), "was not lowered", span);
    }
  }

  private void setFlag(Flag flag, boolean value, Worlds state) {
    leaves.guardedBy(flag).forEach(leaf -> state.setFlag(leaf, flag, value));
  }

  private void evaluate(Expr value, Worlds state) {
    value.forEach(
        expr -> {
          if (expr instanceof Expr.Move move) {
            consume(move.place().consumed(), true, move.span(), state);
          } else if (expr instanceof Expr.Access access) {
            boolean duplicates = expr instanceof Expr.Copy && facts.needsDrop(expr.type());
            require(!duplicates, access.place().root().name(), "is copied", expr.span());
            use(access.place(), expr.span(), state);
          }
        });
  }

  private void assign(Stmt.Assign assign, Worlds state) {
    Place target = assign.target();
    if (!Leaves.isDirect(target)) {
      boolean empty = !facts.needsDrop(target.type()) || vacated.equals(Optional.of(target));
      require(empty, target.root().name(), "is overwritten without being destroyed", assign.span());
      use(target, assign.span(), state);
    } else if (facts.needsDrop(target.type())) {
      fill(target, Worlds.Life.LIVE, assign.span(), state);
    } else if (target instanceof Place.Var) {
      fill(target, Worlds.Life.VIEW, assign.span(), state);
    }
    vacated = Optional.empty();
  }

  private void open(Stmt.Open open, Worlds state) {
    long owned =
        open.place().type().fieldTypes(open.variant()).stream().filter(facts::needsDrop).count();
    long taken =
        open.parts().stream().filter(part -> facts.needsDrop(part.source().type())).count();
    require(owned == taken, open.place().root().name(), "loses a field", open.span());
    consume(open.place(), false, open.span(), state);
    open.parts().forEach(part -> fill(part.local().place(), Worlds.Life.LIVE, open.span(), state));
  }

  private void use(Place place, Span span, Worlds state) {
    for (Leaves.Leaf leaf : leaves.under(place)) {
      require(!state.may(leaf, Worlds.Life.DEAD), leaf, "is used when it is not live", span);
    }
  }

  private void fill(Place place, Worlds.Life life, Span span, Worlds state) {
    for (Leaves.Leaf leaf : leaves.under(place)) {
      require(
          !state.may(leaf, Worlds.Life.LIVE), leaf, "is overwritten without being destroyed", span);
      state.change(leaf, old -> life);
    }
  }

  /** With {@code deep}, the value goes away; otherwise its parts only change hands. */
  private void consume(Place place, boolean deep, Span span, Worlds state) {
    if (!facts.needsDrop(place.type())) {
      return;
    }
    require(Leaves.isDirect(place), place.root().name(), "is moved out of", span);
    for (Leaves.Leaf leaf : leaves.under(place)) {
      boolean owned = !state.may(leaf, Worlds.Life.DEAD) && !state.may(leaf, Worlds.Life.VIEW);
      require(owned, leaf, "is destroyed or moved when it is not live", span);
      state.change(leaf, old -> Worlds.Life.DEAD);
      endDependants(leaf, deep, state);
    }
  }

  private static void endDependants(Leaves.Leaf leaf, boolean deep, Worlds state) {
    for (Leaves.Leaf dependant : leaf.dependants()) {
      boolean onlyView =
          !state.may(dependant, Worlds.Life.LIVE) && state.may(dependant, Worlds.Life.VIEW);
      state.change(dependant, life -> life == Worlds.Life.VIEW ? Worlds.Life.DEAD : life);
      if (deep && onlyView && dependant.local().kind() == Local.Kind.BINDER) {
        endDependants(dependant, true, state);
      }
    }
  }
}
