package ail.lower;

import ail.mir.Expr;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.FnRef;
import ail.types.Term;
import ail.types.Type;
import java.util.Optional;

/** Finds the calls after which a function does nothing more, so that they can be tail calls. */
final class TailPositions {
  private final Lowering lowering;

  TailPositions(Lowering lowering) {
    this.lowering = lowering;
  }

  boolean endsInOwnCall(Term term) {
    return term instanceof Term.Binary binary
        ? binary.operator().isLogical() && endsInOwnCall(binary.right())
        : term instanceof Term.Call call && isOwn(lowering.callee(call.callee()));
  }

  /** As a branch, {@code a || b} has its right operand in tail position. */
  static Term asChoice(Term.Binary logical) {
    boolean either = logical.operator() == Operator.OR;
    Term decided = new Term.Value(new Literal.Bool(either), logical.type(), logical.left().span());
    return new Term.If(
        logical.left(),
        either ? decided : logical.right(),
        either ? logical.right() : decided,
        logical.type(),
        logical.span());
  }

  boolean endsInCall(Expr value) {
    if (value instanceof Expr.Build build) {
      return build.type().isBoxed()
          && build.values().stream()
              .anyMatch(field -> field instanceof Expr.Call call && isOwn(call.callee()));
    }
    return value instanceof Expr.Invoke
        || (value instanceof Expr.Call call
            && call.callee().def().builtin().isEmpty()
            && !call.callee().def().isConstant());
  }

  private boolean isOwn(FnRef callee) {
    return callee.def().equals(lowering.function.def());
  }

  /**
   * A function with no result ends in a call of itself whether or not a {@code ;} follows the call.
   * Gives the term that stands for such a statement and the rest of its block.
   *
   * @param nextIsResult whether what follows is the value of the block, and so of the function
   */
  Optional<Term> asEnding(Term statement, Term following, boolean nextIsResult) {
    Term next = following instanceof Term.Diverge diverge ? diverge.operand() : following;
    boolean ends = nextIsResult && isNothing(next);
    boolean returns = next instanceof Term.Return it && isNothing(it.value());
    if (!(ends || returns) || !mayEndInOwnCall(statement)) {
      return Optional.empty();
    }
    return Optional.of(ends ? statement : new Term.Return(statement, next.span()));
  }

  private boolean mayEndInOwnCall(Term statement) {
    Type type = statement.type();
    boolean branches = statement instanceof Term.If || statement instanceof Term.Match;
    return type.resolved().equals(lowering.result().type())
        && (type.isUnit() || type.isNever())
        && (branches || endsInOwnCall(statement));
  }

  private static boolean isNothing(Term term) {
    return term instanceof Term.Build && term.type().isUnit();
  }
}
