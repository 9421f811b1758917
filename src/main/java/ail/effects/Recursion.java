package ail.effects;

import ail.effects.CallGraph.Edge;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Stmt;
import ail.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the cycles of calls that the entries of a program can reach. */
final class Recursion {
  private final CallGraph graph;
  private final Set<FnKey> finished = new HashSet<>();
  private final Map<FnKey, Integer> open = new HashMap<>();
  private final List<Edge> path = new ArrayList<>();
  private final Deque<FnKey> starts;
  private final Map<FnKey, List<Edge>> cycles = new LinkedHashMap<>();

  private Recursion(CallGraph graph) {
    this.graph = graph;
    this.starts = new ArrayDeque<>(graph.program.roots());
  }

  /** For each function that a cycle comes back to, one such cycle. */
  static Collection<List<Edge>> cycles(CallGraph graph) {
    Recursion search = new Recursion(graph);
    while (!search.starts.isEmpty()) {
      search.visit(search.starts.remove());
    }
    return search.cycles.values();
  }

  private void visit(FnKey function) {
    if (finished.contains(function)) {
      return;
    }
    open.put(function, path.size());
    for (Edge edge : graph.from(function)) {
      // Making a function value runs nothing, but C may call it later.
      if (edge.link() == CallGraph.Link.MAKES) {
        starts.add(edge.to());
        continue;
      }
      path.add(edge);
      Integer start = open.get(edge.to());
      if (start == null) {
        visit(edge.to());
      } else {
        cycles.putIfAbsent(edge.to(), List.copyOf(path.subList(start, path.size())));
      }
      path.removeLast();
    }
    open.remove(function);
    finished.add(function);
  }

  static Optional<CallGraph.Offence> deepDrop(CallGraph graph, Function function) {
    return Offences.firstStatement(
        function,
        "the recursive drop of a value that holds itself, other than directly in `data` fields",
        it -> it instanceof Stmt.Destroy drop && recurses(graph, drop));
  }

  /** Whether a drop recurses. Only along fields that are themselves {@code data} is it a loop. */
  static boolean recurses(CallGraph graph, Stmt.Destroy drop) {
    Predicate<Type> holdsItself =
        type ->
            !type.isBoxed()
                && graph.edges.partsOf(type).stream()
                    .anyMatch(part -> graph.edges.ownedBy(part).contains(type));
    return drop.possible()
        && graph.edges.ownedBy(drop.place().type()).stream().anyMatch(holdsItself);
  }
}
