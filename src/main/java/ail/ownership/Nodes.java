package ail.ownership;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Stmt;
import java.util.ArrayList;
import java.util.List;

/** All the statements and expressions of a function, for the checks that follow no path. */
record Nodes(List<Stmt> statements, List<Expr> expressions) {
  static Nodes of(Function function) {
    List<Stmt> statements = new ArrayList<>();
    List<Expr> expressions = new ArrayList<>();
    function.body().forEach(statements::add);
    function.body().forEachExpr(expressions::add);
    return new Nodes(statements, expressions);
  }
}
