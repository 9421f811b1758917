package ail.c;

import ail.c.model.CStmt;
import ail.c.render.Origins;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Gives an {@code if} its shape. A test that needs statements cannot follow {@code else if}, so a
 * chain of them, flat in the source, nests a block for each. As C99 promises only 127 levels, the
 * arms of a long chain jump over the rest of it instead.
 */
final class Choices {
  private static final int MOST_NESTED = 16;

  private final Variables variables;
  private final Exits exits;
  private final Origins origins;

  /** How deep the chain that a statement starts is nested. */
  private final IdentityHashMap<CStmt, Integer> depths = new IdentityHashMap<>();

  Choices(Variables variables, Exits exits, Origins origins) {
    this.variables = variables;
    this.exits = exits;
    this.origins = origins;
  }

  void write(List<CStmt.Clause> clauses, List<CStmt> otherwise) {
    int below = otherwise.stream().mapToInt(it -> depths.getOrDefault(it, 0)).max().orElse(0);
    CStmt.Clause first = clauses.getFirst();
    if (otherwise.isEmpty()) {
      emit(new CStmt.If(clauses, otherwise), 0);
    } else if (below >= MOST_NESTED) {
      writeFlat(clauses, otherwise);
    } else if (clauses.size() == 1 && first.body().isEmpty()) {
      CStmt.Clause inverse =
          origins.inherit(new CStmt.Clause(first.test().not(), otherwise), first);
      emit(new CStmt.If(List.of(inverse), List.of()), below + 1);
    } else if (otherwise.size() == 1 && otherwise.getFirst() instanceof CStmt.If chain) {
      List<CStmt.Clause> all = new ArrayList<>(clauses);
      all.addAll(chain.clauses());
      emit(new CStmt.If(all, chain.otherwise()), below);
    } else {
      emit(new CStmt.If(clauses, otherwise), below + 1);
    }
  }

  private void emit(CStmt statement, int depth) {
    depths.put(statement, depth);
    variables.emit(statement);
  }

  private void writeFlat(List<CStmt.Clause> clauses, List<CStmt> otherwise) {
    List<CStmt> rest = new ArrayList<>(otherwise);
    // The whole chain shares one label, unless something has to be destroyed between its ends.
    boolean isShared = rest.getLast() instanceof CStmt.Label label && label.empty();
    String end = isShared ? ((CStmt.Label) rest.removeLast()).name() : exits.freshLabel("chosen");
    List<CStmt.Clause> goingOn = clauses.stream().filter(Choices::goesOn).toList();
    goingOn.forEach(clause -> clause.body().add(new CStmt.Goto(end)));
    variables.emit(new CStmt.If(clauses, List.of()));
    emit(new CStmt.Unbraced(rest), MOST_NESTED);
    if (isShared || !goingOn.isEmpty()) {
      variables.emit(new CStmt.Label(end, true));
    }
  }

  private static boolean goesOn(CStmt.Clause clause) {
    return !CStmt.endInJump(clause.body());
  }
}
