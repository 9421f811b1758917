package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Operator;
import ail.types.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes blocks, branches, loops and jumps. */
final class FlowWriter {
  private static final int FEWEST_CASES = 3;

  private final FunctionWriter writer;
  private final Variables variables;
  private final Exits exits;
  private final WaysOut waysOut = new WaysOut();
  private final Choices choices;
  private final Quotations quotations;
  private final Local result;
  private final Term.Label restart = new Term.Label();

  FlowWriter(FunctionWriter writer) {
    this.writer = writer;
    this.variables = writer.variables;
    this.result = writer.function.result();
    this.exits = new Exits(variables, variables.frame(), this::plainReturn);
    this.quotations = new Quotations(writer.file, variables);
    this.choices = new Choices(variables, exits, writer.file.origins);
  }

  private CStmt plainReturn() {
    return CTypes.isNothing(result.type())
        ? new CStmt.Return(List.of())
        : CStmt.returning(variables.read(result));
  }

  void body() {
    Stmt.Block body = writer.function.body();
    if (writer.function.repeats()) {
      writer.selfCalls.prepare();
      List<CStmt> round = exits.loop(restart, () -> pass(body, true), new ArrayList<>());
      variables.emit(new CStmt.Forever(round, /* ends= */ false));
    } else {
      pass(body, false);
    }
    // C compilers warn of a function that promises a value and has no way out at all.
    if (waysOut.of(body).isEmpty() && !CTypes.isNothing(result.type())) {
      statement(new Stmt.Unreachable(body.span().last()), Way.ONWARDS, false);
    }
  }

  private void pass(Stmt.Block body, boolean inLoop) {
    block(body, Way.RETURN);
    List<CStmt> written = variables.frame().statements();
    boolean isEndless =
        !written.isEmpty() && written.getLast() instanceof CStmt.Forever loop && !loop.ends();
    boolean ended = isEndless || CStmt.endInJump(written);
    boolean needed =
        CTypes.isNothing(result.type())
            ? inLoop && !waysOut.of(body).isEmpty()
            : variables.isDeclared(result);
    if (needed && !ended) {
      variables.at(body, body.span().last(), () -> variables.emit(plainReturn()));
    }
  }

  /**
   * Writes a block into the current C block.
   *
   * @param natural the jump that reaching its end amounts to, which need not be written
   */
  private void block(Stmt.Block block, Way natural) {
    variables.declare(block);
    if (block.cleanup().isEmpty() || waysOut.of(block).isEmpty()) {
      statements(block.statements(), natural);
    } else {
      variables.at(
          block,
          block.span().last(),
          () ->
              exits.scope(
                  waysOut.of(block),
                  natural,
                  () -> statements(block.statements(), natural),
                  () -> block.cleanup().forEach(writer.steps::write)));
    }
  }

  private List<CStmt> braced(Stmt.Block block, Way natural) {
    variables.open();
    quotations.nested(() -> block(block, natural));
    return variables.close();
  }

  private void statements(List<Stmt> statements, Way natural) {
    for (int i = 0; i < statements.size(); i++) {
      Stmt statement = statements.get(i);
      boolean last = i == statements.size() - 1;
      boolean returnsNext =
          last ? natural.equals(Way.RETURN) : statements.get(i + 1) instanceof Stmt.Return;
      variables.at(statement, statement.span(), () -> quotations.quote(statement));
      if (returnsNext && statement instanceof Stmt.Assign assign && canReturnAtOnce(assign)) {
        variables.at(
            assign,
            assign.span(),
            () -> variables.emit(CStmt.returning(writer.exprs.value(assign.value()))));
        return;
      }
      if (!(statement instanceof Stmt.Unreachable)
          || i == 0
          || !isKnownNotToReturn(statements.get(i - 1))) {
        boolean first = i == 0;
        variables.at(
            statement,
            statement.span(),
            () -> statement(statement, last ? natural : Way.ONWARDS, first));
      }
      if (!waysOut.goesOn(statement)) {
        return;
      }
    }
  }

  private boolean canReturnAtOnce(Stmt.Assign assign) {
    return assign.target().equals(result.place())
        && !CTypes.isNothing(result.type())
        && !(assign.value() instanceof Expr.Fill)
        && !exits.hasCleanupToRun()
        && !writer.selfCalls.buildsInPlace();
  }

  private static boolean isKnownNotToReturn(Stmt statement) {
    return statement instanceof Stmt.Eval(Expr.Call call, Span ignored)
        && call.callee().def().result().isNever()
        && !call.callee().def().isForeign();
  }

  private void statement(Stmt statement, Way natural, boolean first) {
    switch (statement) {
      case Stmt.Simple simple -> writer.steps.write(simple);
      case Stmt.Block block when first || !hasOwnVariables(block) -> block(block, natural);
      case Stmt.Block block -> variables.emit(new CStmt.Scope(braced(block, natural)));
      case Stmt.Branch branch -> branch(branch, natural);
      case Stmt.Loop loop -> loop(loop);
      case Stmt.Break jump -> jump(Way.leaving(jump.label()), natural);
      case Stmt.Continue jump -> jump(Way.repeating(jump.label()), natural);
      case Stmt.Return ignored -> jump(Way.RETURN, natural);
      case Stmt.Unreachable it ->
          variables.emit(
              writer.file.runtime.call("ail_unreachable", writer.location(it.span())).statement());
      case Stmt.Repeat repeat -> {
        writer.selfCalls.handOver(repeat);
        variables.emit(exits.direct(Way.repeating(restart)));
      }
    }
  }

  private boolean hasOwnVariables(Stmt.Block block) {
    return block.locals().stream()
        .anyMatch(local -> local.isNamed() && writer.file.facts.needsDrop(local.type()));
  }

  private void jump(Way way, Way natural) {
    if (!way.equals(natural)) {
      exits.jump(way);
    }
  }

  private void branch(Stmt.Branch branch, Way natural) {
    Optional<Dispatch> dispatch =
        branch.arms().size() < FEWEST_CASES ? Optional.empty() : Dispatch.of(branch, writer);
    if (dispatch.isPresent()) {
      cases(branch, dispatch.get(), natural);
      return;
    }
    List<CExpr> tests = writer.exprs.values(branch.operands());
    List<List<CStmt>> bodies = bodies(branch, natural);
    List<CStmt.Clause> clauses = new ArrayList<>();
    for (Expr test : branch.operands()) {
      CStmt.Clause clause = new CStmt.Clause(tests.get(clauses.size()), bodies.get(clauses.size()));
      variables.at(branch, test.span(), () -> clauses.add(variables.noted(clause)));
    }
    choices.write(clauses, bodies.getLast());
  }

  private List<List<CStmt>> bodies(Stmt.Branch branch, Way natural) {
    return variables.sideBySide(branch.arms(), arm -> braced(arm.body(), natural));
  }

  private void cases(Stmt.Branch branch, Dispatch dispatch, Way natural) {
    List<CStmt.Case> cases = new ArrayList<>();
    exits.inSwitch(
        () -> {
          for (List<CStmt> written : bodies(branch, natural)) {
            List<CStmt> body = new ArrayList<>(written);
            if (!CStmt.endInJump(body)) {
              body.add(new CStmt.Break());
            }
            cases.add(
                new CStmt.Case(
                    cases.size() < dispatch.labels().size()
                        ? dispatch.labels().get(cases.size())
                        : List.of(),
                    body));
          }
        });
    variables.emit(new CStmt.Switch(dispatch.subject(), cases));
  }

  private void loop(Stmt.Loop loop) {
    Optional<CExpr> test = loop.condition().map(writer.exprs::value);
    List<CExpr> steps = loop.step().stream().map(this::step).toList();
    List<CStmt> after = new ArrayList<>();
    List<CStmt> body =
        exits.loop(loop.label(), () -> block(loop.body(), Way.repeating(loop.label())), after);
    if (test.isEmpty()) {
      variables.emit(endless(body, waysOut.goesOn(loop)));
    } else if (steps.isEmpty()) {
      variables.emit(new CStmt.While(test.get(), body));
    } else {
      variables.emit(new CStmt.For(takeCounter(loop), test.get(), steps, body));
    }
    after.forEach(variables::emit);
  }

  /** A loop that is all one `if` with a `break` for its `else` reads better turned inside out. */
  private CStmt endless(List<CStmt> body, boolean ends) {
    if (body.isEmpty()
        || !(body.getLast() instanceof CStmt.If choice)
        || choice.clauses().size() != 1
        || !choice.otherwise().equals(List.of(new CStmt.Break()))) {
      return new CStmt.Forever(body, ends);
    }
    CStmt.Clause clause = choice.clauses().getFirst();
    if (body.size() == 1) {
      return writer.file.origins.inherit(new CStmt.While(clause.test(), clause.body()), clause);
    }
    List<CStmt> flat = new ArrayList<>(body.subList(0, body.size() - 1));
    flat.add(
        writer.file.origins.inherit(
            new CStmt.Guard(clause.test().not(), choice.otherwise()), choice));
    flat.addAll(clause.body());
    return new CStmt.Forever(flat, ends);
  }

  private CExpr step(Stmt.Assign step) {
    CExpr target = writer.places.read(step.target());
    boolean counts = step.value() instanceof Expr.Binary sum && sum.operator() == Operator.ADD;
    return counts
        ? new CExpr.Increment(target)
        : target.binary(COperator.ASSIGN, writer.exprs.value(step.value()));
  }

  /** Moves the declaration of the counter, if it comes just before, into the {@code for}. */
  private List<CStmt.Declare> takeCounter(Stmt.Loop loop) {
    List<CStmt> written = variables.frame().statements();
    String counter = variables.name(loop.step().getLast().target().root());
    if (!written.isEmpty()
        && written.getLast() instanceof CStmt.Declare declare
        && declare.variable().name().equals(counter)) {
      written.removeLast();
      return List.of(declare);
    }
    return List.of();
  }
}
