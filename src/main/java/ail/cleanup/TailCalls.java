package ail.cleanup;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.NewLocals;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Limits;
import ail.source.Span;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Frees memory-only values before a tail call. A function's call of itself that then leaves nothing
 * behind becomes a loop.
 */
final class TailCalls {
  private final Function function;
  private final TypeFacts facts;
  private final Liveness liveness;
  private final NewLocals newLocals;
  private final Set<Local> inScope = new HashSet<>();
  private long keepers;

  TailCalls(Function function, TypeFacts facts, Liveness liveness, NewLocals newLocals) {
    this.function = function;
    this.facts = facts;
    this.liveness = liveness;
    this.newLocals = newLocals;
  }

  void enter(Stmt.Block block) {
    inScope.addAll(block.locals());
    keepers += keepersOf(block);
  }

  void leave(Stmt.Block block) {
    block.locals().forEach(inScope::remove);
    keepers -= keepersOf(block);
  }

  private static long keepersOf(Stmt.Block block) {
    return block.locals().stream().filter(it -> it.kind() == Local.Kind.KEEPER).count();
  }

  /** Adds what replaces a tail call. */
  void rewrite(Stmt.TailCall tail, List<Stmt> out) {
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
    Local temporary =
        newLocals.create(Local.ANONYMOUS, operand.type(), Local.Kind.TEMPORARY, operand.span());
    temporaries.add(temporary);
    statements.add(Stmt.initialise(temporary, operand));
    return Expr.take(temporary.place(), operand.span());
  }
}
