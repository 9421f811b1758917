package ail.ownership;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps apart what each part of a tuple holds, where the tuple is built whole in a local. */
final class BuiltTuples {
  private final ClaimGraph graph;
  private final Set<Local> unchanging;
  private final Map<Local, List<Set<Claim.Carried>>> lastParts = new HashMap<>();

  BuiltTuples(Function function, TypeFacts facts, ClaimGraph graph) {
    this.graph = graph;
    this.unchanging = unchangingIn(function.body(), facts);
  }

  /** The temporaries that are only ever given a tuple expression, and never written to. */
  private static Set<Local> unchangingIn(Stmt.Block body, TypeFacts facts) {
    Set<Local> built = new HashSet<>();
    Set<Local> changed = new HashSet<>();
    for (Stmt statement : body.allStatements()) {
      if (statement instanceof Stmt.Assign assign
          && assign.target().root().type() instanceof Type.Tuple tuple
          && facts.mayHoldBorrow(tuple)) {
        Local root = assign.target().root();
        if (assign.value() instanceof Expr.Build && !assign.replaces() && !root.isNamed()) {
          built.add(root);
        } else {
          changed.add(root);
        }
      }
    }
    if (built.isEmpty()) {
      return built;
    }
    for (Expr expr : body.allExprs()) {
      if (expr instanceof Expr.Borrow borrow
          && borrow.type().isExclusiveBorrow()
          && borrow.place().lastFollow().isEmpty()) {
        changed.add(borrow.place().root());
      }
    }
    built.removeAll(changed);
    return built;
  }

  void note(Local local, List<Set<Claim.Carried>> parts) {
    lastParts.put(local, parts);
    if (unchanging.contains(local)) {
      graph.noteParts(local, parts);
    }
  }

  /** What the parts held when the local was last given a tuple. */
  List<Set<Claim.Carried>> partsOf(Local local) {
    return lastParts.getOrDefault(local, List.of());
  }
}
