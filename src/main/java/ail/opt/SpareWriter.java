package ail.opt;

import ail.mir.CellShape;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.NewLocals;
import ail.mir.Rewriter;
import ail.mir.Spare;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes the plans for one function's spare cells into its IR. */
final class SpareWriter extends Rewriter {
  /** What one constructor or call is given. */
  record Gift(Spare spare, Provenance.Contents contents) {}

  private final Set<Type> counted;
  private final Map<FnKey, CellShape> receivers;
  private final IdentityHashMap<Stmt.Open, Spare> spares = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Gift> gifts = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Spare.Use> uses = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt.Block, List<Stmt>> frees = new IdentityHashMap<>();
  private final Function function;
  private final List<Local> parameters;
  private final NewLocals newLocals;

  /** Takes the functions that are given a cell, which may be filled in until {@link #write}. */
  SpareWriter(Function function, Set<Type> counted, Map<FnKey, CellShape> receivers) {
    this.function = function;
    this.counted = counted;
    this.receivers = receivers;
    this.parameters = new ArrayList<>(function.parameters());
    this.newLocals = new NewLocals(function);
  }

  /** A shared cell that every path would replace is copied as it is opened. */
  void keep(CellPlans plans, CellPlans.Opened opened) {
    CellShape shape = opened.shape();
    boolean isCertain =
        !counted.contains(shape.type()) || plans.isAlwaysRefilled(shape, opened.plan());
    Spare.State state = isCertain ? Spare.State.OLD_CELL : Spare.State.PERHAPS_ABSENT;
    Spare spare = spare(shape, state, opened.open().span());
    spares.put(opened.open(), spare);
    give(new Gift(spare, plans.provenance.foundBy(opened.open())), opened.plan(), plans.provenance);
  }

  /** Takes, if the cell is always an old one, the parameters that equal some of its fields. */
  void receive(CellPlans plans, CellPlans.Wanted wanted, Optional<Map<Integer, Integer>> known) {
    Spare.State state = known.isPresent() ? Spare.State.OLD_CELL : Spare.State.BLANK;
    Spare spare = spare(wanted.shape(), state, function.span());
    parameters.add(spare.local());
    Provenance.Contents contents = plans.provenance.received(known.orElse(Map.of()));
    give(new Gift(spare, contents), wanted.plan(), plans.provenance);
  }

  Optional<Gift> giftTo(Expr.Call call) {
    return Optional.ofNullable(gifts.get(call));
  }

  private Spare spare(CellShape shape, Spare.State state, Span span) {
    Local local = newLocals.create("spare", Type.unit(), Local.Kind.SPARE, span);
    return new Spare(local, shape, state);
  }

  private void give(Gift gift, ReusePlan plan, Provenance provenance) {
    Spare spare = gift.spare();
    for (Expr user : plan.users()) {
      if (user instanceof Expr.Build build) {
        boolean isOld = spare.isOldCellFor(new CellShape((Type.Adt) build.type(), build.variant()));
        Set<Integer> kept = isOld ? provenance.unchanged(gift.contents(), build) : Set.of();
        uses.put(build, new Spare.Use(spare, kept));
      } else {
        gifts.put(user, gift);
      }
    }
    for (Stmt.Block block : plan.freeing()) {
      frees
          .computeIfAbsent(block, unused -> new ArrayList<>())
          .add(new Stmt.FreeSpare(spare, block.span()));
    }
  }

  Function write() {
    return new Function(
        function.key(),
        parameters,
        function.closure(),
        function.result(),
        block(function.body()),
        newLocals.count(),
        function.span());
  }

  @Override
  protected Stmt.Block block(Stmt.Block original) {
    Stmt.Block block = super.block(original);
    List<Local> locals = new ArrayList<>(block.locals());
    for (Stmt statement : block.statements()) {
      if (statement instanceof Stmt.Open open) {
        open.spare().ifPresent(spare -> locals.add(spare.local()));
      }
    }
    List<Stmt> statements = new ArrayList<>(frees.getOrDefault(original, List.of()));
    statements.addAll(block.statements());
    return new Stmt.Block(locals, block.flags(), statements, block.cleanup(), block.span());
  }

  @Override
  protected void statement(Stmt statement, List<Stmt> out) {
    Spare spare = statement instanceof Stmt.Open open ? spares.get(open) : null;
    if (spare == null) {
      super.statement(statement, out);
      return;
    }
    Stmt.Open open = (Stmt.Open) statement;
    if (spare.isCertain() && counted.contains(spare.shape().type())) {
      out.add(new Stmt.Unshare(open.place(), open.variant(), open.span()));
    }
    out.add(
        new Stmt.Open(open.place(), open.variant(), open.parts(), Optional.of(spare), open.span()));
  }

  @Override
  protected Expr expr(Expr original) {
    Expr expr = super.expr(original);
    Spare.Use use = uses.get(original);
    if (use != null) {
      return ((Expr.Build) expr).using(use);
    }
    CellShape shape =
        expr instanceof Expr.Call call ? receivers.get(FnKey.of(call.callee())) : null;
    if (shape == null) {
      return expr;
    }
    Expr.Call call = (Expr.Call) expr;
    Optional<Spare> spare = giftTo((Expr.Call) original).map(Gift::spare);
    List<Expr> arguments = new ArrayList<>(call.arguments());
    arguments.add(new Expr.Memory(shape, spare, call.span()));
    return new Expr.Call(call.callee(), arguments, call.lateReceiver(), call.type(), call.span());
  }
}
