package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses the expressions that operators apply to. */
final class PrimaryParser {
  private PrimaryParser() {}

  static Expr primary(Cursor in, Position position) {
    int start = in.start();
    Expr expr =
        switch (in.kind()) {
          case NAME -> fromName(in, position);
          case C_STRING -> new Expr.Value(new Literal.CString(in.token().text()), in.advance());
          case NUMBER, BYTE, CODE_POINT, STRING, BYTE_STRING, TRUE, FALSE ->
              LiteralParser.value(in);
          case FORMAT_START -> LiteralParser.format(in);
          case OPEN_PAREN -> parenthesised(in);
          case OPEN_BRACKET -> array(in);
          case BAR, BAR_BAR -> closure(in, position);
          case BREAK, CONTINUE, RETURN -> ControlParser.jump(in, position);
          case LET -> throw misplacedLet(in);
          default -> ControlParser.blockLike(in);
        };
    in.group(Construct.PHRASE, start);
    return expr;
  }

  private static SyntaxError misplacedLet(Cursor in) {
    return in.at(-1, TokenKind.AMPERSAND_AMPERSAND)
        ? ControlParser.letChain(in.span())
        : in.expected("an expression")
            .hint("`let` starts a statement, or comes directly after `if` or `while`");
  }

  private static Expr fromName(Cursor in, Position position) {
    int start = in.start();
    if (in.atWord("drop") && atDropOperand(in)) {
      in.advance();
      return new Expr.Drop(ExpressionParser.expression(in, position), in.spanFrom(start));
    }
    if (in.atWord("move") && atMoveClosure(in)) {
      throw new SyntaxError(in.span(), "Ail has no `move` closures")
          .hint("remove `move`; a closure owns its captures unless it is made for a `&fn`");
    }
    Path path = TypeParser.valuePath(in);
    if (in.at(TokenKind.BANG) && in.start() == path.span().end()) {
      throw macro(path, in.span());
    }
    if (in.at(TokenKind.OPEN_BRACE) && position == Position.FREE) {
      return struct(in, path);
    }
    if (atFieldValues(in)) {
      Expr literal = struct(in, path);
      throw new SyntaxError(literal.span(), "a struct literal needs parentheses here")
          .hint("without them, its `{` would start the body");
    }
    return new Expr.Named(path, path.span());
  }

  /** Only what could not follow a variable named {@code drop} makes it the keyword. */
  private static boolean atDropOperand(Cursor in) {
    return switch (in.peek(1).kind()) {
      case NAME, FORMAT_START -> true;
      default -> LiteralParser.isLiteral(in.peek(1).kind());
    };
  }

  /** {@code move} is an ordinary name, so {@code move || done} could be a condition. */
  private static boolean atMoveClosure(Cursor in) {
    if (in.at(1, TokenKind.BAR_BAR)) {
      return !in.at(-1, TokenKind.IF) && !in.at(-1, TokenKind.WHILE);
    }
    boolean endsParameter =
        in.at(3, TokenKind.BAR) || in.at(3, TokenKind.COLON) || in.at(3, TokenKind.COMMA);
    return in.at(1, TokenKind.BAR) && endsParameter;
  }

  private static SyntaxError macro(Path path, Span bang) {
    String name = path.text();
    String hint =
        switch (name) {
          case "print", "println", "eprintln", "panic" -> "write `" + name + "(f\"x is {x}\")`";
          case "format" -> "write an f-string, such as `f\"x is {x}\"`";
          case "vec" -> "start from `Vec::new()`";
          default -> "to call a function, remove the `!`";
        };
    return new SyntaxError(path.span().to(bang), "Ail has no macros").hint(hint);
  }

  private static boolean atFieldValues(Cursor in) {
    return in.at(TokenKind.OPEN_BRACE)
        && in.at(1, TokenKind.NAME)
        && (in.at(2, TokenKind.COLON) || in.at(2, TokenKind.COMMA));
  }

  private static Expr struct(Cursor in, Path path) {
    in.advance();
    List<Expr.FieldValue> fields = new ArrayList<>();
    while (!in.at(TokenKind.CLOSE_BRACE) && !in.at(TokenKind.DOT_DOT)) {
      fields.add(fieldValue(in));
      in.separator(TokenKind.CLOSE_BRACE);
    }
    Optional<Expr> base = Optional.empty();
    if (in.eat(TokenKind.DOT_DOT)) {
      base = Optional.of(ExpressionParser.expression(in));
    }
    Span span = path.span().to(in.close(TokenKind.CLOSE_BRACE, Construct.FIELDS));
    return new Expr.Struct(path, List.copyOf(fields), base, span);
  }

  private static Expr.FieldValue fieldValue(Cursor in) {
    boolean isIndex = in.at(TokenKind.NUMBER) && in.at(1, TokenKind.COLON);
    Name name = isIndex ? in.takeName() : in.name("a field's name");
    if (in.eat(TokenKind.COLON)) {
      return new Expr.FieldValue(name, ExpressionParser.expression(in));
    }
    if (in.at(TokenKind.EQUAL)) {
      throw in.expected("`:`");
    }
    return new Expr.FieldValue(name, new Expr.Named(Path.of(name), name.span()));
  }

  private static Expr parenthesised(Cursor in) {
    int start = in.advance().start();
    List<Expr> parts = in.listUntil(TokenKind.CLOSE_PAREN, ExpressionParser::expression);
    if (in.encloseGroupingOrTuple(parts.size())) {
      return parts.getFirst();
    }
    return new Expr.Tuple(parts, in.spanFrom(start));
  }

  private static Expr array(Cursor in) {
    int start = in.advance().start();
    List<Expr> elements = new ArrayList<>();
    while (!in.eat(TokenKind.CLOSE_BRACKET)) {
      Expr element = ExpressionParser.expression(in);
      if (elements.isEmpty() && in.eat(TokenKind.SEMICOLON)) {
        Expr length = ExpressionParser.expression(in);
        in.close(TokenKind.CLOSE_BRACKET, Construct.SIZED);
        return new Expr.Repeat(element, length, in.spanFrom(start));
      }
      elements.add(element);
      in.separator(TokenKind.CLOSE_BRACKET);
    }
    in.enclose(Construct.ARRAY);
    return new Expr.Array(List.copyOf(elements), in.spanFrom(start));
  }

  private static Expr closure(Cursor in, Position position) {
    int start = in.start();
    in.eatLeading(TokenKind.BAR);
    List<Item.Parameter> parameters =
        in.list(Construct.CLOSURE_PARAMETERS, TokenKind.BAR, PrimaryParser::parameter);
    if (in.eat(TokenKind.ARROW)) {
      TypeExpr result = TypeParser.type(in);
      return new Expr.Closure(parameters, result, StatementParser.block(in), in.spanFrom(start));
    }
    TypeExpr result = new TypeExpr.Inferred(in.spanFrom(start));
    Expr body = StatementParser.outcome(in, ExpressionParser.expression(in, position));
    return new Expr.Closure(parameters, result, body, in.spanFrom(start));
  }

  private static Item.Parameter parameter(Cursor in) {
    Pattern pattern = PatternParser.parameter(in);
    return new Item.Parameter(pattern, TypeParser.annotation(in, pattern.span()));
  }
}
