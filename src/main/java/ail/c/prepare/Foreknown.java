package ail.c.prepare;

import ail.mir.Expr;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.Builtin;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Takes the decided tests out of an instance of the library, such as {@code T::BITS <= 32}. The
 * user's own tests all stay, so that the C can be read beside the source.
 */
final class Foreknown extends Rewriter {
  private final TypeFacts facts;

  Foreknown(TypeFacts facts) {
    this.facts = facts;
  }

  private static Optional<Boolean> truth(Expr expr) {
    return expr instanceof Expr.Const(Literal.Bool it, Type ignored, Span unused)
        ? Optional.of(it.value())
        : Optional.empty();
  }

  @Override
  protected Expr expr(Expr old) {
    Expr expr = super.expr(old);
    return switch (expr) {
      case Expr.Call call
          when call.callee().def().builtin().equals(Optional.of(Builtin.NEEDS_DROP)) ->
          Expr.bool(facts.needsDrop(call.callee().arguments().getFirst()), expr.span());
      case Expr.Not not -> truth(not.operand()).map(it -> Expr.bool(!it, expr.span())).orElse(expr);
      case Expr.Binary both when both.operator().isLogical() ->
          truth(both.left())
              .map(it -> it == (both.operator() == Operator.AND) ? both.right() : both.left())
              .orElse(expr);
      case Expr.Binary test when test.operator().isComparison() -> compared(test).orElse(expr);
      default -> expr;
    };
  }

  private static Optional<Expr> compared(Expr.Binary test) {
    return test.left()
        .asInteger()
        .flatMap(left -> test.right().asInteger().map(left::compareTo))
        .map(order -> Expr.bool(test.operator().holdsFor(order), test.span()));
  }

  @Override
  protected void statement(Stmt old, List<Stmt> out) {
    super.statement(old, out);
    if (out.getLast() instanceof Stmt.Branch branch) {
      out.set(out.size() - 1, decided(branch));
    } else if (out.getLast() instanceof Stmt.Loop loop
        && loop.condition().flatMap(Foreknown::truth).equals(Optional.of(false))) {
      out.removeLast();
    }
  }

  private static Stmt decided(Stmt.Branch branch) {
    List<Stmt.Arm> arms = new ArrayList<>();
    for (Stmt.Arm arm : branch.arms()) {
      Optional<Boolean> taken = arm.test().isEmpty() ? Optional.of(true) : truth(arm.test().get());
      if (taken.isEmpty()) {
        arms.add(arm);
      } else if (taken.get()) {
        arms.add(new Stmt.Arm(Optional.empty(), arm.body(), arm.consumes()));
        break;
      }
    }
    return arms.size() == 1 ? arms.getFirst().body() : new Stmt.Branch(arms, branch.span());
  }
}
