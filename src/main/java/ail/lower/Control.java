package ail.lower;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.FnRef;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Lowers blocks, branches, loops and assignments, sending each value to its destination. */
final class Control {
  /** A loop that is being lowered. */
  private static final class OpenLoop {
    final Destination destination;
    boolean left;

    OpenLoop(Destination destination) {
      this.destination = destination;
    }
  }

  private static final Destination DISCARD = new Destination.Discard();

  private final Lowering lowering;
  private final Builder builder;
  private final Map<Term.Label, OpenLoop> loops = new HashMap<>();

  Control(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  void into(Destination destination, Term term) {
    if (destination instanceof Destination.Discard && needsHolding(term)) {
      lowering.places.temporary(term, builder.scope());
      return;
    }
    switch (term) {
      case Term.Block block -> builder.scoped(block.span(), () -> block(destination, block));
      case Term.With with -> {
        name(with);
        into(destination, with.body());
      }
      case Term.If choice ->
          builder.branch(
              condition(choice.condition()),
              choice.then().span(),
              () -> into(destination, choice.then()),
              choice.otherwise().span(),
              () -> into(destination, choice.otherwise()));
      case Term.Match match ->
          builder.scoped(match.span(), () -> lowering.matches.lower(match, destination));
      case Term.Loop loop -> loop(destination, loop);
      case Term.Binary binary
          when destination instanceof Destination.Result && endsInOwnCall(binary) ->
          into(destination, asChoice(binary));
      case Term.Call call
          when destination instanceof Destination.Result
              && call.type().isNever()
              && endsInOwnCall(call) -> {
        deliver(destination, lowering.values.call(call, Type.Basic.NEVER));
        builder.emit(new Stmt.Unreachable(call.span()));
      }
      case Term.Diverge diverge -> {
        into(
            diverge.type().isNever() && destination instanceof Destination.Result
                ? destination
                : DISCARD,
            diverge.operand());
        builder.emit(new Stmt.Unreachable(diverge.span()));
      }
      case Term.Jump jump -> jump(jump);
      case Term.Effect effect -> {
        effect(effect);
        deliver(destination, Expr.unit(effect.span()));
      }
      default -> deliver(destination, lowering.values.whole(term));
    }
  }

  private boolean endsInOwnCall(Term term) {
    return term instanceof Term.Binary binary
        ? binary.operator().isLogical() && endsInOwnCall(binary.right())
        : term instanceof Term.Call call && isOwn(lowering.callee(call.callee()));
  }

  /** As a branch, {@code a || b} has its right operand in tail position. */
  private static Term asChoice(Term.Binary logical) {
    boolean either = logical.operator() == Operator.OR;
    Term decided = new Term.Value(new Literal.Bool(either), logical.type(), logical.left().span());
    return new Term.If(
        logical.left(),
        either ? decided : logical.right(),
        either ? logical.right() : decided,
        logical.type(),
        logical.span());
  }

  private boolean needsHolding(Term term) {
    Type type = term.type().resolved();
    return term instanceof Term.Fill || lowering.facts.needsDrop(type);
  }

  private void deliver(Destination destination, Expr value) {
    Span span = value.span();
    switch (destination) {
      case Destination.Fresh(Local local) -> builder.emit(Stmt.initialise(local, value));
      case Destination.Result() ->
          builder.emit(
              endsInCall(value)
                  ? new Stmt.TailCall(value, List.of(), span)
                  : Stmt.initialise(lowering.result(), value));
      case Destination.Discard() -> {
        if (!(value instanceof Expr.Build build && build.values().isEmpty())) {
          builder.emit(new Stmt.Eval(value, span));
        }
      }
    }
  }

  private boolean endsInCall(Expr value) {
    if (value instanceof Expr.Build build) {
      return build.type().isBoxed()
          && build.values().stream()
              .anyMatch(field -> field instanceof Expr.Call call && isOwn(call.callee()));
    }
    return value instanceof Expr.Invoke
        || (value instanceof Expr.Call call
            && call.callee().def().builtin().isEmpty()
            && !call.callee().def().isConstant());
  }

  private boolean isOwn(FnRef callee) {
    return callee.def().equals(lowering.function.def());
  }

  private void block(Destination destination, Term.Block block) {
    Builder.Scope scope = builder.scope();
    List<Term> terms = new ArrayList<>(block.statements());
    terms.add(block.result());
    for (int i = 0; i + 1 < terms.size(); i++) {
      Term statement = terms.get(i);
      Term next =
          terms.get(i + 1) instanceof Term.Diverge diverge ? diverge.operand() : terms.get(i + 1);
      boolean ends =
          i + 2 == terms.size() && destination instanceof Destination.Result && isNothing(next);
      // A function with no result ends in a call of itself whether or not a `;` follows the call.
      if ((ends || (next instanceof Term.Return it && isNothing(it.value())))
          && mayEndInOwnCall(statement)) {
        into(destination, ends ? statement : new Term.Return(statement, next.span()));
        return;
      }
      if (statement instanceof Term.Let let) {
        builder.scoped(let.span(), () -> lowering.lets.lower(let, scope));
      } else {
        builder.scoped(statement.span(), () -> into(DISCARD, statement));
      }
    }
    into(destination, block.result());
  }

  private static boolean isNothing(Term term) {
    return term instanceof Term.Build && term.type().isUnit();
  }

  private boolean mayEndInOwnCall(Term statement) {
    Type type = statement.type();
    boolean branches = statement instanceof Term.If || statement instanceof Term.Match;
    return type.resolved().equals(lowering.result().type())
        && (type.isUnit() || type.isNever())
        && (branches || endsInOwnCall(statement));
  }

  /** Evaluates the value of a {@code With} into a temporary, and gives the variable that place. */
  void name(Term.With with) {
    Local local = lowering.places.bind(with.variable(), Local.Kind.TEMPORARY);
    lowering.places.initialise(local, with.value(), builder.scope());
  }

  /** A test that moves nothing, and whose temporaries are gone by the time that it is made. */
  Expr condition(Term term) {
    Builder.Scope outer = builder.scope();
    Builder.Scope own = builder.open(term.span());
    Expr test = lowering.values.of(term);
    boolean cleansUp =
        !own.locals.isEmpty()
            && own.locals.stream().anyMatch(local -> lowering.facts.needsDrop(local.type()));
    if (cleansUp || !test.moves().isEmpty()) {
      Local answer = builder.declare(builder.newTemporary(test.type(), test.span()), outer);
      builder.emit(Stmt.initialise(answer, test));
      test = new Expr.Copy(answer.place(), test.span());
    } else {
      own.locals.forEach(local -> builder.declare(local, outer));
      own.locals.clear();
      // With a block last, closing would take that block's locals for this scope's.
      outer.statements.addAll(own.statements);
      own.statements.clear();
    }
    builder.closeHere();
    return test;
  }

  /** {@code &&} or {@code ||}; a right operand that needs statements runs them in a branch. */
  Expr logical(Operator operator, Expr left, Supplier<Expr> right) {
    boolean entered = builder.isReachable();
    Span span = left.span();
    Builder.Scope own = builder.open(span);
    Expr second = right.get();
    if (own.statements.isEmpty()) {
      builder.close();
      return Expr.test(operator, left, second);
    }
    Local answer = builder.newTemporary(Type.Basic.BOOL, span);
    builder.emit(Stmt.initialise(answer, second));
    Stmt.Block rest = builder.close();
    builder.setReachable(entered);
    builder.emit(Stmt.initialise(builder.declare(answer), left));
    Expr sofar = new Expr.Copy(answer.place(), span);
    Expr goesOn = operator == Operator.AND ? sofar : new Expr.Not(sofar, sofar.type(), span);
    Stmt.Block skip = Stmt.Block.of(List.of(), List.of(), span);
    Stmt.Block evaluated = Stmt.Block.of(rest.locals(), rest.statements(), second.span());
    List<Stmt.Arm> arms =
        List.of(Stmt.Arm.of(Optional.of(goesOn), evaluated), Stmt.Arm.of(Optional.empty(), skip));
    builder.emit(new Stmt.Branch(arms, span));
    return sofar;
  }

  private void loop(Destination destination, Term.Loop loop) {
    boolean entered = builder.isReachable();
    Span span = loop.span();
    boolean givesNothing = loop.type().isUnit();
    OpenLoop open = new OpenLoop(givesNothing ? DISCARD : destination);
    loops.put(loop.label(), open);
    Builder.Scope pass = builder.open(loop.body().span());
    Optional<Expr> condition = loop.condition().map(this::condition);
    open.left |= condition.isPresent();
    if (condition.isPresent() && !pass.statements.isEmpty()) {
      Expr fails = new Expr.Not(condition.get(), Type.Basic.BOOL, condition.get().span());
      builder.branch(
          fails, span, () -> builder.emit(new Stmt.Break(loop.label(), span)), span, () -> {});
      condition = Optional.empty();
    }
    into(DISCARD, loop.body());
    builder.append(
        new Stmt.Loop(loop.label(), condition, builder.close(), List.of(), span), entered);
    builder.setReachable(entered && open.left);
    if (givesNothing) {
      deliver(destination, Expr.unit(span));
    }
  }

  private void count(Term.Count count) {
    Span span = count.span();
    Local counter = lowering.places.bind(count.counter(), Local.Kind.VARIABLE);
    List<Expr> limits =
        lowering.sequence.operands(lowering.values.lazily(List.of(count.low(), count.high())));
    Expr end = lowering.sequence.settle(limits.getLast());
    builder.emit(Stmt.initialise(builder.declare(counter), limits.getFirst()));
    Expr now = new Expr.Copy(counter.place(), span);
    Expr one = Expr.integer(BigInteger.ONE, counter.type(), span);
    Expr condition = Expr.test(Operator.LESS, now, end);
    List<Stmt.Assign> step = new ArrayList<>();
    // The last value of an inclusive range may be the largest of its type.
    if (count.inclusive()) {
      Local more =
          builder.declare(builder.create("more", Type.Basic.BOOL, Local.Kind.TEMPORARY, span));
      builder.emit(Stmt.initialise(more, Expr.test(Operator.LESS_EQUAL, now, end)));
      step.add(Stmt.initialise(more, condition));
      condition = new Expr.Copy(more.place(), span);
    }
    Operator add = count.inclusive() ? Operator.WRAPPING_ADD : Operator.ADD;
    step.add(Stmt.initialise(counter, new Expr.Binary(add, now, one, false, counter.type(), span)));
    boolean entered = builder.isReachable();
    loops.put(count.label(), new OpenLoop(DISCARD));
    Stmt.Block pass = builder.block(count.body().span(), () -> into(DISCARD, count.body()));
    builder.append(new Stmt.Loop(count.label(), Optional.of(condition), pass, step, span), entered);
    builder.setReachable(entered);
  }

  private void jump(Term.Jump jump) {
    switch (jump) {
      case Term.Break leave -> {
        OpenLoop loop = requireNonNull(loops.get(leave.label()));
        into(loop.destination, leave.value());
        loop.left |= builder.isReachable();
        builder.emit(new Stmt.Break(leave.label(), leave.span()));
      }
      case Term.Continue next -> builder.emit(new Stmt.Continue(next.label(), next.span()));
      case Term.Return leave -> {
        into(new Destination.Result(), leave.value());
        builder.emit(new Stmt.Return(leave.span()));
      }
    }
  }

  private void effect(Term.Effect effect) {
    switch (effect) {
      case Term.Count count -> builder.scoped(count.span(), () -> count(count));
      case Term.Let let -> throw new CompilerBug("a `let` outside a block at " + let.span());
      case Term.Assign assign -> assign(assign);
      case Term.Drop drop -> {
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
  }

  private void assign(Term.Assign assign) {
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
}
