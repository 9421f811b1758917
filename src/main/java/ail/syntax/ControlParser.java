package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses branches, loops and jumps. */
final class ControlParser {
  /** One link of an {@code else if} chain. */
  private record Branch(int start, Optional<Pattern> pattern, Expr condition, Expr.Block body) {}

  private ControlParser() {}

  static boolean atBlockLike(Cursor in) {
    return switch (in.kind()) {
      case OPEN_BRACE, UNSAFE, IF, MATCH, LOOP, WHILE, FOR, LABEL -> true;
      default -> false;
    };
  }

  static boolean isBlockLike(Expr expr) {
    return expr instanceof Expr.Block
        || expr instanceof Expr.Unsafe
        || expr instanceof Expr.If
        || expr instanceof Expr.Match
        || expr instanceof Expr.Loop
        || expr instanceof Expr.While
        || expr instanceof Expr.For;
  }

  static Expr blockLike(Cursor in) {
    int start = in.start();
    Expr expr =
        switch (in.kind()) {
          case OPEN_BRACE -> StatementParser.block(in);
          case UNSAFE -> {
            in.advance();
            yield new Expr.Unsafe(StatementParser.block(in), in.spanFrom(start));
          }
          case IF -> conditional(in);
          case MATCH -> match(in);
          case LOOP, WHILE, FOR, LABEL -> loop(in);
          default -> throw in.expected("an expression");
        };
    in.group(Construct.PHRASE, start);
    return expr;
  }

  /** Reads the chain in a loop, since a long one is not nesting. */
  private static Expr conditional(Cursor in) {
    List<Branch> branches = new ArrayList<>();
    boolean hasElse;
    do {
      int start = in.advance().start();
      Optional<Pattern> pattern = letPattern(in);
      branches.add(new Branch(start, pattern, condition(in, pattern), StatementParser.block(in)));
      hasElse = in.eat(TokenKind.ELSE);
      in.depth().link();
    } while (hasElse && in.at(TokenKind.IF));
    Optional<Expr> rest = hasElse ? Optional.of(StatementParser.block(in)) : Optional.empty();
    for (Branch branch : branches.reversed()) {
      Span span = in.spanFrom(branch.start());
      Expr link = new Expr.If(branch.pattern(), branch.condition(), branch.body(), rest, span);
      rest = Optional.of(link);
    }
    return rest.orElseThrow();
  }

  private static Optional<Pattern> letPattern(Cursor in) {
    if (!in.eat(TokenKind.LET)) {
      return Optional.empty();
    }
    Pattern pattern = PatternParser.pattern(in);
    in.expect(TokenKind.EQUAL);
    return Optional.of(pattern);
  }

  private static Expr condition(Cursor in, Optional<Pattern> pattern) {
    int start = in.start();
    Expr condition = head(in);
    // In parentheses, it starts later, and is one value for the pattern to match.
    if (pattern.isPresent()
        && condition instanceof Expr.Binary binary
        && binary.operator() == Operator.AND
        && binary.span().start() == start) {
      throw letChain(binary.span());
    }
    return condition;
  }

  static SyntaxError letChain(Span span) {
    return new SyntaxError(span, "Ail has no `let` chains")
        .hint("nest one `if` in another, or use a `match` arm with a guard: `Some(x) if x > 0 =>`");
  }

  private static Expr head(Cursor in) {
    return ExpressionParser.expression(in, Position.BEFORE_BLOCK);
  }

  private static Expr match(Cursor in) {
    int start = in.advance().start();
    Expr scrutinee = head(in);
    in.expect(TokenKind.OPEN_BRACE);
    List<Expr.Arm> arms = new ArrayList<>();
    while (!in.eat(TokenKind.CLOSE_BRACE)) {
      Span first = in.span();
      boolean kept =
          !in.at(TokenKind.HASH) || HeaderParser.keepsCode(in, HeaderParser.header(in), first);
      Expr.Arm arm = arm(in);
      in.group(Construct.PHRASE, first.start());
      if (isBlockLike(arm.body())) {
        in.eat(TokenKind.COMMA);
      } else {
        in.separator(TokenKind.CLOSE_BRACE);
      }
      if (kept) {
        arms.add(arm);
      }
    }
    in.enclose(Construct.ARMS);
    return new Expr.Match(scrutinee, List.copyOf(arms), in.spanFrom(start));
  }

  private static Expr.Arm arm(Cursor in) {
    int start = in.start();
    Pattern pattern = PatternParser.pattern(in);
    Optional<Expr> guard = Optional.empty();
    if (in.at(TokenKind.IF)) {
      int guardStart = in.advance().start();
      guard = Optional.of(ExpressionParser.expression(in));
      in.group(Construct.GUARD, guardStart);
    }
    in.expect(TokenKind.FAT_ARROW);
    Expr body = StatementParser.outcome(in, ExpressionParser.leading(in));
    return new Expr.Arm(pattern, guard, body, in.spanFrom(start));
  }

  private static Expr loop(Cursor in) {
    int start = in.start();
    Optional<Name> label = label(in);
    if (label.isPresent() && !in.eat(TokenKind.COLON)) {
      throw new SyntaxError(label.get().span(), "expected `:` and a loop after this label")
          .hint("a byte literal needs a closing quote");
    }
    if (in.eat(TokenKind.LOOP)) {
      return new Expr.Loop(label, StatementParser.block(in), in.spanFrom(start));
    }
    if (in.eat(TokenKind.WHILE)) {
      Optional<Pattern> pattern = letPattern(in);
      Expr condition = condition(in, pattern);
      Expr.Block body = StatementParser.block(in);
      return new Expr.While(label, pattern, condition, body, in.spanFrom(start));
    }
    if (!in.eat(TokenKind.FOR)) {
      throw in.expected("`loop`, `while` or `for` after the label");
    }
    Pattern pattern = PatternParser.pattern(in);
    in.expect(TokenKind.IN);
    Expr source = head(in);
    return new Expr.For(label, pattern, source, StatementParser.block(in), in.spanFrom(start));
  }

  private static Optional<Name> label(Cursor in) {
    return in.at(TokenKind.LABEL) ? Optional.of(in.takeName()) : Optional.empty();
  }

  static Expr jump(Cursor in, Position position) {
    int start = in.start();
    if (in.eat(TokenKind.RETURN)) {
      return new Expr.Return(jumpValue(in, position), in.spanFrom(start));
    }
    if (in.eat(TokenKind.BREAK)) {
      return new Expr.Break(label(in), jumpValue(in, position), in.spanFrom(start));
    }
    in.expect(TokenKind.CONTINUE);
    return new Expr.Continue(label(in), in.spanFrom(start));
  }

  private static Optional<Expr> jumpValue(Cursor in, Position position) {
    if (!ExpressionParser.atOperand(in, position)) {
      return Optional.empty();
    }
    return Optional.of(ExpressionParser.expression(in, position));
  }
}
