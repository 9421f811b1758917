package ail.lower;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Operator;
import ail.types.Term;
import ail.types.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Lowers the tests of branches and loops, and the operators that join them. */
final class Conditions {
  private final Lowering lowering;
  private final Builder builder;

  Conditions(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  /** A test that moves nothing, and whose temporaries are gone by the time that it is made. */
  Expr of(Term term) {
    Builder.Scope outer = builder.scope();
    Builder.Scope own = builder.open(term.span());
    Expr test = lowering.values.of(term);
    boolean cleansUp =
        !own.locals.isEmpty()
            && own.locals.stream().anyMatch(local -> lowering.facts.needsDrop(local.type()));
    if (cleansUp || !test.moves().isEmpty()) {
      Local answer = builder.declare(builder.newTemporary(test.type(), test.span()), outer);
      builder.emit(Stmt.initialise(answer, test));
      test = new Expr.Copy(answer.place(), test.span());
    } else {
      own.locals.forEach(local -> builder.declare(local, outer));
      own.locals.clear();
      // With a block last, closing would take that block's locals for this scope's.
      outer.statements.addAll(own.statements);
      own.statements.clear();
    }
    builder.closeHere();
    return test;
  }

  /** {@code &&} or {@code ||}; a right operand that needs statements runs them in a branch. */
  Expr logical(Operator operator, Expr left, Supplier<Expr> right) {
    boolean entered = builder.isReachable();
    Span span = left.span();
    Builder.Scope own = builder.open(span);
    Expr second = right.get();
    if (own.statements.isEmpty()) {
      builder.close();
      return Expr.test(operator, left, second);
    }
    Local answer = builder.newTemporary(Type.Basic.BOOL, span);
    builder.emit(Stmt.initialise(answer, second));
    Stmt.Block rest = builder.close();
    builder.setReachable(entered);
    builder.emit(Stmt.initialise(builder.declare(answer), left));
    Expr sofar = new Expr.Copy(answer.place(), span);
    Expr goesOn = operator == Operator.AND ? sofar : new Expr.Not(sofar, sofar.type(), span);
    Stmt.Block skip = Stmt.Block.of(List.of(), List.of(), span);
    Stmt.Block evaluated = Stmt.Block.of(rest.locals(), rest.statements(), second.span());
    List<Stmt.Arm> arms =
        List.of(Stmt.Arm.of(Optional.of(goesOn), evaluated), Stmt.Arm.of(Optional.empty(), skip));
    builder.emit(new Stmt.Branch(arms, span));
    return sofar;
  }
}
