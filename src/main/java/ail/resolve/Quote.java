package ail.resolve;

import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Item;
import ail.syntax.Literal;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.Pattern;
import ail.syntax.Stmt;
import ail.syntax.TypeExpr;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes syntax that nobody wrote, all of it placed at one span. */
record Quote(Span span) {
  private static final java.util.regex.Pattern SEPARATOR = java.util.regex.Pattern.compile("::");

  Name name(String text) {
    return new Name(text, span);
  }

  /** A path such as {@code std::prelude::Eq}. */
  Path path(String text) {
    return new Path(
        Arrays.stream(SEPARATOR.split(text, -1))
            .map(each -> new Path.Segment(name(each), List.of()))
            .toList(),
        span);
  }

  TypeExpr type(String path) {
    return new TypeExpr.Named(path(path), span);
  }

  TypeExpr unitType() {
    return new TypeExpr.Tuple(List.of(), span);
  }

  Item.Parameter borrowed(String name, boolean mutable, String type) {
    return new Item.Parameter(binding(name), new TypeExpr.Borrow(mutable, type(type), span));
  }

  Pattern binding(String name) {
    return new Pattern.Binding(name(name), false, span);
  }

  Expr named(String path) {
    return new Expr.Named(path(path), span);
  }

  Expr literal(Literal literal) {
    return new Expr.Value(literal, span);
  }

  Expr call(String function, Expr... arguments) {
    return new Expr.Call(named(function), List.of(arguments), span);
  }

  Expr method(Expr receiver, String method, Expr argument) {
    Path.Segment segment = new Path.Segment(name(method), List.of());
    return new Expr.MethodCall(receiver, segment, List.of(argument), span);
  }

  Expr returning(Expr value) {
    return new Expr.Return(Optional.of(value), span);
  }

  Expr.Arm arm(Pattern pattern, Expr body) {
    return new Expr.Arm(pattern, Optional.empty(), body, span);
  }

  Expr.Arm otherwise(Expr body) {
    return arm(new Pattern.Wildcard(span), body);
  }

  Expr match(Expr scrutinee, List<Expr.Arm> arms) {
    return new Expr.Match(scrutinee, List.copyOf(arms), span);
  }

  /** A block that evaluates the steps in turn, and has the value of the last. */
  Expr block(List<Expr> steps) {
    if (steps.isEmpty()) {
      return new Expr.Block(List.of(), Optional.empty(), span);
    }
    List<Stmt> statements =
        steps.subList(0, steps.size() - 1).stream()
            .<Stmt>map(step -> new Stmt.Evaluate(step, step.span()))
            .toList();
    return new Expr.Block(statements, Optional.of(steps.getLast()), span);
  }
}
