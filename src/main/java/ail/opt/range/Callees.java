package ail.opt.range;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.types.Builtin;
import ail.types.FnRef;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the functions that the analysis looks into at each call, such as {@code len}, {@code min}
 * and {@code assert}: small ones with no loop, which write to nothing but their own locals.
 */
final class Callees {
  /** The most expressions that a call may run, with those of the calls inside it. */
  private static final int LARGEST = 64;

  private static final int OPAQUE = LARGEST + 1;

  private final Program program;
  private final Map<FnRef, Integer> sizes = new HashMap<>();
  private final IdentityHashMap<Function, Exposure> exposures = new IdentityHashMap<>();

  Callees(Program program) {
    this.program = program;
  }

  Optional<Function> transparent(Expr.Call call) {
    return isLeaf(call) || size(call.callee()) > LARGEST
        ? Optional.empty()
        : Optional.of(program.function(FnKey.of(call.callee())));
  }

  Exposure exposure(Function function) {
    return exposures.computeIfAbsent(function, Exposure::new);
  }

  /** Whether an expression, apart from its operands, may change what is exposed and then go on. */
  boolean mayWrite(Expr expr) {
    return size(expr) > LARGEST;
  }

  private boolean isLeaf(Expr.Call call) {
    return call.callee().def().builtin().filter(Builtin::isPlainValue).isPresent()
        || call.callee().def().result().isNever()
        || program.constants().containsKey(call.callee());
  }

  private int size(Expr expr) {
    return switch (expr) {
      case Expr.Call call -> isLeaf(call) ? 1 : size(call.callee());
      case Expr.Invoke ignored -> OPAQUE;
      default -> 1;
    };
  }

  private int size(FnRef callee) {
    // A function that is being measured is opaque, and so is all recursion.
    Integer known = sizes.putIfAbsent(callee, OPAQUE);
    if (known != null) {
      return known;
    }
    Function function = program.functions().get(FnKey.of(callee));
    boolean isAil = callee.def().builtin().isEmpty() && !callee.def().isForeign();
    int size = function != null && isAil ? measure(function) : OPAQUE;
    sizes.put(callee, size);
    return size;
  }

  private int measure(Function function) {
    if (!function.body().allStatements().stream().allMatch(Callees::isHarmless)) {
      return OPAQUE;
    }
    int total = 1;
    for (Expr expr : function.body().allExprs()) {
      total += expr.type().isExclusiveBorrow() ? OPAQUE : size(expr);
      if (total > LARGEST) {
        return OPAQUE;
      }
    }
    return total;
  }

  private static boolean isHarmless(Stmt statement) {
    return switch (statement) {
      case Stmt.Assign assign ->
          assign.target() instanceof Place.Var it && !isBorrowParameter(it.local());
      case Stmt.Eval ignored -> true;
      case Stmt.TailCall ignored -> true;
      case Stmt.Block ignored -> true;
      case Stmt.Branch ignored -> true;
      case Stmt.Return ignored -> true;
      case Stmt.Unreachable ignored -> true;
      default -> false;
    };
  }

  /** A parameter that is a borrow must stand for the caller's place throughout. */
  private static boolean isBorrowParameter(Local local) {
    return local.type().isBorrow() && local.kind() == Local.Kind.PARAMETER;
  }
}
