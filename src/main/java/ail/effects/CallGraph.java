package ail.effects;

import ail.mir.FnKey;
import ail.mir.Function;
import ail.mono.Program;
import ail.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Who calls whom once drops are explicit, and the shortest way to an operation. */
final class CallGraph {
  /** How one function leads to another, with the words that tell the user of it. */
  enum Link {
    CALLS("calls"),
    /** A destructor. */
    RUNS("runs"),
    /** Names a function value, which someone else may call. */
    MAKES("makes"),
    /** Calls or destroys a function value. */
    MAY_CALL("may call");

    final String verb;

    Link(String verb) {
      this.verb = verb;
    }
  }

  record Edge(FnKey from, FnKey to, Link link, Span span) {}

  /** The calls that lead to an operation, and that operation. */
  record Chain(List<Edge> calls, FnKey last, Offence offence) {}

  /** An operation that is being looked for. */
  record Offence(String what, Span span) {}

  final Program program;
  final Edges edges;
  private final Map<FnKey, List<Edge>> callers = new HashMap<>();
  private final Map<FnKey, List<Edge>> outgoing = new HashMap<>();

  CallGraph(Program program) {
    this.program = program;
    this.edges = new Edges(program, new Callees(program));
    for (Function function : program.functions().values()) {
      List<Edge> own = edges.from(function);
      outgoing.put(function.key(), own);
      own.forEach(
          edge -> callers.computeIfAbsent(edge.to(), unused -> new ArrayList<>()).add(edge));
    }
  }

  List<Edge> from(FnKey function) {
    return outgoing.getOrDefault(function, List.of());
  }

  /** For each function that can reach an offence along some edges, the shortest chain that does. */
  Search search(
      java.util.function.Function<Function, Optional<Offence>> finder, Predicate<Edge> follows) {
    Search search = new Search();
    Deque<FnKey> pending = new ArrayDeque<>();
    for (Function function : program.functions().values()) {
      finder
          .apply(function)
          .ifPresent(
              offence -> {
                search.offences.put(function.key(), offence);
                pending.add(function.key());
              });
    }
    while (!pending.isEmpty()) {
      for (Edge edge : callers.getOrDefault(pending.remove(), List.of())) {
        if (follows.test(edge)
            && !search.offences.containsKey(edge.from())
            && search.next.putIfAbsent(edge.from(), edge) == null) {
          pending.add(edge.from());
        }
      }
    }
    return search;
  }

  /** The result of {@link #search}. */
  static final class Search {
    private final Map<FnKey, Offence> offences = new HashMap<>();
    private final Map<FnKey, Edge> next = new HashMap<>();

    Optional<Chain> from(FnKey start) {
      List<Edge> calls = new ArrayList<>();
      FnKey at = start;
      for (Edge edge = next.get(at); edge != null; edge = next.get(at)) {
        calls.add(edge);
        at = edge.to();
      }
      FnKey last = at;
      return Optional.ofNullable(offences.get(at)).map(offence -> new Chain(calls, last, offence));
    }
  }
}
