package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.spelling.Names;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.types.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Threads jumps through cleanup blocks. Each scope has one such block, reached by a forward {@code
 * goto}; where it serves more than one way out, a {@code bool} says which one is being taken.
 */
final class Exits {
  /** Something that encloses the statement being written. */
  private sealed interface Enclosure {}

  private record Switch() implements Enclosure {}

  /** A scope with a cleanup block. */
  private static final class Scope implements Enclosure {
    final Set<Way> ways;
    final Way natural;
    final Set<Way> passing = new LinkedHashSet<>();
    String label = "";
    int jumps;

    Scope(Set<Way> ways, Way natural) {
      this.ways = ways;
      this.natural = natural;
    }

    boolean mustAsk(Way way) {
      return !way.equals(natural) && ways.size() > 1;
    }
  }

  private record Loop(Term.Label label, Variables.Frame body, Map<Way, String> labels)
      implements Enclosure {}

  private final Variables variables;
  private final Variables.Frame functionFrame;
  private final Supplier<CStmt> plainReturn;
  private final Names labels = new Names();
  private final Deque<Enclosure> enclosing = new ArrayDeque<>();
  private final Map<Way, String> markers = new HashMap<>();

  Exits(Variables variables, Variables.Frame functionFrame, Supplier<CStmt> plainReturn) {
    this.variables = variables;
    this.functionFrame = functionFrame;
    this.plainReturn = plainReturn;
  }

  String freshLabel(String wish) {
    return labels.fresh(wish);
  }

  boolean hasCleanupToRun() {
    return enclosing.stream().anyMatch(Scope.class::isInstance);
  }

  /**
   * Writes a scope's statements and then its cleanup.
   *
   * @param natural the way that going on after the scope amounts to
   */
  void scope(Set<Way> ways, Way natural, Runnable statements, Runnable cleanup) {
    Scope scope = new Scope(ways, natural);
    enclosing.push(scope);
    statements.run();
    enclosing.pop();
    dropLastJumps(variables.frame().statements(), scope, 0);
    if (scope.jumps > 0) {
      variables.emit(new CStmt.Label(scope.label, false));
    }
    cleanup.run();
    for (Way way : scope.passing) {
      if (scope.mustAsk(way)) {
        variables.emit(
            new CStmt.Guard(variables.read(requireNonNull(markers.get(way))), List.of(hop(way))));
      } else if (!way.equals(natural)) {
        variables.emit(hop(way));
      }
    }
  }

  /** Removes the jumps to a scope's cleanup that come just before it, keeping some statements. */
  private static void dropLastJumps(List<CStmt> written, Scope scope, int fewest) {
    if (written.size() > fewest && written.getLast().equals(new CStmt.Goto(scope.label))) {
      written.removeLast();
      scope.jumps--;
    } else if (!written.isEmpty() && written.getLast() instanceof CStmt.If choice) {
      choice.clauses().forEach(clause -> dropLastJumps(clause.body(), scope, 1));
      dropLastJumps(choice.otherwise(), scope, 1);
    }
  }

  /** Writes the body of a loop in a C block of its own; the label that ends the loop comes last. */
  List<CStmt> loop(Term.Label label, Runnable body, List<CStmt> after) {
    Loop loop = new Loop(label, variables.open(), new HashMap<>());
    enclosing.push(loop);
    body.run();
    enclosing.pop();
    // An arm is written once for each alternative of its pattern, so the label may come again.
    markers.keySet().removeAll(Set.of(Way.leaving(label), Way.repeating(label)));
    Optional.ofNullable(loop.labels().get(Way.repeating(label)))
        .ifPresent(name -> variables.emit(new CStmt.Label(name, true)));
    Optional.ofNullable(loop.labels().get(Way.leaving(label)))
        .ifPresent(name -> after.add(new CStmt.Label(name, true)));
    return variables.close();
  }

  void inSwitch(Runnable cases) {
    enclosing.push(new Switch());
    cases.run();
    enclosing.pop();
  }

  void jump(Way way) {
    Variables.Frame home = functionFrame;
    boolean asked = false;
    for (Enclosure each : enclosing) {
      if (each instanceof Loop loop && way.loop().equals(Optional.of(loop.label()))) {
        home = loop.body();
        break;
      }
      asked |= each instanceof Scope scope && scope.mustAsk(way);
    }
    if (asked) {
      Variables.Frame frame = home;
      String wish =
          way.equals(Way.RETURN)
              ? "returning"
              : way.jump().equals(Stmt.Break.class) ? "breaking" : "continuing";
      variables.emit(
          CExpr.word(markers.computeIfAbsent(way, unused -> variables.declareBool(wish, frame)))
              .assign(CExpr.bool(true)));
    }
    variables.emit(hop(way));
  }

  /** The jump to the next cleanup block on a way out, or else to where the way ends. */
  private CStmt hop(Way way) {
    for (Enclosure each : enclosing) {
      if (each instanceof Loop loop && way.loop().equals(Optional.of(loop.label()))) {
        break;
      }
      if (each instanceof Scope scope) {
        scope.passing.add(way);
        scope.label = scope.label.isEmpty() ? labels.fresh("cleanup") : scope.label;
        scope.jumps++;
        return new CStmt.Goto(scope.label);
      }
    }
    return way.equals(Way.RETURN) ? plainReturn.get() : direct(way);
  }

  /** A jump of a loop that runs no cleanup. */
  CStmt direct(Way way) {
    boolean leaves = way.jump().equals(Stmt.Break.class);
    boolean captured = false;
    for (Enclosure each : enclosing) {
      if (each instanceof Loop loop && way.loop().equals(Optional.of(loop.label()))) {
        if (captured) {
          return new CStmt.Goto(
              loop.labels().computeIfAbsent(way, unused -> labels.fresh(leaves ? "done" : "next")));
        }
        return leaves ? new CStmt.Break() : new CStmt.Continue();
      }
      captured |= each instanceof Loop || (leaves && each instanceof Switch);
    }
    throw new CompilerBug("a jump has no loop");
  }
}
