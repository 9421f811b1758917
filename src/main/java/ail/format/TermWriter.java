package ail.format;

import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Literal;
import ail.syntax.Name;
import ail.syntax.Operator;
import ail.syntax.Path;
import ail.syntax.Pattern;
import ail.syntax.Stmt;
import java.util.List;

/**
 * Writes the terms and patterns of the tree notation as text.
 *
 * @param shortensPrint whether {@code print} alone means the prelude's
 */
record TermWriter(Draft out, TextNames names, boolean shortensPrint) {
  private static final int TIGHTEST = Integer.MAX_VALUE;

  static boolean isPrint(Path path) {
    return path.text().equals("std::prelude::print");
  }

  void term(Expr term) {
    out.commentsBefore(term.span().start());
    switch (term) {
      case Expr.Value value -> out.write(literal(value.literal(), value.span()));
      case Expr.Named named -> out.write(path(named.path()));
      case Expr.Call call -> call(call);
      case Expr.MethodCall call -> {
        receiver(call.receiver());
        out.write("." + call.method().name().text() + "()");
      }
      case Expr.Not not -> {
        out.write("!");
        operand(not.operand(), TIGHTEST);
      }
      case Expr.Binary binary -> binary(binary);
      case Expr.Block block -> block(block);
      case Expr.If conditional -> conditional(conditional);
      case Expr.Match match -> match(match);
      case Expr.Closure closure -> {
        out.write("|" + TextWriter.joined(closure.parameters(), ", ", it -> pattern(it.pattern())));
        out.write("| ");
        term(closure.body());
      }
      default -> throw TextWriter.unexpected(term);
    }
  }

  /** Any term in braces, with each statement on a line. */
  void block(Expr term) {
    out.write("{");
    Expr result = term;
    if (term instanceof Expr.Block block) {
      block.statements().forEach(this::statement);
      result = block.result().orElseThrow();
    }
    out.startLine(result.span().start());
    term(result);
    out.endLine(result.span().end());
    out.commentsBefore(term.span().end());
    out.write("}");
  }

  private void statement(Stmt statement) {
    out.startLine(statement.span().start());
    switch (statement) {
      case Stmt.Let let -> {
        out.write("let " + pattern(let.pattern()) + " = ");
        term(let.value().orElseThrow());
        out.write(";");
      }
      case Stmt.Evaluate evaluate -> {
        term(evaluate.expr());
        out.write(isBlockLike(evaluate.expr()) ? "" : ";");
      }
    }
    out.endLine(statement.span().end());
  }

  private static boolean isBlockLike(Expr term) {
    return term instanceof Expr.Block || term instanceof Expr.If || term instanceof Expr.Match;
  }

  private void call(Expr.Call call) {
    receiver(call.callee());
    out.write("(");
    String separator = "";
    for (Expr argument : call.arguments()) {
      out.write(separator);
      term(argument);
      separator = ", ";
    }
    out.write(")");
  }

  private void binary(Expr.Binary binary) {
    Operator operator = binary.operator();
    operand(binary.left(), operator.precedence() + (operator.isComparison() ? 1 : 0));
    out.write(" " + operator.symbol() + " ");
    operand(binary.right(), operator.precedence() + 1);
  }

  /** In parentheses, unless it binds at least as tightly as a precedence. */
  private void operand(Expr term, int precedence) {
    boolean isLooser =
        term instanceof Expr.Binary binary && binary.operator().precedence() < precedence;
    parenthesisedIf(isLooser || isBlockLike(term) || term instanceof Expr.Closure, term);
  }

  private void receiver(Expr term) {
    boolean isPostfix =
        switch (term) {
          case Expr.Value value ->
              !(value.literal() instanceof Literal.Int || value.literal() instanceof Literal.Real);
          default ->
              term instanceof Expr.Named
                  || term instanceof Expr.Call
                  || term instanceof Expr.MethodCall;
        };
    parenthesisedIf(!isPostfix, term);
  }

  private void parenthesisedIf(boolean isNeeded, Expr term) {
    out.write(isNeeded ? "(" : "");
    term(term);
    out.write(isNeeded ? ")" : "");
  }

  private void conditional(Expr.If conditional) {
    boolean hasLines =
        conditional.span().file().lineOf(conditional.span().end()) > conditional.span().line();
    out.write("if ");
    operand(conditional.condition(), 0);
    branch(conditional.then(), hasLines);
    out.write(" else ");
    Expr otherwise = conditional.otherwise().orElseThrow();
    if (otherwise instanceof Expr.If) {
      term(otherwise);
    } else {
      branch(otherwise, hasLines);
    }
  }

  private void branch(Expr term, boolean hasLines) {
    if (hasLines || isBlockLike(term)) {
      block(term);
    } else {
      out.write("{");
      term(term);
      out.write("}");
    }
  }

  private void match(Expr.Match match) {
    out.write("match ");
    operand(match.scrutinee(), 0);
    out.write("{");
    for (Expr.Arm arm : match.arms()) {
      out.startLine(arm.span().start());
      out.write(pattern(arm.pattern()) + " => ");
      term(arm.body());
      out.write(",");
      out.endLine(arm.span().end());
    }
    out.commentsBefore(match.span().end());
    out.write("}");
  }

  String pattern(Pattern pattern) {
    return switch (pattern) {
      case Pattern.Wildcard wildcard -> "_";
      case Pattern.Binding binding -> names.variable(binding.name());
      case Pattern.Value value -> literal(value.literal(), value.span());
      case Pattern.Named named when named.path().segments().size() == 1 ->
          names.constantPattern(named.path().segments().getFirst().name());
      case Pattern.Named named -> path(named.path());
      case Pattern.Positional payload ->
          path(payload.path())
              + "("
              + TextWriter.joined(payload.parts(), ", ", this::pattern)
              + ")";
      default -> throw TextWriter.unexpected(pattern);
    };
  }

  /** Without any generic arguments. */
  String path(Path path) {
    if (shortensPrint && isPrint(path)) {
      return "print";
    }
    List<Name> steps = path.segments().stream().map(Path.Segment::name).toList();
    StringBuilder text = new StringBuilder(names.mention(steps.getFirst()));
    steps.stream().skip(1).forEach(step -> text.append("::").append(names.member(step)));
    return text.toString();
  }

  /** With a digit after its point, if it has one. */
  static Literal.Real withFraction(Literal.Real real) {
    return new Literal.Real(real.digits().replaceFirst("\\.(?=\\D)", ".0"), real.suffix());
  }

  /** The notations spell literals alike, but in text a letter after a point starts a field. */
  private static String literal(Literal literal, Span span) {
    if (literal instanceof Literal.Real real && span.text().matches(".*\\.\\D.*")) {
      return withFraction(real).digits() + real.suffix().orElse("");
    }
    return span.text();
  }
}
