package ail.verify;

import ail.mir.Expr;
import ail.mir.Flag;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.source.Span;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The smallest things whose life the verifier follows: owners, split into fields wherever the IR
 * treats a field on its own, and the views and borrows that depend on them.
 */
final class Leaves {
  /**
   * One followed thing.
   *
   * @param path the field indexes below its local; a last -1 is the local's own destructor
   * @param flags those that guard something done to it
   * @param dependants the views and borrows that end when it does
   */
  record Leaf(int id, Local local, List<Integer> path, List<Flag> flags, List<Leaf> dependants) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Leaf leaf && id == leaf.id;
    }

    @Override
    public int hashCode() {
      return id;
    }

    @Override
    public String toString() {
      return local.name() + path.stream().map(index -> "." + index).collect(Collectors.joining());
    }
  }

  private final TypeFacts facts;
  private final List<Leaf> all = new ArrayList<>();
  private final Map<Local, List<Leaf>> byLocal = new HashMap<>();
  private final Map<Local, Set<List<Integer>>> splits = new HashMap<>();
  private final Map<Flag, Set<Leaf>> byFlag = new HashMap<>();

  Leaves(Function function, TypeFacts facts) {
    this.facts = facts;
    List<Local> locals = new ArrayList<>(List.of(function.result()));
    Map<Local, List<Expr>> assigned = new HashMap<>();
    List<Stmt> statements = function.body().allStatements();
    for (Stmt statement : statements) {
      changedBy(statement).forEach(this::split);
      if (statement instanceof Stmt.Block block) {
        locals.addAll(block.locals());
      } else if (statement
          instanceof
          Stmt.Assign(Place.Var(Local local), Expr value, boolean ignored, Span unused)) {
        assigned.computeIfAbsent(local, key -> new ArrayList<>()).add(value);
      }
    }
    locals.forEach(local -> addLeaves(local, List.of(), local.type()));
    assigned.forEach(this::addBorrow);
    for (Stmt statement : statements) {
      if (statement instanceof Stmt.View view) {
        view.binders().forEach(this::addView);
      }
    }
    for (Stmt statement : statements) {
      if (statement instanceof Stmt.IfFlag guard) {
        addGuard(guard);
      }
    }
  }

  private void addView(Stmt.Part binder) {
    under(binder.source()).forEach(leaf -> leaf.dependants().addAll(of(binder.local())));
  }

  private void addGuard(Stmt.IfFlag guard) {
    for (Stmt inner : guard.allStatements()) {
      for (Place place : changedBy(inner)) {
        under(place).forEach(leaf -> relate(guard.flag(), leaf));
      }
    }
  }

  private static List<Place> changedBy(Stmt statement) {
    List<Place> places = new ArrayList<>();
    statement.operands().forEach(operand -> places.addAll(operand.moves()));
    switch (statement) {
      case Stmt.Assign assign -> places.add(assign.target());
      case Stmt.Destroy destroy -> places.add(destroy.place());
      case Stmt.Open open -> {
        places.add(open.place());
        open.parts().forEach(part -> places.add(part.local().place()));
      }
      default -> {}
    }
    return places;
  }

  /** The leading steps of a place that are fields of structs and tuples. */
  private static List<Integer> pathOf(Place place) {
    List<Integer> path = new ArrayList<>();
    for (Place.Step step : place.steps()) {
      if (!(step instanceof Place.Field field) || field.isPayload()) {
        break;
      }
      path.add(field.index());
    }
    return path;
  }

  /** Whether a place is a local or a field of one, rather than storage reached from there. */
  static boolean isDirect(Place place) {
    return pathOf(place).size() == place.steps().size();
  }

  private void split(Place place) {
    if (place instanceof Place.Step && isDirect(place) && facts.needsDrop(place.type())) {
      List<Integer> path = pathOf(place);
      for (int length = 0; length < path.size(); length++) {
        splits
            .computeIfAbsent(place.root(), unused -> new HashSet<>())
            .add(path.subList(0, length));
      }
    }
  }

  private void addLeaves(Local local, List<Integer> path, Type type) {
    if (!facts.needsDrop(type)) {
      return;
    }
    if (!splits.getOrDefault(local, Set.of()).contains(path)) {
      add(local, path);
      return;
    }
    if (Program.destructorOf(type).isPresent()) {
      add(local, extended(path, -1));
    }
    List<Type> fields = type.fieldTypes(0);
    for (int i = 0; i < fields.size(); i++) {
      addLeaves(local, extended(path, i), fields.get(i));
    }
  }

  private static List<Integer> extended(List<Integer> path, int index) {
    return Stream.concat(path.stream(), Stream.of(index)).toList();
  }

  private Leaf add(Local local, List<Integer> path) {
    Leaf leaf = new Leaf(all.size(), local, path, new ArrayList<>(), new ArrayList<>());
    all.add(leaf);
    byLocal.computeIfAbsent(local, unused -> new ArrayList<>()).add(leaf);
    return leaf;
  }

  /** A local that only ever borrows one owner must not be used once the owner is gone. */
  private void addBorrow(Local local, List<Expr> values) {
    if (values.size() == 1
        && local.kind() != Local.Kind.PARAMETER
        && !local.changeable()
        && values.getFirst() instanceof Expr.Borrow borrow
        && borrow.place().lastFollow().isEmpty()
        && !under(borrow.place()).isEmpty()) {
      Leaf leaf = add(local, List.of());
      under(borrow.place()).stream()
          .filter(owner -> facts.needsDrop(owner.local().type()))
          .forEach(owner -> owner.dependants().add(leaf));
    }
  }

  private void relate(Flag flag, Leaf leaf) {
    if (byFlag.computeIfAbsent(flag, unused -> new LinkedHashSet<>()).add(leaf)) {
      leaf.flags().add(flag);
      leaf.dependants().forEach(dependant -> relate(flag, dependant));
    }
  }

  List<Leaf> all() {
    return all;
  }

  List<Leaf> of(Local local) {
    return byLocal.getOrDefault(local, List.of());
  }

  Set<Leaf> guardedBy(Flag flag) {
    return byFlag.getOrDefault(flag, Set.of());
  }

  /** The leaves that lie in a place, or that it lies in. */
  List<Leaf> under(Place place) {
    List<Leaf> candidates = of(place.root());
    if (candidates.isEmpty() || place instanceof Place.Var) {
      return candidates;
    }
    List<Integer> path = pathOf(place);
    return candidates.stream().filter(leaf -> startAlike(leaf.path(), path)).toList();
  }

  private static boolean startAlike(List<Integer> a, List<Integer> b) {
    int shared = Math.min(a.size(), b.size());
    return a.subList(0, shared).equals(b.subList(0, shared));
  }
}
