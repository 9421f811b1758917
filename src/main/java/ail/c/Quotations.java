package ail.c;

import ail.c.model.CStmt;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.Stmt;

/** Puts the source line of each move and drop before its C, once. */
final class Quotations {
  private final CFile file;
  private final Variables variables;
  private int quotedLine;

  Quotations(CFile file, Variables variables) {
    this.file = file;
    this.variables = variables;
  }

  /** Writes an inner block, whose quotations say nothing to a reader of what follows it. */
  void nested(Runnable block) {
    int outer = quotedLine;
    block.run();
    quotedLine = outer;
  }

  /** Quotes the source of a statement that makes, moves or drops an owner. */
  void quote(Stmt statement) {
    boolean concernsOwner =
        switch (statement) {
          case Stmt.Destroy ignored -> true;
          case Stmt.IfFlag ignored -> true;
          case Stmt.Assign assign
              when assign.target().root().kind() != Local.Kind.RESULT
                  && file.facts.needsDrop(assign.target().type()) ->
              true;
          default ->
              MovePaths.consumedBy(statement).stream()
                  .anyMatch(place -> file.facts.needsDrop(place.type()));
        };
    if (concernsOwner && statement.span().line() != quotedLine) {
      quotedLine = statement.span().line();
      variables.emit(new CStmt.Comment(file.citations.quotation(statement.span())));
    }
  }
}
