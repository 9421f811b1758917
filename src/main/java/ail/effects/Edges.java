package ail.effects;

import ail.effects.CallGraph.Edge;
import ail.effects.CallGraph.Link;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Stmt;
import ail.mono.Constant;
import ail.mono.Program;
import ail.source.Span;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what a function leads to, once its drops are explicit. */
final class Edges {
  private final Program program;
  private final Callees callees;
  private final Map<Type, Set<Type>> owned = new HashMap<>();
  private final Map<FnRef, Set<FnKey>> named = new HashMap<>();

  Edges(Program program, Callees callees) {
    this.program = program;
    this.callees = callees;
  }

  List<Edge> from(Function function) {
    Search search = new Search(function.key());
    function.body().forEachExpr(search::expr);
    function.body().forEach(search::statement);
    return search.found;
  }

  private Set<FnKey> functionsIn(FnRef constant) {
    Constant value = program.constants().get(constant);
    return value == null ? Set.of() : named.computeIfAbsent(constant, unused -> value.functions());
  }

  /** What destroying a value destroys next. For a function value, any closure's captures. */
  List<Type> partsOf(Type type) {
    if (type instanceof Type.Fn && !type.isBorrow()) {
      return callees.ofType(type).stream()
          .flatMap(it -> it.closure().stream())
          .filter(Function.Captures::isOwned)
          .map(Function.Captures::tuple)
          .toList();
    }
    return TypeFacts.ownedParts(type);
  }

  /** A type, and all that destroying it may destroy. */
  Set<Type> ownedBy(Type type) {
    return owned.computeIfAbsent(type, unused -> TypeFacts.reachable(List.of(type), this::partsOf));
  }

  private final class Search {
    private final FnKey from;
    private final List<Edge> found = new ArrayList<>();

    Search(FnKey from) {
      this.from = from;
    }

    void expr(Expr expr) {
      Span span = expr.span();
      switch (expr) {
        case Expr.Call call when program.constants().containsKey(call.callee()) ->
            addNamed(call.callee(), span);
        case Expr.Call call -> add(FnKey.of(call.callee()), Link.CALLS, span);
        case Expr.Invoke call -> callees.of(from, call).forEach(to -> add(to, Link.MAY_CALL, span));
        case Expr.Access access ->
            access.place().root().global().ifPresent(global -> addNamed(global, span));
        case Expr.Closure closure -> {
          add(closure.code(), Link.MAKES, span);
          closure.captures().ifPresent(tuple -> addDestructors(tuple.type(), Link.MAKES, span));
        }
        default -> {}
      }
    }

    void statement(Stmt statement) {
      switch (statement) {
        case Stmt.Destroy it when it.possible() ->
            addDestructors(it.place().type(), Link.RUNS, it.span());
        case Stmt.Open it -> addClones(it.place().type(), it.span());
        case Stmt.Unshare it -> addClones(it.place().type(), it.span());
        default -> {}
      }
    }

    private void add(FnKey to, Link link, Span span) {
      found.add(new Edge(from, to, link, span));
    }

    private void addNamed(FnRef constant, Span span) {
      functionsIn(constant).forEach(to -> add(to, Link.MAKES, span));
    }

    /** Taking a shared cell apart clones its fields. */
    private void addClones(Type type, Span span) {
      if (program.counted().contains(type)) {
        TypeFacts.ownedParts(type).stream()
            .filter(part -> !TypeFacts.isCopy(part))
            .forEach(part -> add(FnKey.of(program.cloneOf(part)), Link.CALLS, span));
      }
    }

    private void addDestructors(Type type, Link link, Span span) {
      for (Type part : ownedBy(type)) {
        Optional<FnRef> destructor = Program.destructorOf(part);
        if (destructor.isPresent()) {
          boolean isCaptured = !TypeFacts.ownsAny(type, part::equals);
          add(FnKey.of(destructor.get()), isCaptured ? Link.MAY_CALL : link, span);
        }
      }
    }
  }
}
