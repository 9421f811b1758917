package ail.opt;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Rewriter;
import ail.mir.Spare;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.types.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps a cell that is opened for a later constructor of the same shape, which then stores only the
 * fields that change. A shared cell that every path would replace is copied as it is opened.
 */
final class CellReuse extends Rewriter {
  /** How far a cell looks ahead in its block, which keeps the search linear. */
  private static final int MOST_STATEMENTS = 64;

  private final Program program;
  private final Provenance provenance;
  private final IdentityHashMap<Stmt.Open, Spare> spares = new IdentityHashMap<>();
  private final IdentityHashMap<Expr.Build, Spare.Use> uses = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt.Block, List<Stmt>> frees = new IdentityHashMap<>();
  private int localCount;

  private CellReuse(Function function, Program program) {
    this.program = program;
    this.provenance = new Provenance(function);
    this.localCount = function.localCount();
  }

  static Function apply(Function function, Program program) {
    List<Stmt> all = new ArrayList<>();
    function.body().forEach(all::add);
    if (all.stream().noneMatch(it -> it instanceof Stmt.Open open && open.place().type().isBoxed())) {
      return function;
    }
    CellReuse pass = new CellReuse(function, program);
    Stmt.Block body = pass.block(function.body());
    return function.withBody(body, pass.localCount);
  }

  private boolean hasCell(Type type, int variant) {
    return type instanceof Type.Adt adt
        && adt.isBoxed()
        && !adt.fieldTypes(variant).isEmpty()
        && !program.packing().packsPayload(adt, variant);
  }

  @Override
  protected Stmt.Block block(Stmt.Block original) {
    List<Local> locals = new ArrayList<>(original.locals());
    List<Stmt> all = original.statements();
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) instanceof Stmt.Open open && hasCell(open.place().type(), open.variant())) {
        List<Stmt> after = all.subList(i + 1, Math.min(all.size(), i + MOST_STATEMENTS));
        plan(open, after).ifPresent(spare -> locals.add(spare.local()));
      }
    }
    Stmt.Block block = super.block(original);
    List<Stmt> statements = new ArrayList<>(frees.getOrDefault(original, List.of()));
    statements.addAll(block.statements());
    return new Stmt.Block(locals, block.flags(), statements, block.cleanup(), block.span());
  }

  private Optional<Spare> plan(Stmt.Open open, List<Stmt> after) {
    ReusePlan plan =
        new ReusePlan(
            open,
            after,
            provenance,
            build -> hasCell(build.type(), build.variant()) && !uses.containsKey(build));
    if (plan.users().isEmpty()) {
      return Optional.empty();
    }
    Type.Adt type = (Type.Adt) open.place().type();
    boolean alwaysRefilled =
        plan.freeing().isEmpty() && plan.users().stream().allMatch(it -> it.type().equals(type));
    Local local =
        new Local(localCount++, "spare", Type.unit(), Local.Kind.SPARE, false, false, open.span());
    Spare spare = new Spare(local, type, open.variant(), alwaysRefilled || !isCounted(type));
    spares.put(open, spare);
    for (Expr.Build user : plan.users()) {
      boolean suits = spare.suits((Type.Adt) user.type(), user.variant());
      uses.put(user, new Spare.Use(spare, suits ? provenance.unchanged(open, user) : Set.of()));
    }
    for (Stmt.Block block : plan.freeing()) {
      frees
          .computeIfAbsent(block, unused -> new ArrayList<>())
          .add(new Stmt.FreeSpare(spare, block.span()));
    }
    return Optional.of(spare);
  }

  private boolean isCounted(Type type) {
    return program.counted().contains(type);
  }

  @Override
  protected void statement(Stmt statement, List<Stmt> out) {
    Spare spare = statement instanceof Stmt.Open open ? spares.get(open) : null;
    if (spare == null) {
      super.statement(statement, out);
      return;
    }
    Stmt.Open open = (Stmt.Open) statement;
    if (spare.certain() && isCounted(spare.type())) {
      out.add(new Stmt.Unshare(open.place(), open.variant(), open.span()));
    }
    out.add(
        new Stmt.Open(open.place(), open.variant(), open.parts(), Optional.of(spare), open.span()));
  }

  @Override
  protected Expr expr(Expr original) {
    Expr expr = super.expr(original);
    Spare.Use use = original instanceof Expr.Build build ? uses.get(build) : null;
    return use == null ? expr : ((Expr.Build) expr).using(use);
  }
}
