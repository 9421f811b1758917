package ail.prose;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds the moves of a statement, and says where each value goes. */
public final class MoveWords {
  private static final String INTO_CLOSURE = "into a closure";

  /** One move. Its destination is words that can follow "moved". */
  public record Move(Place place, String destination, Span span) {}

  private MoveWords() {}

  /** The moves in a statement's own operands. The names are those that temporaries go by. */
  public static List<Move> in(Stmt statement, Map<Local, String> names) {
    List<Move> moves = new ArrayList<>();
    for (Expr operand : statement.operands()) {
      collect(operand, destinationOf(statement, names), moves);
    }
    return moves;
  }

  private static void collect(Expr expr, String destination, List<Move> moves) {
    if (expr instanceof Expr.Move move) {
      moves.add(new Move(move.place().consumed(), destination, move.span()));
    }
    String inner =
        switch (expr) {
          case Expr.Call call -> "into " + Prose.code(call.callee().def());
          case Expr.Invoke call -> "into " + Prose.code(Prose.excerpt(call.callee().span()));
          case Expr.Closure closure -> INTO_CLOSURE;
          case Expr.Build build when !destination.equals(INTO_CLOSURE) ->
              "into a new " + Prose.code(build.type());
          default -> destination;
        };
    expr.operands().forEach(operand -> collect(operand, inner, moves));
  }

  private static String destinationOf(Stmt statement, Map<Local, String> names) {
    if (statement instanceof Stmt.Repeat) {
      return "to the next pass of the function";
    }
    if (!(statement instanceof Stmt.Assign assign)) {
      return "away";
    }
    Place target = assign.target();
    if (target.root().kind() == Local.Kind.RESULT) {
      return "to the caller, as the result";
    }
    if (target.root().isNamed()) {
      return "to " + Prose.code(target.describe());
    }
    String name = names.get(target.root());
    return name == null ? "to a temporary" : "to the temporary " + Prose.code(name);
  }
}
