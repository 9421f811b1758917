package ail.ownership;

import ail.mir.Consumes;
import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import java.util.List;
import java.util.Map;

/** Writes the findings onto the nodes that they were made at, so later rewrites keep them. */
final class Attachment extends Rewriter {
  private final Map<Stmt.Arm, List<Place>> consumed;
  private final BorrowFindings findings;

  Attachment(Map<Stmt.Arm, List<Place>> consumed, BorrowFindings findings) {
    this.consumed = consumed;
    this.findings = findings;
  }

  @Override
  protected Stmt.Arm arm(Stmt.Branch branch, Stmt.Arm arm) {
    Consumes consumes =
        new Consumes(consumed.getOrDefault(arm, List.of()), findings.borrowedAt(arm));
    return new Stmt.Arm(arm.test(), block(arm.body()), consumes);
  }

  @Override
  protected Expr expr(Expr expr) {
    return expr;
  }

  @Override
  protected List<Local> locals(List<Local> locals) {
    return locals;
  }

  @Override
  protected Stmt.Simple simple(Stmt.Simple statement) {
    return switch (statement) {
      case Stmt.TailCall call ->
          new Stmt.TailCall(call.value(), findings.borrowedAt(call), call.span());
      case Stmt.Unpack it ->
          new Stmt.Unpack(
              it.whole(), it.scrutinee(), it.steps(), findings.borrowedAt(it), it.span());
      default -> statement;
    };
  }
}
