package ail.ownership;

import ail.mir.Expr;
import ail.mir.Local;
import ail.ownership.ClaimGraph.Confinement;
import ail.types.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out, from the summary of its code, what a new closure holds and lets out. */
final class ClosureValues {
  private final ClaimGraph graph;
  private final Transfers transfers;
  private final BuiltTuples tuples;
  private final Lenders lenders;
  private final Borrows.Callees callees;

  ClosureValues(
      ClaimGraph graph,
      Transfers transfers,
      BuiltTuples tuples,
      Lenders lenders,
      Borrows.Callees callees) {
    this.graph = graph;
    this.transfers = transfers;
    this.tuples = tuples;
    this.lenders = lenders;
    this.callees = callees;
  }

  /** Adds to what the captures of a closure hold, to give what the closure does. */
  void make(Expr.Closure closure, Set<Claim.Carried> held, Holdings state) {
    if (closure.captures().orElse(null) instanceof Expr.Borrow captures) {
      confine(closure, captures.place().root(), state);
    }
    if (!closure.type().isBorrow()) {
      // An owned closure fits in any storage that has a function, whatever it has captured.
      held.addAll(graph.insidesOf(held));
    }
    if (lends(closure)) {
      held.add(Claim.Given.LENDER);
    }
  }

  /** What a closure never returns, stores or writes to cannot be taken from it by its callers. */
  private void confine(Expr.Closure closure, Local captures, Holdings state) {
    Summary summary = callees.of(closure.code());
    int first = ((Type.Fn) closure.type()).parameters().size();
    List<Set<Claim.Carried>> parts = tuples.partsOf(captures);
    Map<Claim.Carried, Confinement> confined = new HashMap<>();
    for (int i = 0; i < parts.size(); i++) {
      Set<Claim.Carried> claims = parts.get(i);
      Set<Summary.Source> written = summary.writtenThrough(first + i);
      if (!written.isEmpty()) {
        // Nothing else can touch the captures meanwhile, so what it rearranges may be done now.
        Set<Claim.Carried> moved = graph.behind(claims, state);
        for (Summary.Source source : written) {
          if (source.parameter() >= first) {
            Set<Claim.Carried> capture = parts.get(source.parameter() - first);
            moved.addAll(source.held() ? graph.behind(capture, state) : capture);
          }
        }
        transfers.moveAbout(
            graph.closure(moved, state), claims, captures.type().fieldTypes(0).get(i), state);
      }
      Confinement kept = confinementOf(first + i, summary);
      claims.forEach(claim -> confined.merge(claim, kept, (a, b) -> a.compareTo(b) < 0 ? a : b));
    }
    graph.confine(captures, confined);
  }

  private static Confinement confinementOf(int capture, Summary summary) {
    if (summary.handsOn(new Summary.Source(capture, false))) {
      return Confinement.FREE;
    }
    if (summary.writtenThrough(capture).stream().anyMatch(it -> it.parameter() != capture)) {
      return Confinement.WRITTEN_THROUGH;
    }
    return summary.handsOn(new Summary.Source(capture, true))
        ? Confinement.ITSELF
        : Confinement.WITH_ALL_BEHIND_IT;
  }

  private boolean lends(Expr.Closure closure) {
    int parameters = ((Type.Fn) closure.type()).parameters().size();
    if (!lenders.isLender(closure.type())) {
      return false;
    }
    Summary summary = callees.of(closure.code());
    return summary.handsOn(Summary.Source.LENDER)
        || summary.result().stream().anyMatch(it -> !it.held() && it.parameter() < parameters);
  }
}
