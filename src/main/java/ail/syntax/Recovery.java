package ail.syntax;

import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds where to go on after a syntax error, so that one mistake makes one message. */
final class Recovery {
  private Recovery() {}

  static void statement(Cursor in, Consumer<Cursor> parse) {
    attempt(in, parse, Recovery::atNextStatement);
  }

  static void item(Cursor in, Consumer<Cursor> parse) {
    attempt(in, parse, ItemParser::atItem);
  }

  private static void attempt(Cursor in, Consumer<Cursor> parse, Predicate<Cursor> atNext) {
    int first = in.index();
    int start = in.start();
    int nesting = in.depth().nesting();
    try {
      parse.accept(in);
      in.group(Construct.PHRASE, start);
    } catch (SyntaxError error) {
      in.report(error);
      in.depth().unwindTo(nesting);
      skip(in, first, atNext);
    }
  }

  /** Skips to the next construct after the error, or to the brace that closes the list of them. */
  private static void skip(Cursor in, int first, Predicate<Cursor> atNext) {
    int failed = Math.max(in.index(), first + 1);
    // Starting over is how the braces that were open at the error get counted.
    in.moveTo(first);
    int braces = 0;
    while (!in.at(TokenKind.END)) {
      if (braces == 0 && in.index() >= failed) {
        boolean followsEnd = in.at(-1, TokenKind.SEMICOLON) || in.at(-1, TokenKind.CLOSE_BRACE);
        if (in.at(TokenKind.CLOSE_BRACE) || ((followsEnd || in.atLineStart()) && atNext.test(in))) {
          return;
        }
      }
      if (in.at(TokenKind.OPEN_BRACE)) {
        braces++;
      } else if (in.at(TokenKind.CLOSE_BRACE) && --braces < 0) {
        return;
      }
      in.advance();
    }
  }

  private static boolean atNextStatement(Cursor in) {
    return switch (in.kind()) {
      case LET, VAR, WHILE, FOR, RETURN -> true;
      case NAME, IF, MATCH, LOOP, UNSAFE, STAR, BREAK, CONTINUE -> followsStatement(in);
      default -> false;
    };
  }

  private static boolean followsStatement(Cursor in) {
    if (in.at(-1, TokenKind.SEMICOLON)) {
      // On the same line, the `;` may be that of `[x; N]`.
      return in.atLineStart() || in.at(1, TokenKind.OPEN_PAREN);
    }
    return in.at(-1, TokenKind.CLOSE_BRACE) && in.atLineStart();
  }
}
