package ail.effects;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The closures that a call of a function value may run. A value is traced back through variables
 * and parameters that never change; where that fails, any closure of its type may be meant.
 */
public final class Callees {
  private record Holder(FnKey function, Local local) {}

  private record Source(FnKey function, Expr value) {}

  private final Program program;
  private final Map<Type, List<Function>> byType = new HashMap<>();
  private final Map<Holder, List<Source>> sources = new HashMap<>();

  public Callees(Program program) {
    this.program = program;
    for (Function function : program.functions().values()) {
      if (function.closure().isPresent()) {
        Type type = signature(function.closure().get().type());
        byType.computeIfAbsent(type, unused -> new ArrayList<>()).add(function);
      }
      function.body().forEach(statement -> note(function, statement));
      function.body().forEachExpr(expr -> note(function, expr));
    }
  }

  private static Type signature(Type type) {
    Type.Fn function = type instanceof Type.ForeignFn pointer ? pointer.asBorrow() : (Type.Fn) type;
    return function.as(Type.Fn.Kind.OWNED);
  }

  private void note(Function function, Stmt statement) {
    if (statement instanceof Stmt.Assign assign
        && assign.target() instanceof Place.Var(Local local)) {
      add(new Holder(function.key(), local), new Source(function.key(), assign.value()));
    } else if (statement instanceof Stmt.Repeat repeat) {
      pass(function, repeat.arguments(), function);
    }
  }

  private void note(Function function, Expr expr) {
    if (expr instanceof Expr.Call call) {
      Optional.ofNullable(program.functions().get(FnKey.of(call.callee())))
          .ifPresent(callee -> pass(function, call.arguments(), callee));
    }
  }

  private void pass(Function caller, List<Expr> arguments, Function callee) {
    for (int i = 0; i < arguments.size(); i++) {
      add(
          new Holder(callee.key(), callee.parameters().get(i)),
          new Source(caller.key(), arguments.get(i)));
    }
  }

  private void add(Holder holder, Source source) {
    if (holder.local().type() instanceof Type.Fn) {
      sources.computeIfAbsent(holder, unused -> new ArrayList<>()).add(source);
    }
  }

  /** Every closure of a function type. */
  List<Function> ofType(Type type) {
    return byType.getOrDefault(signature(type), List.of());
  }

  public Set<FnKey> of(FnKey caller, Expr.Invoke call) {
    Set<FnKey> found = new LinkedHashSet<>();
    if (!trace(new Source(caller, call.callee()), found, new HashSet<>())) {
      ofType(call.callee().type()).forEach(closure -> found.add(closure.key()));
    }
    return found;
  }

  /** Adds the closures that a value may be; false if there may be others. */
  private boolean trace(Source source, Set<FnKey> found, Set<Holder> seen) {
    return switch (source.value()) {
      case Expr.Closure closure -> {
        found.add(closure.code());
        yield true;
      }
      case Expr.Cast cast -> trace(new Source(source.function(), cast.operand()), found, seen);
      case Expr.Access access -> {
        Holder holder = new Holder(source.function(), access.place().root());
        yield isTraceable(holder)
            && (!seen.add(holder)
                || requireNonNull(sources.get(holder)).stream()
                    .allMatch(it -> trace(it, found, seen)));
      }
      default -> false;
    };
  }

  private boolean isTraceable(Holder holder) {
    Local local = holder.local();
    boolean hasOtherCallers = holder.function().isClosure() || holder.function().def().isExported();
    return sources.containsKey(holder)
        && !local.mutable()
        && switch (local.kind()) {
          case PARAMETER -> !hasOtherCallers;
          case VARIABLE, TEMPORARY -> true;
          default -> false;
        };
  }
}
