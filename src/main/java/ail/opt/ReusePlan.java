package ail.opt;

import ail.mir.Expr;
import ail.mir.Stmt;
import ail.types.Term;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What becomes of one opened cell on each path. It is worked out backwards: a cell is wanted where
 * a constructor ahead can fill it, and is freed on entering a block from which none is reached.
 */
final class ReusePlan {
  private final Stmt.Open open;
  private final Provenance provenance;
  private final Predicate<Expr.Build> needsCell;

  /** The loops that the cell waits through, for a constructor that follows them. */
  private final Set<Term.Label> waitsThrough = new HashSet<>();

  private final List<Expr.Build> users = new ArrayList<>();
  private final List<Stmt.Block> freeing = new ArrayList<>();

  /** Takes the statements that follow the opening, in its block. */
  ReusePlan(
      Stmt.Open open, List<Stmt> after, Provenance provenance, Predicate<Expr.Build> needsCell) {
    this.open = open;
    this.provenance = provenance;
    this.needsCell = needsCell;
    isWantedBefore(after, false);
  }

  /** The constructors that fill the cell; no path has two of them. */
  List<Expr.Build> users() {
    return users;
  }

  /** The blocks that start by freeing it. */
  List<Stmt.Block> freeing() {
    return freeing;
  }

  private boolean isWantedBefore(List<Stmt> statements, boolean wantedAfter) {
    boolean wanted = wantedAfter;
    for (Stmt statement : statements.reversed()) {
      wanted = isWantedBefore(statement, wanted);
    }
    return wanted;
  }

  private boolean isWantedBefore(Stmt statement, boolean wantedAfter) {
    return switch (statement) {
      case Stmt.Simple simple -> wantedAfter || findsUser(simple);
      case Stmt.Repeat repeat -> findsUser(repeat);
      case Stmt.Break jump -> waitsThrough.contains(jump.label());
      case Stmt.Continue jump -> waitsThrough.contains(jump.label());
      case Stmt.Jump ignored -> false;
      case Stmt.Block block -> isWantedBefore(block.statements(), wantedAfter);
      case Stmt.Branch branch -> isWantedByAnArm(branch, wantedAfter);
      case Stmt.Loop loop -> {
        if (wantedAfter) {
          waitThrough(loop);
        }
        yield wantedAfter;
      }
    };
  }

  private boolean isWantedByAnArm(Stmt.Branch branch, boolean wantedAfter) {
    List<Stmt.Block> unwanting = new ArrayList<>();
    for (Stmt.Arm arm : branch.arms()) {
      if (!isWantedBefore(arm.body(), wantedAfter)) {
        unwanting.add(arm.body());
      }
    }
    boolean wanted = unwanting.size() < branch.arms().size();
    if (wanted) {
      unwanting.stream().filter(body -> !onlyTraps(body)).forEach(freeing::add);
    }
    return wanted;
  }

  private void waitThrough(Stmt.Loop loop) {
    waitsThrough.add(loop.label());
    if (!isWantedBefore(loop.body(), true)) {
      freeing.add(loop.body());
    }
  }

  private static boolean onlyTraps(Stmt.Block body) {
    List<Stmt> all = body.statements();
    return !all.isEmpty()
        && all.getLast() instanceof Stmt.Unreachable
        && all.subList(0, all.size() - 1).stream().allMatch(Stmt.Simple.class::isInstance);
  }

  /** Of a statement's constructors, takes the one that leaves the most fields as they are. */
  private boolean findsUser(Stmt statement) {
    List<Expr.Build> candidates = new ArrayList<>();
    statement.operands().forEach(operand -> addCandidates(operand, candidates));
    candidates.stream()
        .max(Comparator.comparingInt(build -> provenance.unchanged(open, build).size()))
        .ifPresent(users::add);
    return !candidates.isEmpty();
  }

  private void addCandidates(Expr expr, List<Expr.Build> candidates) {
    if (expr instanceof Expr.Build build && fits(build) && needsCell.test(build)) {
      candidates.add(build);
    }
    if (!(expr instanceof Expr.Binary binary && binary.operator().isLogical())) {
      expr.operands().forEach(operand -> addCandidates(operand, candidates));
    }
  }

  /** Cells of different instances may differ in size; the C compiler knows, and decides. */
  private boolean fits(Expr.Build build) {
    Type.Adt old = (Type.Adt) open.place().type();
    return build.type() instanceof Type.Adt wanted
        && old.def().equals(wanted.def())
        && (open.variant() == build.variant()
            || old.fieldTypes(open.variant()).equals(wanted.fieldTypes(build.variant())));
  }
}
