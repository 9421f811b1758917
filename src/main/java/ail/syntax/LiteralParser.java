package ail.syntax;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses literals and f-strings. */
final class LiteralParser {
  private LiteralParser() {}

  static boolean isLiteral(TokenKind kind) {
    return switch (kind) {
      case NUMBER, BYTE, CODE_POINT, STRING, BYTE_STRING, TRUE, FALSE -> true;
      default -> false;
    };
  }

  /** Parses a literal, or a number with a minus sign. */
  static Literal literal(Cursor in) {
    int start = in.start();
    boolean negative = in.eat(TokenKind.MINUS);
    if (negative && !in.at(TokenKind.NUMBER)) {
      throw in.expected("a number");
    }
    String text = in.token().text();
    Literal literal =
        switch (in.kind()) {
          case NUMBER -> Numbers.value(text, in.span());
          case BYTE -> new Literal.Int(BigInteger.valueOf(text.charAt(0)), Optional.of("u8"));
          case CODE_POINT ->
              new Literal.Int(BigInteger.valueOf(text.codePointAt(0)), Optional.of("u32"));
          case STRING -> new Literal.Text(text);
          case BYTE_STRING -> new Literal.Bytes(text);
          case TRUE, FALSE -> new Literal.Bool(in.at(TokenKind.TRUE));
          default -> throw in.expected("a literal");
        };
    in.advance();
    in.group(Construct.PREFIX, start);
    return negative ? Numbers.negated(literal) : literal;
  }

  static Expr value(Cursor in) {
    int start = in.start();
    return new Expr.Value(literal(in), in.spanFrom(start));
  }

  static Expr format(Cursor in) {
    int start = in.advance().start();
    List<Expr.Piece> pieces = new ArrayList<>();
    while (!in.eat(TokenKind.FORMAT_END)) {
      if (in.at(TokenKind.FORMAT_TEXT)) {
        Literal text = new Literal.Text(in.token().text());
        pieces.add(new Expr.Piece(new Expr.Value(text, in.advance()), Optional.empty()));
      } else {
        pieces.add(hole(in));
      }
    }
    in.group(Construct.FORMAT, start);
    return new Expr.Format(List.copyOf(pieces), in.spanFrom(start));
  }

  private static Expr.Piece hole(Cursor in) {
    in.expect(TokenKind.HOLE_START);
    if (in.at(TokenKind.HOLE_END) || in.at(TokenKind.FORMAT_SPEC)) {
      throw new SyntaxError(in.previousSpan().to(in.span()), "this hole has no expression")
          .hint("put the value inside the braces, as in `{x}`; write `{{` and `}}` for braces");
    }
    Expr value = ExpressionParser.expression(in);
    Optional<FormatSpec> spec = Optional.empty();
    if (in.at(TokenKind.FORMAT_SPEC)) {
      spec = Optional.of(FormatSpecParser.parse(in.token().text(), in.span()));
      in.advance();
    }
    in.expect(TokenKind.HOLE_END);
    return new Expr.Piece(value, spec);
  }
}
