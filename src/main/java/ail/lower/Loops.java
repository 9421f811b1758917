package ail.lower;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Operator;
import ail.types.Term;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lowers loops, and the {@code break}s that give them their values. */
final class Loops {
  /** A loop that is being lowered. */
  private static final class OpenLoop {
    final Destination destination;
    boolean left;

    OpenLoop(Destination destination) {
      this.destination = destination;
    }
  }

  private final Lowering lowering;
  private final Builder builder;
  private final Map<Term.Label, OpenLoop> loops = new HashMap<>();

  Loops(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  void loop(Destination destination, Term.Loop loop) {
    boolean entered = builder.isReachable();
    Span span = loop.span();
    boolean givesNothing = loop.type().isUnit();
    OpenLoop open = new OpenLoop(givesNothing ? Destination.DISCARD : destination);
    loops.put(loop.label(), open);
    Builder.Scope pass = builder.open(loop.body().span());
    Optional<Expr> condition = loop.condition().map(lowering.conditions::of);
    open.left |= condition.isPresent();
    if (condition.isPresent() && !pass.statements.isEmpty()) {
      Expr fails = new Expr.Not(condition.get(), Type.Basic.BOOL, condition.get().span());
      builder.branch(
          fails, span, () -> builder.emit(new Stmt.Break(loop.label(), span)), span, () -> {});
      condition = Optional.empty();
    }
    lowering.control.into(Destination.DISCARD, loop.body());
    builder.append(
        new Stmt.Loop(loop.label(), condition, builder.close(), List.of(), span), entered);
    builder.setReachable(entered && open.left);
    if (givesNothing) {
      lowering.control.deliver(destination, Expr.unit(span));
    }
  }

  void count(Term.Count count) {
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
    loops.put(count.label(), new OpenLoop(Destination.DISCARD));
    Stmt.Block pass =
        builder.block(
            count.body().span(), () -> lowering.control.into(Destination.DISCARD, count.body()));
    builder.append(new Stmt.Loop(count.label(), Optional.of(condition), pass, step, span), entered);
    builder.setReachable(entered);
  }

  void breakOut(Term.Break leave) {
    OpenLoop loop = requireNonNull(loops.get(leave.label()));
    lowering.control.into(loop.destination, leave.value());
    loop.left |= builder.isReachable();
    builder.emit(new Stmt.Break(leave.label(), leave.span()));
  }
}
