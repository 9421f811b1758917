package ail.syntax;

import ail.source.Span;
import java.util.List;
import java.util.Optional;

/** Parses the operators of an expression, from the loosest to the tightest, as Rust ranks them. */
final class ExpressionParser {
  private static final int LOOSEST = Operator.OR.precedence();

  private ExpressionParser() {}

  static Expr expression(Cursor in) {
    return expression(in, Position.FREE);
  }

  static Expr expression(Cursor in, Position position) {
    int outer = in.depth().enter();
    Expr expr;
    if (atRange(in)) {
      expr = range(in, Optional.empty(), in.start(), position);
    } else {
      int start = in.start();
      expr = continueFrom(in, unary(in, position), start, position);
    }
    in.depth().link();
    in.depth().leave(outer);
    return expr;
  }

  /** An expression at the start of a statement or arm, where a closing brace may end it. */
  static Expr leading(Cursor in) {
    if (!ControlParser.atBlockLike(in)) {
      return expression(in);
    }
    int outer = in.depth().enter();
    int start = in.start();
    Expr expr = ControlParser.blockLike(in);
    if (in.at(TokenKind.DOT) || in.at(TokenKind.QUESTION)) {
      expr = continueFrom(in, postfix(in, expr, start), start, Position.FREE);
    }
    in.depth().link();
    in.depth().leave(outer);
    return expr;
  }

  /** An expression with no operator looser than {@code +}, so that a {@code >} ends it. */
  static Expr arithmetic(Cursor in) {
    int outer = in.depth().enter();
    Expr expr = operand(in, Operator.ADD.precedence(), Position.FREE);
    in.depth().leave(outer);
    return expr;
  }

  /** Whether an operand that may be left out, as after {@code return}, is there. */
  static boolean atOperand(Cursor in, Position position) {
    return switch (in.kind()) {
      case OPEN_BRACE -> position == Position.FREE;
      case NAME, LABEL, FORMAT_START, OPEN_PAREN, OPEN_BRACKET, INVALID -> true;
      case MINUS, BANG, STAR, AMPERSAND, AMPERSAND_AMPERSAND, BAR, BAR_BAR -> true;
      case IF, MATCH, LOOP, WHILE, FOR, UNSAFE, BREAK, CONTINUE, RETURN -> true;
      default -> LiteralParser.isLiteral(in.kind());
    };
  }

  private static Expr continueFrom(Cursor in, Expr first, int start, Position position) {
    Expr left = binary(in, first, start, LOOSEST, position);
    if (atRange(in)) {
      return range(in, Optional.of(left), start, position);
    }
    if (!in.kind().assigns()) {
      return left;
    }
    Optional<Operator> operator = in.kind().operator();
    in.advance();
    Expr value = expression(in, position);
    in.group(Construct.PHRASE, start);
    return new Expr.Assign(operator, left, value, in.spanFrom(start));
  }

  private static boolean atRange(Cursor in) {
    return in.at(TokenKind.DOT_DOT) || in.at(TokenKind.DOT_DOT_EQUAL);
  }

  private static Expr range(Cursor in, Optional<Expr> low, int start, Position position) {
    boolean inclusive = in.at(TokenKind.DOT_DOT_EQUAL);
    in.advance();
    Optional<Expr> high = Optional.empty();
    if (atOperand(in, position)) {
      high = Optional.of(operand(in, LOOSEST, position));
    } else if (inclusive) {
      throw in.expected("the end of the range");
    }
    in.group(Construct.RANGE, start);
    return new Expr.Range(low, high, inclusive, in.spanFrom(start));
  }

  private static Expr operand(Cursor in, int minimum, Position position) {
    int siblings = in.depth().startOperand();
    int start = in.start();
    Expr operand = binary(in, unary(in, position), start, minimum, position);
    in.depth().endOperand(siblings);
    return operand;
  }

  private static Expr binary(Cursor in, Expr first, int start, int minimum, Position position) {
    Expr left = first;
    while (in.eat(TokenKind.AS)) {
      left = new Expr.Cast(left, TypeParser.castTarget(in), in.spanFrom(start));
      in.depth().link();
    }
    in.group(Construct.PHRASE, start);
    while (in.kind().role() == TokenKind.Role.BINARY) {
      Operator operator = in.kind().operator().orElseThrow();
      if (operator.precedence() < minimum) {
        break;
      }
      Span symbol = in.advance();
      if (operator == Operator.ADD && in.at(TokenKind.PLUS)) {
        throw new SyntaxError(symbol.to(in.span()), "Ail has no `++`").hint("write `+= 1`");
      }
      Expr right = operand(in, operator.precedence() + 1, position);
      left = new Expr.Binary(operator, left, right, in.spanFrom(start));
      in.depth().link();
      if (operator.isComparison()) {
        rejectChainedComparison(in, operator, symbol);
      }
      if (!atOperatorLike(in, operator)) {
        in.group(Construct.BINARY, start);
      }
    }
    return left;
  }

  private static boolean atOperatorLike(Cursor in, Operator operator) {
    return in.kind().role() == TokenKind.Role.BINARY
        && in.kind().operator().orElseThrow().precedence() == operator.precedence();
  }

  private static void rejectChainedComparison(Cursor in, Operator first, Span symbol) {
    Optional<Operator> next = in.kind().operator();
    if (next.isEmpty() || !next.get().isComparison()) {
      return;
    }
    boolean looksGeneric =
        first == Operator.LESS
            && in.at(TokenKind.GREATER)
            && (in.at(1, TokenKind.OPEN_PAREN) || in.at(1, TokenKind.COLON_COLON));
    throw new SyntaxError(in.span(), "comparisons cannot be chained")
        .also(symbol, "the first comparison")
        .hint(
            looksGeneric
                ? "in an expression, generic arguments follow `::`, as in `Vec::<u8>::new()`"
                : "join the two with `&&`");
  }

  private static Expr unary(Cursor in, Position position) {
    int start = in.start();
    return switch (in.kind()) {
      case MINUS -> atNegativeNumber(in) ? LiteralParser.value(in) : prefixed(in, position);
      case BANG, STAR, AMPERSAND, AMPERSAND_AMPERSAND -> prefixed(in, position);
      default -> postfix(in, PrimaryParser.primary(in, position), start);
    };
  }

  /** {@code -5} is one literal, but {@code -5.abs()} negates the call. */
  private static boolean atNegativeNumber(Cursor in) {
    return switch (in.peek(2).kind()) {
      case DOT, QUESTION, OPEN_PAREN, OPEN_BRACKET -> false;
      default -> in.at(1, TokenKind.NUMBER);
    };
  }

  private static Expr prefixed(Cursor in, Position position) {
    int outer = in.depth().enter();
    int start = in.start();
    Expr expr;
    if (in.eat(TokenKind.MINUS)) {
      expr = new Expr.Negate(unary(in, position), in.spanFrom(start));
    } else if (in.eat(TokenKind.BANG)) {
      expr = new Expr.Not(unary(in, position), in.spanFrom(start));
    } else if (in.eat(TokenKind.STAR)) {
      expr = new Expr.Dereference(unary(in, position), in.spanFrom(start));
    } else {
      in.eatLeading(TokenKind.AMPERSAND);
      boolean mutable = in.eat(TokenKind.MUT);
      expr = new Expr.Borrow(mutable, unary(in, position), in.spanFrom(start));
    }
    in.group(Construct.PREFIX, start);
    in.depth().link();
    in.depth().leave(outer);
    return expr;
  }

  private static Expr postfix(Cursor in, Expr first, int start) {
    Expr expr = first;
    while (true) {
      if (in.at(TokenKind.OPEN_PAREN)) {
        expr = new Expr.Call(expr, arguments(in), in.spanFrom(start));
      } else if (in.eat(TokenKind.DOT)) {
        expr = member(in, expr, start);
      } else if (in.eat(TokenKind.OPEN_BRACKET)) {
        Expr index = expression(in);
        in.close(TokenKind.CLOSE_BRACKET, Construct.INDEX);
        expr = new Expr.Index(expr, index, in.spanFrom(start));
      } else if (in.eat(TokenKind.QUESTION)) {
        expr = new Expr.Try(expr, in.spanFrom(start));
      } else {
        in.group(Construct.POSTFIX, start);
        return expr;
      }
      in.depth().link();
    }
  }

  private static Expr member(Cursor in, Expr base, int start) {
    if (in.at(TokenKind.NUMBER) && isDigits(in.token().text())) {
      return new Expr.Field(base, in.takeName(), in.spanFrom(start));
    }
    if (!in.at(TokenKind.NAME)) {
      throw in.expected("a field or method");
    }
    Path.Segment member = TypeParser.segment(in, false);
    if (in.at(TokenKind.OPEN_PAREN) || !member.arguments().isEmpty()) {
      return new Expr.MethodCall(base, member, arguments(in), in.spanFrom(start));
    }
    return new Expr.Field(base, member.name(), in.spanFrom(start));
  }

  private static boolean isDigits(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!Scanner.isDigit(text.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  private static List<Expr> arguments(Cursor in) {
    in.expect(TokenKind.OPEN_PAREN);
    return in.list(Construct.ARGUMENTS, TokenKind.CLOSE_PAREN, ExpressionParser::expression);
  }
}
