package ail.cleanup;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.NewLocals;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.source.Span;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Opening a shared cell clones its fields, so a borrow taken earlier still points at the originals.
 * Where such a borrow is used later, the arm holds on to the cell until it ends.
 */
final class KeptCells extends Rewriter {
  private final Program program;
  private final Map<Local, List<Local>> keepers = new HashMap<>();
  private final NewLocals newLocals;

  private KeptCells(Program program, NewLocals newLocals) {
    this.program = program;
    this.newLocals = newLocals;
  }

  static Function insert(Function function, Program program) {
    if (program.counted().isEmpty()) {
      return function;
    }
    KeptCells pass = new KeptCells(program, new NewLocals(function));
    Stmt.Block body = pass.block(function.body());
    return function.withBody(body, pass.newLocals.count());
  }

  @Override
  protected Expr expr(Expr expr) {
    return expr;
  }

  @Override
  protected Stmt.Block block(Stmt.Block original) {
    Stmt.Block block = super.block(original);
    List<Local> locals = new ArrayList<>();
    for (Local local : block.locals()) {
      locals.add(local);
      locals.addAll(keepers.getOrDefault(local, List.of()));
    }
    return Stmt.Block.of(locals, block.statements(), block.span());
  }

  @Override
  protected Stmt.Simple simple(Stmt.Simple statement) {
    if (!(statement instanceof Stmt.Unpack unpack)
        || unpack.borrowed().stream().noneMatch(this::isClonedAnew)) {
      return statement;
    }
    List<Stmt.Simple> steps = new ArrayList<>();
    for (Stmt.Simple step : unpack.steps()) {
      if (step instanceof Stmt.Open open && program.counted().contains(open.place().type())) {
        steps.add(keep(open, unpack.whole()));
      }
      steps.add(step);
    }
    return new Stmt.Unpack(
        unpack.whole(), unpack.scrutinee(), steps, unpack.borrowed(), unpack.span());
  }

  /** A shared {@code data} field stays the same cell, so borrows into that one are safe. */
  private boolean isClonedAnew(Local binder) {
    return !binder.type().isBoxed() && program.facts().holdsHeap(binder.type());
  }

  private Stmt.Simple keep(Stmt.Open open, Local whole) {
    Type type = open.place().type();
    Span span = open.span();
    Local keeper = newLocals.create("kept", type, Local.Kind.KEEPER, span);
    keepers.computeIfAbsent(whole, unused -> new ArrayList<>()).add(keeper);
    Expr share =
        new Expr.Call(
            program.cloneOf(type), List.of(Expr.shared(open.place(), span)), false, type, span);
    return Stmt.initialise(keeper, share);
  }
}
