package ail.effects;

import ail.effects.CallGraph.Offence;
import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Platform;
import ail.syntax.Operator;
import ail.types.Builtin;
import ail.types.FnDef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds, in one function, the first operation of each kind that some code must not reach. */
final class Offences {
  private static final String ALLOCATION = "an allocation";

  private final CallGraph graph;
  private final Map<Type, Boolean> needsDouble = new HashMap<>();

  Offences(CallGraph graph) {
    this.graph = graph;
  }

  private static Optional<Offence> first(
      Function function, java.util.function.Function<Expr, Optional<String>> test) {
    for (Expr expr : function.body().allExprs()) {
      Optional<String> what = test.apply(expr);
      if (what.isPresent()) {
        return Optional.of(new Offence(what.get(), expr.span()));
      }
    }
    return Optional.empty();
  }

  private static Optional<Offence> first(Function function, String what, Predicate<Expr> test) {
    return first(function, expr -> test.test(expr) ? Optional.of(what) : Optional.empty());
  }

  static Optional<Offence> firstStatement(Function function, String what, Predicate<Stmt> test) {
    return function.body().allStatements().stream()
        .filter(test)
        .findFirst()
        .map(statement -> new Offence(what, statement.span()));
  }

  private static boolean calls(Expr expr, Predicate<FnDef> test) {
    return expr instanceof Expr.Call call && test.test(call.callee().def());
  }

  private static boolean isBuiltin(Expr expr, Predicate<Builtin> test) {
    return calls(expr, callee -> callee.builtin().filter(test).isPresent());
  }

  private static boolean isChangeable(Place place) {
    return place
        .root()
        .global()
        .filter(it -> it.def().isMutableStatic() || it.def().isForeign())
        .isPresent();
  }

  static Optional<Offence> impurity(Function function) {
    return first(function, Offences::impurity)
        .or(
            () ->
                firstStatement(
                    function,
                    "a `static var`",
                    it -> it instanceof Stmt.Assign assign && isChangeable(assign.target())));
  }

  private static Optional<String> impurity(Expr expr) {
    if (expr instanceof Expr.Access access && isChangeable(access.place())) {
      return Optional.of("a `static var`");
    }
    if (calls(expr, it -> it.isForeign() && !it.isLibrary() && !it.isConstant())
        || (expr instanceof Expr.Invoke call && call.callee().type() instanceof Type.ForeignFn)) {
      return Optional.of("a foreign call");
    }
    boolean acts =
        calls(expr, it -> it.isForeign() && !it.isPure())
            || isBuiltin(expr, Builtin::doesInputOrOutput);
    return acts ? Optional.of("input or output") : Optional.empty();
  }

  static Optional<Offence> allocation(Function function) {
    return first(function, ALLOCATION, Offences::allocates);
  }

  private static boolean allocates(Expr expr) {
    return isBuiltin(expr, Builtin::allocates)
        || calls(expr, it -> it.isLibrary() && it.has("allocates"))
        || (expr instanceof Expr.Build build
            && build.type().isBoxed()
            && !build.type().fieldTypes(build.variant()).isEmpty())
        || (expr instanceof Expr.Closure closure
            && closure.captures().isPresent()
            && !closure.type().isBorrow());
  }

  /** Anything that changes the allocator's state or a count of holders. */
  Optional<Offence> heapUse(Function function) {
    return allocation(function)
        .or(
            () ->
                first(
                    function,
                    "the freeing of memory",
                    it -> isBuiltin(it, Builtin.DEALLOCATE::equals)))
        .or(() -> first(function, "a reference count", it -> isBuiltin(it, Builtin.SHARE::equals)))
        .or(
            () ->
                firstStatement(
                    function, "the freeing or copying of a heap cell", this::touchesCell));
  }

  private boolean touchesCell(Stmt statement) {
    return switch (statement) {
      case Stmt.Open open -> open.place().type().isBoxed();
      case Stmt.Unshare it -> graph.program.counted().contains(it.place().type());
      case Stmt.Destroy it ->
          it.possible() && graph.edges.ownedBy(it.place().type()).stream().anyMatch(this::isCell);
      default -> false;
    };
  }

  private boolean isCell(Type type) {
    return type.isBoxed()
        || (type instanceof Type.Fn
            && graph.edges.partsOf(type).stream().anyMatch(captures -> !captures.isUnit()));
  }

  Optional<Offence> need(Platform.Feature feature, Function function) {
    return switch (feature) {
      case F64 -> first(function, "an `f64`", this::namesDouble);
      case MATH -> first(function, "a function of `math.h`", Offences::usesMath);
      case FILES ->
          first(function, "a call of the system", it -> calls(it, Offences::isSystemCall));
    };
  }

  private boolean namesDouble(Expr expr) {
    return needsDouble.computeIfAbsent(
        expr.type(), type -> TypeFacts.namedBy(List.of(type)).contains(Type.Real.F64));
  }

  private static boolean usesMath(Expr expr) {
    return calls(expr, it -> it.isLibrary() && it.header().equals(Optional.of("math.h")))
        || (expr instanceof Expr.Binary it
            && it.operator() == Operator.REMAINDER
            && it.type().isReal());
  }

  private static boolean isSystemCall(FnDef callee) {
    return callee.isLibrary()
        && callee.isForeign()
        && !callee.isPure()
        && !callee.has("freestanding");
  }
}
