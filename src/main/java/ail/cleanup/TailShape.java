package ail.cleanup;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Stmt;
import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The value of a tail call, seen as the call and the constructor around it, if there is one.
 *
 * @param call absent if no field of the constructor counts as being in tail position
 * @param position where the call stands among the constructor's values
 */
record TailShape(Optional<Expr> call, Optional<Expr.Build> cell, int position, FnKey caller) {
  static TailShape of(Expr value, FnKey caller) {
    if (!(value instanceof Expr.Build build)) {
      return new TailShape(Optional.of(value), Optional.empty(), 0, caller);
    }
    int last = build.values().size() - 1;
    while (last >= 0 && isLiteralOrVariable(build.values().get(last))) {
      last--;
    }
    boolean found =
        last >= 0 && build.type().isBoxed() && isCallOf(build.values().get(last), caller);
    return new TailShape(
        found ? Optional.of(build.values().get(last)) : Optional.empty(),
        Optional.of(build),
        last,
        caller);
  }

  private static boolean isLiteralOrVariable(Expr value) {
    return switch (value) {
      case Expr.Const ignored -> true;
      case Expr.Build build -> build.values().isEmpty();
      case Expr.Copy copy -> copy.place().operands().isEmpty();
      case Expr.Move ignored -> true;
      default -> false;
    };
  }

  private static boolean isCallOf(Expr value, FnKey function) {
    return value instanceof Expr.Call call && FnKey.of(call.callee()).equals(function);
  }

  boolean isTailCall() {
    return call.isPresent();
  }

  boolean callsItself() {
    return isCallOf(call.orElseThrow(), caller);
  }

  /** Changes the arguments of the call and the other fields of the constructor, left to right. */
  TailShape mapOperands(UnaryOperator<Expr> change) {
    if (cell.isEmpty()) {
      return new TailShape(Optional.of(changedCall(change)), cell, position, caller);
    }
    List<Expr> values = new ArrayList<>();
    for (Expr value : cell.get().values()) {
      values.add(values.size() == position ? changedCall(change) : change.apply(value));
    }
    return new TailShape(
        Optional.of(values.get(position)),
        Optional.of(cell.get().withValues(values)),
        position,
        caller);
  }

  private Expr changedCall(UnaryOperator<Expr> change) {
    Expr old = call.orElseThrow();
    List<Expr> operands = old.operands().stream().map(change).toList();
    return old instanceof Expr.Call direct
        ? new Expr.Call(direct.callee(), operands, false, old.type(), old.span())
        : new Expr.Invoke(
            operands.getFirst(), operands.subList(1, operands.size()), old.type(), old.span());
  }

  Expr asValue() {
    if (cell.isEmpty()) {
      return call.orElseThrow();
    }
    List<Expr> values = new ArrayList<>(cell.get().values());
    values.set(position, call.orElseThrow());
    return cell.get().withValues(values);
  }

  Stmt asRepeat(Span span) {
    return new Stmt.Repeat(call.orElseThrow().operands(), cell.map(this::link), List.of(), span);
  }

  private Stmt.Link link(Expr.Build build) {
    List<Expr> values = new ArrayList<>(build.values());
    List<Integer> indexes = new ArrayList<>(build.indexes());
    values.remove(position);
    int hole = indexes.remove(/* index */ position);
    return new Stmt.Link(
        new Expr.Build(
            build.variant(), values, indexes, Optional.empty(), build.type(), build.span()),
        hole);
  }
}
