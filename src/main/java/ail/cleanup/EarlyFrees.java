package ail.cleanup;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.source.Limits;
import ail.source.Span;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Frees memory-only values before their scope ends: at the close of a branch whose sibling consumed
 * them, and before a tail call. A call to itself that leaves nothing behind becomes a loop.
 */
final class EarlyFrees extends Rewriter {
  /** Past this many frees in the arms of one branch, one for each value after it is shorter. */
  private static final int MOST_FREES_IN_ARMS = 1_024;

  /** Where the values that some arm consumes are freed on the other paths. */
  private record Split(List<Place> inArms, List<Place> atJoin) {}

  private final Function function;
  private final TypeFacts facts;
  private final Liveness liveness;
  private final Set<Local> inScope = new HashSet<>();
  private final IdentityHashMap<Stmt.Branch, Split> splits = new IdentityHashMap<>();
  private int localCount;
  private long keepers;

  private EarlyFrees(Function function, TypeFacts facts) {
    this.function = function;
    this.facts = facts;
    this.liveness = new Liveness(function, facts);
    this.localCount = function.localCount();
  }

  static Function insert(Function function, TypeFacts facts) {
    EarlyFrees pass = new EarlyFrees(function, facts);
    Stmt.Block body = pass.block(function.body());
    return function.withBody(body, pass.localCount);
  }

  @Override
  protected Expr expr(Expr expr) {
    return expr;
  }

  @Override
  protected Stmt.Block block(Stmt.Block block) {
    long own = block.locals().stream().filter(it -> it.kind() == Local.Kind.KEEPER).count();
    keepers += own;
    inScope.addAll(block.locals());
    Stmt.Block changed = super.block(block);
    block.locals().forEach(inScope::remove);
    keepers -= own;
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
      tailCall(call, out);
    } else {
      super.statement(statement, out);
    }
    if (statement instanceof Stmt.Branch branch) {
      split(branch).atJoin().forEach(place -> out.add(new Stmt.Drop(place, branch.span().last())));
    }
  }

  private void tailCall(Stmt.TailCall tail, List<Stmt> out) {
    TailShape shape = TailShape.of(tail.value(), function.key());
    if (!shape.isTailCall()) {
      out.add(Stmt.initialise(function.result(), tail.value()));
      return;
    }
    Set<Local> kept = Set.copyOf(tail.borrowed());
    Status status = liveness.at(tail);
    List<Stmt> frees = new ArrayList<>();
    boolean somethingWaits =
        !kept.isEmpty() && (keepers > 0 || kept.stream().anyMatch(inScope::contains));
    for (MovePaths.Path path : liveRoots(status, shape.callsItself())) {
      Local local = path.place().root();
      List<Type> remains = remains(path, status);
      boolean borrowed = local.kind() == Local.Kind.KEEPER ? !kept.isEmpty() : kept.contains(local);
      if (borrowed || !remains.stream().allMatch(facts::isMemoryOnly)) {
        somethingWaits = true;
      } else if (!remains.isEmpty()) {
        frees.add(new Stmt.Drop(local.place(), tail.span()));
      }
    }
    List<Local> temporaries = new ArrayList<>();
    List<Stmt> statements = new ArrayList<>();
    if (!frees.isEmpty()) {
      shape = shape.mapOperands(operand -> evaluatedFirst(operand, kept, temporaries, statements));
    }
    statements.addAll(frees);
    boolean loops = shape.callsItself() && !somethingWaits;
    statements.add(
        loops ? shape.asRepeat(tail.span()) : Stmt.initialise(function.result(), shape.asValue()));
    out.addAll(
        temporaries.isEmpty()
            ? statements
            : List.of(Stmt.Block.of(temporaries, statements, tail.span())));
  }

  /**
   * The owners that may be live, newest first. Where there are very many, each of many exits would
   * repeat the whole list, so they are left to their scopes unless a loop depends on it.
   */
  private List<MovePaths.Path> liveRoots(Status status, boolean allAreNeeded) {
    List<MovePaths.Path> roots = new ArrayList<>();
    boolean areFew =
        status.visitLive(
            id -> {
              MovePaths.Path path = liveness.paths().get(id);
              if (path.parent().isEmpty()) {
                roots.add(path);
              }
              return allAreNeeded || roots.size() <= Limits.TAIL_CALL_FREES;
            });
    return areFew ? roots : List.of();
  }

  /** The types of what may still have to be destroyed of a path. */
  private List<Type> remains(MovePaths.Path path, Status status) {
    Type type = path.place().type();
    if (!status.mayBeLive(path) || !facts.needsDrop(type)) {
      return List.of();
    }
    if (!path.isSplit()) {
      return List.of(type);
    }
    List<Type> remains = new ArrayList<>();
    List<Type> fields = type.fieldTypes(0);
    for (int i = 0; i < fields.size(); i++) {
      List<Type> whole = facts.needsDrop(fields.get(i)) ? List.of(fields.get(i)) : List.of();
      remains.addAll(path.field(i).map(field -> remains(field, status)).orElse(whole));
    }
    return remains;
  }

  /** An operand that may read what is about to be freed is evaluated before that. */
  private Expr evaluatedFirst(
      Expr operand, Set<Local> kept, List<Local> temporaries, List<Stmt> statements) {
    boolean safe =
        switch (operand) {
          case Expr.Const ignored -> true;
          case Expr.Build build -> build.values().isEmpty();
          case Expr.Borrow(Place.Var(Local local), Type ignored, Span unused) ->
              kept.contains(local);
          case Expr.Move move when kept.contains(move.place().root()) -> true;
          case Expr.Access access ->
              access.place() instanceof Place.Var && !(access instanceof Expr.Is);
          default -> false;
        };
    if (safe) {
      return operand;
    }
    Local temporary = Local.temporary(localCount++, "temp", operand.type(), operand.span());
    temporaries.add(temporary);
    statements.add(Stmt.initialise(temporary, operand));
    return Expr.take(temporary.place(), operand.span());
  }
}
