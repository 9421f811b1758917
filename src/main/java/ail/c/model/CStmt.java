package ail.c.model;

import java.util.List;

/** A C statement. */
public sealed interface CStmt {
  /** A comment of one line, already made harmless. */
  record Comment(String text) implements CStmt {}

  /** A variable with its first value. */
  record Declare(CDecl.Variable variable, CExpr value) implements CStmt {}

  /** A variable that the next statement fills. */
  record Reserve(CDecl.Variable variable) implements CStmt {}

  /** Short statements that belong together, on one line. */
  record Together(List<CStmt> statements) implements CStmt {}

  /** An expression. */
  record Evaluate(CExpr expr) implements CStmt {}

  /** Statements in braces. */
  record Scope(List<CStmt> body) implements CStmt {}

  /** Statements with no braces of their own. */
  record Unbraced(List<CStmt> body) implements CStmt {}

  /** An {@code if} on one line. */
  record Guard(CExpr test, List<CStmt> body) implements CStmt {}

  /** {@code if}, any number of {@code else if}, and perhaps {@code else}. */
  record If(List<Clause> clauses, List<CStmt> otherwise) implements CStmt {}

  /** One test of an {@link If}. */
  record Clause(CExpr test, List<CStmt> body) {}

  /** {@code switch}. */
  record Switch(CExpr subject, List<Case> cases) implements CStmt {}

  /** One case of a {@link Switch}; with no labels, the default. */
  record Case(List<CExpr> labels, List<CStmt> body) {}

  /** {@code while}. */
  record While(CExpr test, List<CStmt> body) implements CStmt {}

  /** {@code for}, with at most one declaration. */
  record For(List<Declare> start, CExpr test, List<CExpr> steps, List<CStmt> body)
      implements CStmt {}

  /** {@code for (;;)}, and whether anything breaks out of it. */
  record Forever(List<CStmt> body, boolean ends) implements CStmt {}

  /** A label; it needs an empty statement if no other follows. */
  record Label(String name, boolean empty) implements CStmt {}

  /** A statement after which control does not go on. */
  sealed interface Jump extends CStmt {}

  /** {@code goto}. */
  record Goto(String label) implements Jump {}

  /** {@code break}. */
  record Break() implements Jump {}

  /** {@code continue}. */
  record Continue() implements Jump {}

  /** {@code return}, with at most one value. */
  record Return(List<CExpr> value) implements Jump {}

  /** Whether control plainly cannot run off the end of some statements. */
  static boolean endInJump(List<CStmt> statements) {
    return !statements.isEmpty() && statements.getLast() instanceof Jump;
  }

  static CStmt declare(CType type, String name, CExpr value) {
    return new Declare(new CDecl.Variable(type, name), value);
  }

  /** A loop with a new index that goes from zero up to a length. */
  static CStmt counting(String index, CExpr length, List<CStmt> body) {
    return new For(
        List.of(new Declare(new CDecl.Variable(C.SIZE, index), CExpr.word("0u"))),
        CExpr.word(index).binary(COperator.LESS, length),
        List.of(new CExpr.Increment(CExpr.word(index))),
        body);
  }

  static CStmt returning(CExpr value) {
    return new Return(List.of(value));
  }

  static CStmt when(CExpr test, List<CStmt> body) {
    boolean brief =
        body.size() == 1
            && (body.getFirst() instanceof Jump || body.getFirst() instanceof Evaluate);
    return brief ? new Guard(test, body) : new If(List.of(new Clause(test, body)), List.of());
  }
}
