package ail.opt.loops;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.NewLocals;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** New statements, and the locals that they need. */
final class Steps {
  final List<Local> locals = new ArrayList<>();
  final List<Stmt> statements = new ArrayList<>();
  final Span span;
  private final NewLocals newLocals;

  Steps(NewLocals newLocals, Span span) {
    this.newLocals = newLocals;
    this.span = span;
  }

  Local declare(String name, Expr value) {
    Local local = newLocals.create(name, value.type(), Local.Kind.TEMPORARY, span);
    locals.add(local);
    statements.add(Stmt.initialise(local, value));
    return local;
  }

  /** Evaluates something now, for reading later. */
  Expr hold(String name, Expr value) {
    return value instanceof Expr.Const ? value : read(declare(name, value));
  }

  Expr read(Local local) {
    return new Expr.Copy(local.place(), span);
  }

  /** Arithmetic that cannot overflow. */
  Expr exact(Expr left, Operator operator, Expr right) {
    return new Expr.Binary(operator, left, right, false, left.type(), span);
  }

  Expr exact(Expr left, Operator operator, long right) {
    return exact(left, operator, Expr.integer(BigInteger.valueOf(right), left.type(), span));
  }
}
