package ail.c.prepare;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.source.Span;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes out of the IR what only the checks needed, and a reader of the C does not: temporaries that
 * hold an address or pass a value on, and calls of the library that only read a length.
 */
public final class Tidy extends Rewriter {
  private final Program program;
  private final Map<Local, Expr> aliases = new HashMap<>();
  private final Map<Local, Integer> assignments = new HashMap<>();
  private final Map<Local, Integer> uses = new HashMap<>();
  private final Set<Local> needStorage = new HashSet<>();

  private Tidy(Program program, Function function) {
    this.program = program;
    function.body().forEach(this::note);
    function
        .body()
        .forEachExpr(
            expr -> {
              if (expr instanceof Expr.Access access) {
                uses.merge(access.place().root(), 1, Integer::sum);
              }
              if (expr instanceof Expr.Borrow(Place.Var(Local local), Type ignored, Span unused)
                  && local.type().isBorrow()) {
                needStorage.add(local);
              }
            });
  }

  public static Function apply(Function function, Program program) {
    Function tidy = new Tidy(program, function).function(function);
    return function.key().def().isLibrary() ? new Foreknown(program.facts()).function(tidy) : tidy;
  }

  private void note(Stmt statement) {
    if (statement
        instanceof Stmt.Assign(Place.Var(Local local), Expr value, boolean ignored, Span unused)) {
      assignments.merge(local, 1, Integer::sum);
    } else if (statement instanceof Stmt.Block block) {
      block.flags().forEach(flag -> needStorage.add(flag.owner().root()));
    }
  }

  @Override
  protected Stmt.Block block(Stmt.Block block) {
    Set<Local> own = new HashSet<>(block.locals());
    List<Stmt> kept = new ArrayList<>();
    for (Stmt statement : block.statements()) {
      if (statement
              instanceof
              Stmt.Assign(Place.Var(Local local), Expr value, boolean ignored, Span unused)
          && own.contains(local)
          && isPlainTemporary(local)
          && (isFixedAddress(value) || passesOn(value, own))) {
        aliases.put(local, value);
      } else if (!kept.isEmpty() && storesLast(statement, kept.getLast())) {
        Stmt.Assign store = (Stmt.Assign) statement;
        Expr value = ((Stmt.Assign) kept.removeLast()).value();
        kept.add(new Stmt.Assign(store.target(), value, store.replaces(), store.span()));
      } else {
        kept.add(statement);
      }
    }
    List<Local> locals = block.locals().stream().filter(it -> !aliases.containsKey(it)).toList();
    return super.block(new Stmt.Block(locals, block.flags(), kept, block.cleanup(), block.span()));
  }

  /**
   * Whether a statement only stores what the one before put aside, where the order cannot be seen.
   */
  private boolean storesLast(Stmt statement, Stmt before) {
    return statement instanceof Stmt.Assign store
        && before
            instanceof Stmt.Assign(Place.Var(Local local), Expr value, boolean ignored, Span unused)
        && local.isAnonymous()
        && isPlainTemporary(local)
        && uses.getOrDefault(local, 0) == 1
        && (store.value() instanceof Expr.Copy || store.value() instanceof Expr.Move)
        && ((Expr.Access) store.value()).place().equals(local.place())
        && !(value instanceof Expr.Fill)
        && (isFixed(store.target())
            || (onlyReads(value) && store.target().operands().stream().allMatch(Tidy::onlyReads)));
  }

  /** Whether an expression can neither trap nor change anything. */
  private static boolean onlyReads(Expr expr) {
    boolean isQuiet =
        switch (expr) {
          case Expr.Const ignored -> true;
          case Expr.Cast ignored -> true;
          case Expr.Binary it ->
              !it.checked() || it.operator().isBitwise() || it.operator().isWrapping();
          case Expr.Copy it ->
              it.place().steps().stream()
                  .noneMatch(
                      step ->
                          step instanceof Place.Run
                              || (step instanceof Place.Index index && index.checked()));
          default -> false;
        };
    return isQuiet && expr.operands().stream().allMatch(Tidy::onlyReads);
  }

  private boolean isPlainTemporary(Local local) {
    return local.kind() == Local.Kind.TEMPORARY
        && !needStorage.contains(local)
        && assignments.getOrDefault(local, 0) == 1;
  }

  private boolean passesOn(Expr value, Set<Local> own) {
    return value instanceof Expr.Move(Place.Var(Local from), Span ignored)
        && own.contains(from)
        && isPlainTemporary(from);
  }

  private static boolean isFixedAddress(Expr value) {
    return value instanceof Expr.Borrow borrow
        && borrow.type() instanceof Type.Ref ref
        && !ref.isSliceBorrow()
        && isFixed(borrow.place());
  }

  private static boolean isFixed(Place place) {
    return switch (place) {
      case Place.Var ignored -> true;
      case Place.Field field -> field.liesInBase() && isFixed(field.base());
      case Place.Follow(Place.Var(Local pointer), Type ignored) ->
          !pointer.mutable() && pointer.kind() != Local.Kind.TEMPORARY;
      default -> false;
    };
  }

  @Override
  protected Place place(Place place) {
    if (place instanceof Place.Follow(Place.Var(Local local), Type ignored)
        && aliases.get(local) instanceof Expr.Borrow borrow) {
      return place(borrow.place());
    }
    if (place instanceof Place.Var(Local local) && aliases.get(local) instanceof Expr.Move move) {
      return place(move.place());
    }
    return super.place(place);
  }

  @Override
  protected Expr expr(Expr old) {
    if (old instanceof Expr.Access access
        && access.place() instanceof Place.Var(Local local)
        && aliases.get(local) instanceof Expr.Borrow borrow) {
      return expr(borrow);
    }
    Expr expr = super.expr(old);
    return expr instanceof Expr.Call call ? Accessors.inlined(call, program).orElse(expr) : expr;
  }
}
