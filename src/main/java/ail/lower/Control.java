package ail.lower;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.source.Span;
import ail.types.Term;
import ail.types.Type;
import java.util.List;
import java.util.Optional;

/** Sends the value of a term to its destination, through blocks and branches. */
final class Control {
  private final Lowering lowering;
  private final Builder builder;
  private final TailPositions tails;

  Control(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
    this.tails = new TailPositions(lowering);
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
              lowering.conditions.of(choice.condition()),
              choice.then().span(),
              () -> into(destination, choice.then()),
              choice.otherwise().span(),
              () -> into(destination, choice.otherwise()));
      case Term.Match match ->
          builder.scoped(match.span(), () -> lowering.matches.lower(match, destination));
      case Term.Loop loop -> lowering.loops.loop(destination, loop);
      case Term.Binary binary
          when destination instanceof Destination.Result && tails.endsInOwnCall(binary) ->
          into(destination, TailPositions.asChoice(binary));
      case Term.Call call
          when destination instanceof Destination.Result
              && call.type().isNever()
              && tails.endsInOwnCall(call) -> {
        deliver(destination, lowering.values.call(call, Type.Basic.NEVER));
        builder.emit(new Stmt.Unreachable(call.span()));
      }
      case Term.Diverge diverge -> {
        boolean isResult = diverge.type().isNever() && destination instanceof Destination.Result;
        into(isResult ? destination : Destination.DISCARD, diverge.operand());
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

  private boolean needsHolding(Term term) {
    Type type = term.type().resolved();
    return term instanceof Term.Fill || lowering.facts.needsDrop(type);
  }

  void deliver(Destination destination, Expr value) {
    Span span = value.span();
    switch (destination) {
      case Destination.Fresh(Local local) -> builder.emit(Stmt.initialise(local, value));
      case Destination.Result() ->
          builder.emit(
              tails.endsInCall(value)
                  ? new Stmt.TailCall(value, List.of(), span)
                  : Stmt.initialise(lowering.result(), value));
      case Destination.Discard() -> {
        if (!(value instanceof Expr.Build build && build.values().isEmpty())) {
          builder.emit(new Stmt.Eval(value, span));
        }
      }
    }
  }

  private void block(Destination destination, Term.Block block) {
    Builder.Scope scope = builder.scope();
    List<Term> statements = block.statements();
    for (int i = 0; i < statements.size(); i++) {
      Term statement = statements.get(i);
      boolean isLast = i + 1 == statements.size();
      Term next = isLast ? block.result() : statements.get(i + 1);
      Optional<Term> ending =
          tails.asEnding(statement, next, isLast && destination instanceof Destination.Result);
      if (ending.isPresent()) {
        into(destination, ending.get());
        return;
      }
      if (statement instanceof Term.Let let) {
        builder.scoped(let.span(), () -> lowering.lets.lower(let, scope));
      } else {
        builder.scoped(statement.span(), () -> into(Destination.DISCARD, statement));
      }
    }
    into(destination, block.result());
  }

  /** Evaluates the value of a {@code With} into a temporary, and gives the variable that place. */
  void name(Term.With with) {
    Local local = lowering.places.bind(with.variable(), Local.Kind.TEMPORARY);
    lowering.places.initialise(local, with.value(), builder.scope());
  }

  private void jump(Term.Jump jump) {
    switch (jump) {
      case Term.Break leave -> lowering.loops.breakOut(leave);
      case Term.Continue next -> builder.emit(new Stmt.Continue(next.label(), next.span()));
      case Term.Return leave -> {
        into(Destination.RESULT, leave.value());
        builder.emit(new Stmt.Return(leave.span()));
      }
    }
  }

  private void effect(Term.Effect effect) {
    switch (effect) {
      case Term.Count count -> builder.scoped(count.span(), () -> lowering.loops.count(count));
      case Term.Let let -> throw new CompilerBug("a `let` outside a block at " + let.span());
      case Term.Assign assign -> lowering.assignments.assign(assign);
      case Term.Drop drop -> lowering.assignments.drop(drop);
    }
  }
}
