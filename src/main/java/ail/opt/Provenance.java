package ail.opt;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Follows values from local to local, to see which fields go back to where they came from. */
final class Provenance {
  /** Two values are equal only if they are known to be the same. */
  private sealed interface Value {}

  private record Unknown(int number) implements Value {}

  private record FieldOf(Value whole, int variant, int index) implements Value {}

  /** What is known to be in the fields of a cell. */
  static final class Contents {
    private final Map<Integer, Value> fields = new TreeMap<>();
  }

  /** The locals that may change with no assignment to show it. */
  private final Set<Local> lent = new HashSet<>();

  private final Map<Type, Boolean> changeable = new HashMap<>();
  private final Map<Local, Value> values = new HashMap<>();
  private final List<Local> assigned = new ArrayList<>();
  private final IdentityHashMap<Stmt.Open, Value> opened = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, List<Value>> given = new IdentityHashMap<>();
  private final List<Value> parameters;
  private int unknowns;

  Provenance(Function function) {
    function.body().forEachExpr(this::noteLoan);
    this.parameters = function.parameters().stream().map(it -> valueOf(it.place())).toList();
    walk(function.body());
  }

  /** A cell as a pattern finds it. */
  Contents foundBy(Stmt.Open open) {
    Value whole = opened.getOrDefault(open, unknown());
    Contents contents = new Contents();
    for (int i = 0; i < open.place().type().fieldTypes(open.variant()).size(); i++) {
      contents.fields.put(i, new FieldOf(whole, open.variant(), i));
    }
    return contents;
  }

  /** A cell from the caller, given for some fields the parameter that has the same value. */
  Contents received(Map<Integer, Integer> parameterOfField) {
    Contents contents = new Contents();
    parameterOfField.forEach((field, it) -> contents.fields.put(field, parameters.get(it)));
    return contents;
  }

  /** For each field that a constructor or a call is also given, the operand that it is. */
  Map<Integer, Integer> operandOfField(Contents contents, Expr user) {
    List<Value> operands = given.getOrDefault(user, List.of());
    Map<Integer, Integer> found = new HashMap<>();
    contents.fields.forEach((field, value) -> found.put(field, operands.indexOf(value)));
    found.values().removeIf(position -> position < 0);
    return found;
  }

  /** The fields to which a constructor gives just what is in them. */
  Set<Integer> unchanged(Contents contents, Expr.Build build) {
    List<Value> fields = given.getOrDefault(build, List.of());
    Set<Integer> same = new HashSet<>();
    for (int i = 0; i < fields.size(); i++) {
      int index = build.indexes().get(i);
      if (fields.get(i).equals(contents.fields.get(index))) {
        same.add(index);
      }
    }
    return same;
  }

  /** How many operands of a constructor or a call are parameters, as they came. */
  int parametersIn(Expr user) {
    return (int) given.getOrDefault(user, List.of()).stream().filter(parameters::contains).count();
  }

  private void noteLoan(Expr expr) {
    if (expr instanceof Expr.Borrow borrow && borrow.type().isExclusiveBorrow()) {
      lent.add(borrow.place().root());
    }
  }

  private void walk(Stmt statement) {
    statement.operands().forEach(operand -> operand.forEach(this::noteOperands));
    switch (statement) {
      case Stmt.Block block -> {
        block.statements().forEach(this::walk);
        block.cleanup().forEach(this::forgetWrites);
      }
      case Stmt.Branch branch -> branch.arms().forEach(arm -> walkOnePath(arm.body()));
      case Stmt.Loop loop -> {
        forgetWrites(loop);
        walkOnePath(loop.body());
        forgetWrites(loop);
      }
      case Stmt.Assign it when it.target() instanceof Place.Var(Local local) ->
          set(local, valueOf(it.value()));
      case Stmt.Open open -> {
        opened.put(open, valueOf(open.place()));
        open.parts().forEach(part -> set(part.local(), valueOf(part.source())));
      }
      case Stmt.View view ->
          view.binders().forEach(part -> set(part.local(), valueOf(part.source())));
      default -> forgetWrites(statement);
    }
  }

  /** Walks a block that may not run, after which nothing is known of what it assigns. */
  private void walkOnePath(Stmt.Block block) {
    int before = assigned.size();
    walk(block);
    List<Local> own = assigned.subList(before, assigned.size());
    own.forEach(values::remove);
    own.clear();
  }

  private void forgetWrites(Stmt outer) {
    outer.forEach(
        statement -> {
          switch (statement) {
            case Stmt.Assign assign -> values.remove(assign.target().root());
            case Stmt.Unshare unshare -> values.remove(unshare.place().root());
            case Stmt.Open open -> open.parts().forEach(part -> values.remove(part.local()));
            case Stmt.View view -> view.binders().forEach(part -> values.remove(part.local()));
            default -> {}
          }
        });
  }

  private void noteOperands(Expr expr) {
    if ((expr instanceof Expr.Build || expr instanceof Expr.Call) && expr.type().isBoxed()) {
      given.put(expr, expr.operands().stream().map(this::valueOf).toList());
    }
  }

  private void set(Local local, Value value) {
    values.put(local, value);
    assigned.add(local);
  }

  private Value valueOf(Expr expr) {
    return expr instanceof Expr.Copy || expr instanceof Expr.Move
        ? valueOf(((Expr.Access) expr).place())
        : unknown();
  }

  private Value valueOf(Place place) {
    if (changeable.computeIfAbsent(place.type(), TypeFacts::holdsCell)) {
      return unknown();
    }
    return switch (place) {
      case Place.Var(Local local) when !lent.contains(local) ->
          values.computeIfAbsent(local, unused -> unknown());
      case Place.Field field -> new FieldOf(valueOf(field.base()), field.variant(), field.index());
      default -> unknown();
    };
  }

  private Value unknown() {
    return new Unknown(unknowns++);
  }
}
