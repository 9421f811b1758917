package ail.lower;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Keeps evaluation left to right. An operand stays inside its expression where nobody could tell
 * the difference, and otherwise moves into a temporary at the point where it was due.
 */
final class Sequence {
  /** A point in the innermost scope, at which statements and temporaries can still be inserted. */
  record Mark(int statements, int locals, boolean reachable) {}

  /** A place, and what was evaluated while it was held. */
  record Held(Place place, List<Expr> operands) {}

  private final Builder builder;
  private final TypeFacts facts;

  Sequence(Builder builder, TypeFacts facts) {
    this.builder = builder;
    this.facts = facts;
  }

  private Mark mark() {
    Builder.Scope scope = builder.scope();
    return new Mark(scope.statements.size(), scope.locals.size(), builder.isReachable());
  }

  List<Expr> operands(List<Supplier<Expr>> operands) {
    List<Expr> values = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    for (Supplier<Expr> operand : operands) {
      values.add(operand.get());
      marks.add(mark());
    }
    if (mayNeedOrder(values, marks)) {
      order(values, marks);
    }
    return values;
  }

  /** A constant that comes last, with no statement before it, cannot disturb the first operand. */
  private static boolean mayNeedOrder(List<Expr> values, List<Mark> marks) {
    if (values.size() == 2
        && values.getLast() instanceof Expr.Const
        && marks.getFirst().statements() == marks.getLast().statements()) {
      return false;
    }
    for (int i = 0; i + 1 < values.size(); i++) {
      if (!Interference.isInert(values.get(i))) {
        return true;
      }
    }
    return false;
  }

  private void order(List<Expr> values, List<Mark> marks) {
    List<Stmt> statements = builder.scope().statements;
    Interference inline = Interference.of(values.getLast(), facts);
    Interference hoisted = new Interference(facts);
    for (int i = values.size() - 2; i >= 0; i--) {
      for (int at = marks.get(i).statements(); at < marks.get(i + 1).statements(); at++) {
        hoisted.add(statements.get(at));
      }
      Expr value = values.get(i);
      if (Interference.isInert(value)) {
        continue;
      }
      Interference own = Interference.of(value, facts);
      if (own.mustPrecede(inline) || own.mustPrecede(hoisted) || own.competesWith(hoisted)) {
        values.set(i, storeAt(marks.get(i), value));
        hoisted.add(value);
      } else if (i > 0) {
        inline.add(value);
      }
    }
  }

  private Expr storeAt(Mark mark, Expr value) {
    Local temporary = builder.newTemporary(value.type(), value.span());
    builder.scope().locals.add(mark.locals(), temporary);
    if (mark.reachable()) {
      builder.scope().statements.add(mark.statements(), Stmt.initialise(temporary, value));
    }
    return Expr.take(temporary.place(), value.span());
  }

  /** Evaluates something now, unless that makes no difference. */
  Expr settle(Expr value) {
    return Interference.isInert(value)
        ? value
        : Expr.take(builder.store(value).place(), value.span());
  }

  /**
   * Evaluates the indexes of a base, or the arguments of a method, while the base is borrowed.
   *
   * @param callsAllowed false if the operands become part of a place
   */
  Held holding(Place base, Span span, boolean callsAllowed, List<Supplier<Expr>> operands) {
    Mark start = mark();
    List<Expr> values = operands(operands);
    Interference effects = new Interference(facts);
    values.forEach(effects::add);
    Interference own = Interference.of(Expr.shared(base, span), facts);
    boolean indexed = !base.operands().isEmpty();
    if ((effects.calls() && !callsAllowed) || (indexed && own.mustPrecede(effects))) {
      values.replaceAll(this::settle);
    }
    List<Stmt> statements = builder.scope().statements;
    if (statements.size() == start.statements()) {
      return new Held(base, values);
    }
    Interference between = new Interference(facts);
    statements.subList(start.statements(), statements.size()).forEach(between::add);
    Local pin = builder.declare(builder.create("pin", Type.unit(), Local.Kind.PIN, span));
    builder.emit(new Stmt.Unpin(pin, span));
    int before = statements.size();
    Place fixed =
        between.mayChangeVariables() ? withIndexes(base, index -> fixedAt(start, index)) : base;
    statements.add(start.statements() + statements.size() - before, new Stmt.Pin(pin, fixed, span));
    return new Held(fixed, values);
  }

  private Expr fixedAt(Mark mark, Expr index) {
    return Interference.isInert(index) ? index : storeAt(mark, index);
  }

  /** The same place, whatever happens to the variables in its indexes from here on. */
  Place fixed(Place place) {
    return withIndexes(place, this::settle);
  }

  private static Place withIndexes(Place place, UnaryOperator<Expr> change) {
    return switch (place) {
      case Place.Var local -> local;
      case Place.Field it ->
          new Place.Field(withIndexes(it.base(), change), it.variant(), it.index(), it.type());
      case Place.Follow it -> new Place.Follow(withIndexes(it.base(), change), it.type());
      case Place.Index it ->
          new Place.Index(
              withIndexes(it.base(), change),
              change.apply(it.index()),
              it.checked(),
              it.type(),
              it.span());
      case Place.Run it ->
          new Place.Run(
              withIndexes(it.base(), change),
              it.low().map(change),
              it.high().map(change),
              it.checked(),
              it.type(),
              it.span());
    };
  }

  /** Checks the indexes of a place that might otherwise never be read. */
  void checkIndexes(Place place, Span span) {
    if (!place.operands().isEmpty()) {
      Local pin = builder.declare(builder.create("pin", Type.unit(), Local.Kind.PIN, span));
      builder.emit(new Stmt.Pin(pin, place, span));
      builder.emit(new Stmt.Unpin(pin, span));
    }
  }
}
