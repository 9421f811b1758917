package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses one block and its statements. */
final class StatementParser {
  private final List<Item> items = new ArrayList<>();
  private final List<Stmt> statements = new ArrayList<>();
  private Optional<Expr> result = Optional.empty();

  private StatementParser() {}

  static Expr.Block block(Cursor in) {
    int start = in.expect(TokenKind.OPEN_BRACE).start();
    StatementParser block = new StatementParser();
    while (!in.at(TokenKind.CLOSE_BRACE) && !in.at(TokenKind.END)) {
      Recovery.statement(in, block::statement);
    }
    in.close(TokenKind.CLOSE_BRACE, Construct.BLOCK);
    return new Expr.Block(
        List.copyOf(block.items), List.copyOf(block.statements), block.result, in.spanFrom(start));
  }

  /**
   * The value of a block, arm or closure. There {@code drop(x)} drops, as it does in a statement,
   * unless it could be the result of the file's own function.
   */
  static Expr outcome(Cursor in, Expr expr) {
    return in.declaresDropFunction() ? expr : asDrop(expr);
  }

  private static Expr asDrop(Expr expr) {
    if (expr instanceof Expr.Call call
        && call.arguments().size() == 1
        && call.callee() instanceof Expr.Named callee
        && callee.path().segments().size() == 1
        && callee.path().segments().getFirst().name().text().equals("drop")) {
      return new Expr.Drop(call.arguments().getFirst(), call.span());
    }
    return expr;
  }

  private void statement(Cursor in) {
    if (in.eat(TokenKind.SEMICOLON)) {
      return;
    }
    if (in.at(TokenKind.LET) || in.at(TokenKind.VAR)) {
      statements.add(let(in));
    } else if (ItemParser.atItem(in)) {
      headed(in);
    } else {
      expression(in);
    }
  }

  /** An item, or a statement under {@code #[cfg]}. */
  private void headed(Cursor in) {
    Span start = in.span();
    Header header = HeaderParser.header(in);
    if (header.attributes().isEmpty() || ItemParser.atItem(in)) {
      items.addAll(ItemParser.inBlock(in, header));
    } else if (HeaderParser.keepsCode(in, header, start)) {
      statement(in);
    } else {
      new StatementParser().statement(in);
    }
  }

  private void expression(Cursor in) {
    int start = in.start();
    boolean startsWithBlock = ControlParser.atBlockLike(in);
    Expr expr = ExpressionParser.leading(in);
    if (in.at(TokenKind.CLOSE_BRACE)) {
      result = Optional.of(outcome(in, expr));
      return;
    }
    if (startsWithBlock && ControlParser.isBlockLike(expr)) {
      in.eat(TokenKind.SEMICOLON);
    } else {
      in.expectSemicolon();
    }
    statements.add(new Stmt.Evaluate(asDrop(expr), in.spanFrom(start)));
  }

  private static Stmt let(Cursor in) {
    int start = in.start();
    boolean mutable = in.at(TokenKind.VAR);
    in.advance();
    if (in.eat(TokenKind.MUT)) {
      in.report(PatternParser.mutInsteadOfVar(in.spanFrom(start)));
    }
    Pattern pattern = mutable ? PatternParser.mutablePattern(in) : PatternParser.pattern(in);
    TypeExpr type = TypeParser.annotation(in, pattern.span());
    Optional<Expr> value = Optional.empty();
    Optional<Expr.Block> otherwise = Optional.empty();
    if (in.eat(TokenKind.EQUAL)) {
      value = Optional.of(ExpressionParser.expression(in));
      if (in.eat(TokenKind.ELSE)) {
        int outer = in.depth().enter();
        otherwise = Optional.of(block(in));
        in.depth().leave(outer);
      }
    } else if (!in.at(TokenKind.SEMICOLON) && !in.atLineStart()) {
      throw in.expected("`=` or `;`");
    }
    in.expectSemicolon();
    return new Stmt.Let(pattern, type, value, otherwise, in.spanFrom(start));
  }
}
