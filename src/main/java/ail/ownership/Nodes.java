package ail.ownership;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Stmt;
import java.util.List;

/** All the statements and expressions of a function, for the checks that follow no path. */
record Nodes(List<Stmt> statements, List<Expr> expressions) {
  static Nodes of(Function function) {
    return new Nodes(function.body().allStatements(), function.body().allExprs());
  }
}
