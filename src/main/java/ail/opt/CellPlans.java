package ail.opt;

import ail.mir.CellShape;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Stmt;
import ail.mono.Packing;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Pairs the cells that one function opens, or could be given, with those that it needs. */
final class CellPlans {
  /** A cell that a pattern takes apart. */
  record Opened(Stmt.Open open, CellShape shape, ReusePlan plan) {}

  /** A cell that the function needs on every path, and so could have from its caller. */
  record Wanted(CellShape shape, ReusePlan plan) {}

  /** How far a cell looks ahead in its block, which keeps the search linear. */
  private static final int MOST_STATEMENTS = 64;

  private final Function function;
  final Provenance provenance;
  final List<Opened> opened = new ArrayList<>();
  private final Packing packing;
  private final Map<FnKey, Wanted> callees;
  private final Set<Expr> served = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Takes what is wanted by the functions that have been planned so far. */
  CellPlans(Function function, Packing packing, Map<FnKey, Wanted> callees) {
    this.function = function;
    this.provenance = new Provenance(function);
    this.packing = packing;
    this.callees = callees;
    function.body().forEach(this::planOpenings);
  }

  private Optional<CellShape> cellOf(Type type, int variant) {
    return type instanceof Type.Adt adt
            && adt.isBoxed()
            && !adt.fieldTypes(variant).isEmpty()
            && !packing.packsPayload(adt, variant)
        ? Optional.of(new CellShape(adt, variant))
        : Optional.empty();
  }

  /** The cell that a constructor or a call can take. */
  private Optional<CellShape> takenBy(Expr expr) {
    return switch (expr) {
      case Expr.Build build -> cellOf(build.type(), build.variant());
      case Expr.Call call ->
          Optional.ofNullable(callees.get(FnKey.of(call.callee()))).map(Wanted::shape);
      default -> Optional.empty();
    };
  }

  private Optional<CellShape> stillNeededBy(Expr expr) {
    return takenBy(expr).filter(unused -> !served.contains(expr));
  }

  private ReusePlan plan(CellShape spare, List<Stmt> after, ToIntFunction<Expr> saving) {
    return new ReusePlan(
        after, expr -> stillNeededBy(expr).filter(spare::mayHold).isPresent(), saving);
  }

  private void planOpenings(Stmt statement) {
    List<Stmt> all = statement instanceof Stmt.Block block ? block.statements() : List.of();
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) instanceof Stmt.Open open) {
        List<Stmt> after = all.subList(i + 1, Math.min(all.size(), i + MOST_STATEMENTS));
        cellOf(open.place().type(), open.variant()).ifPresent(it -> planOpening(open, it, after));
      }
    }
  }

  private void planOpening(Stmt.Open open, CellShape shape, List<Stmt> after) {
    Provenance.Contents contents = provenance.foundBy(open);
    ReusePlan plan =
        plan(
            shape,
            after,
            user ->
                user instanceof Expr.Build build
                    ? provenance.unchanged(contents, build).size()
                    : provenance.operandOfField(contents, user).size());
    if (!plan.users().isEmpty()) {
      served.addAll(plan.users());
      opened.add(new Opened(open, shape, plan));
    }
  }

  /** A cell of the result's type that every path would otherwise allocate. */
  Optional<Wanted> wanted() {
    List<CellShape> needed = new ArrayList<>();
    function.body().forEachExpr(expr -> stillNeededBy(expr).ifPresent(needed::add));
    return needed.stream()
        .filter(shape -> shape.type().equals(function.result().type()))
        .findFirst()
        .map(it -> new Wanted(it, plan(it, function.body().statements(), provenance::parametersIn)))
        .filter(it -> isAlwaysRefilled(it.shape(), it.plan()));
  }

  boolean isAlwaysRefilled(CellShape shape, ReusePlan plan) {
    return !plan.users().isEmpty()
        && plan.freeing().isEmpty()
        && plan.users().stream()
            .allMatch(user -> takenBy(user).filter(shape::isLaidOutAs).isPresent());
  }
}
