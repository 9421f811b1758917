package ail.cleanup;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.NewLocals;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Frees memory-only values before their scope ends: at the close of a branch whose sibling consumed
 * them, and through {@link TailCalls} before a tail call.
 */
final class EarlyFrees extends Rewriter {
  /** Past this many frees in the arms of one branch, one for each value after it is shorter. */
  private static final int MOST_FREES_IN_ARMS = 1_024;

  /** Where the values that some arm consumes are freed on the other paths. */
  private record Split(List<Place> inArms, List<Place> atJoin) {}

  private final TypeFacts facts;
  private final Liveness liveness;
  private final IdentityHashMap<Stmt.Branch, Split> splits = new IdentityHashMap<>();
  private final NewLocals newLocals;
  private final TailCalls tailCalls;

  private EarlyFrees(Function function, TypeFacts facts) {
    this.facts = facts;
    this.liveness = new Liveness(function, facts);
    this.newLocals = new NewLocals(function);
    this.tailCalls = new TailCalls(function, facts, liveness, newLocals);
  }

  static Function insert(Function function, TypeFacts facts) {
    EarlyFrees pass = new EarlyFrees(function, facts);
    Stmt.Block body = pass.block(function.body());
    return function.withBody(body, pass.newLocals.count());
  }

  @Override
  protected Expr expr(Expr expr) {
    return expr;
  }

  @Override
  protected Stmt.Block block(Stmt.Block block) {
    tailCalls.enter(block);
    Stmt.Block changed = super.block(block);
    tailCalls.leave(block);
    return changed;
  }

  /**
   * The branch-consume split. A drop of what turns out to be dead already is lowered to nothing.
   */
  @Override
  protected Stmt.Arm arm(Stmt.Branch branch, Stmt.Arm arm) {
    Stmt.Block body = block(arm.body());
    List<Stmt> frees = new ArrayList<>();
    for (Place place : split(branch).inArms()) {
      if (!arm.consumes().borrowed().contains(place.root()) && liveness.isLiveAfter(arm, place)) {
        frees.add(new Stmt.Drop(place, body.span().last()));
      }
    }
    if (!frees.isEmpty()) {
      // The arm's own locals go first, as their destructors may still borrow what is freed.
      frees.addAll(0, body.locals().isEmpty() ? body.statements() : List.of(body));
      body = Stmt.Block.of(List.of(), frees, body.span());
    }
    return new Stmt.Arm(arm.test(), body, arm.consumes());
  }

  /** The join follows each arm at once, so nobody can tell the two places apart. */
  private Split split(Stmt.Branch branch) {
    return splits.computeIfAbsent(
        branch,
        unused -> {
          List<Place> places = freeable(branch);
          if (places.size() < 2
              || (long) places.size() * branch.arms().size() <= MOST_FREES_IN_ARMS) {
            return new Split(places, List.of());
          }
          Set<Local> borrowed = new HashSet<>();
          branch.arms().forEach(arm -> borrowed.addAll(arm.consumes().borrowed()));
          return new Split(
              places.stream().filter(it -> borrowed.contains(it.root())).toList(),
              places.stream().filter(it -> !borrowed.contains(it.root())).toList());
        });
  }

  private List<Place> freeable(Stmt.Branch branch) {
    return branch.arms().stream()
        .flatMap(arm -> arm.consumes().consumed().stream())
        .distinct()
        .filter(place -> facts.isMemoryOnly(place.type()) && facts.needsDrop(place.type()))
        .sorted(Comparator.comparingInt((Place place) -> place.root().id()).reversed())
        .toList();
  }

  @Override
  protected void statement(Stmt statement, List<Stmt> out) {
    if (!out.isEmpty() && out.getLast() instanceof Stmt.Repeat) {
      return;
    }
    if (statement instanceof Stmt.TailCall call) {
      tailCalls.rewrite(call, out);
    } else {
      super.statement(statement, out);
    }
    if (statement instanceof Stmt.Branch branch) {
      split(branch).atJoin().forEach(place -> out.add(new Stmt.Drop(place, branch.span().last())));
    }
  }
}
