package ail.opt;

import ail.mir.Expr;
import ail.mir.Stmt;
import ail.types.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * What becomes of one spare cell on each path. It is worked out backwards: a cell is wanted where a
 * constructor or a call ahead can take it, and is freed on entering a block that reaches none.
 */
final class ReusePlan {
  private final Predicate<Expr> takesIt;
  private final ToIntFunction<Expr> saving;

  /** The loops that the cell waits through, for a constructor that follows them. */
  private final Set<Term.Label> waitsThrough = new HashSet<>();

  /** Whether only some ways out of a loop want the cell, which leaves no block to free it in. */
  private boolean isLostInALoop;

  private final List<Expr> users = new ArrayList<>();
  private final List<Stmt.Block> freeing = new ArrayList<>();

  /**
   * Plans for a cell that is there before some statements.
   *
   * @param saving says which is best, where one statement could use the cell in several ways
   */
  ReusePlan(List<Stmt> after, Predicate<Expr> takesIt, ToIntFunction<Expr> saving) {
    this.takesIt = takesIt;
    this.saving = saving;
    if (!isWantedBefore(after, false) || isLostInALoop) {
      users.clear();
    }
  }

  /** The constructors and calls that take the cell; no path has two of them. */
  List<Expr> users() {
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
      case Stmt.Jump jump -> leadsToAUser(jump);
      case Stmt.Block block -> isWantedBefore(block.statements(), wantedAfter);
      case Stmt.Branch branch -> isWantedByAnArm(branch, wantedAfter);
      case Stmt.Loop loop -> {
        if (wantedAfter) {
          waitThrough(loop);
        } else {
          isLostInALoop |= leavesForAUser(loop);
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

  private boolean leavesForAUser(Stmt.Loop loop) {
    List<Stmt> inside = new ArrayList<>();
    if (!waitsThrough.isEmpty()) {
      loop.body().forEach(inside::add);
    }
    return inside.stream().anyMatch(it -> it instanceof Stmt.Jump jump && leadsToAUser(jump));
  }

  private boolean leadsToAUser(Stmt.Jump jump) {
    return (jump instanceof Stmt.Break out && waitsThrough.contains(out.label()))
        || (jump instanceof Stmt.Continue on && waitsThrough.contains(on.label()));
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

  private boolean findsUser(Stmt statement) {
    List<Expr> candidates = new ArrayList<>();
    statement.operands().forEach(operand -> addCandidates(operand, candidates));
    candidates.stream().max(Comparator.comparingInt(saving)).ifPresent(users::add);
    return !candidates.isEmpty();
  }

  private void addCandidates(Expr expr, List<Expr> candidates) {
    if (takesIt.test(expr)) {
      candidates.add(expr);
    }
    if (!(expr instanceof Expr.Binary binary && binary.operator().isLogical())) {
      expr.operands().forEach(operand -> addCandidates(operand, candidates));
    }
  }
}
