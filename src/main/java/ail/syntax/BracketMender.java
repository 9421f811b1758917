package ail.syntax;

import ail.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * Balances the brackets of a half-written file, going by its indentation. Each item that starts at
 * the margin is mended on its own, and one that balances is left alone.
 */
final class BracketMender {
  private static final Map<TokenKind, TokenKind> CLOSERS =
      Map.of(
          TokenKind.OPEN_PAREN, TokenKind.CLOSE_PAREN,
          TokenKind.OPEN_BRACKET, TokenKind.CLOSE_BRACKET,
          TokenKind.OPEN_BRACE, TokenKind.CLOSE_BRACE);

  /** A bracket that waits for its closer, and the indentation of its line. */
  private record Open(TokenKind closer, int indentation) {}

  private final SourceFile file;
  private final List<Token> mended = new ArrayList<>();
  private final Deque<Open> open = new ArrayDeque<>();

  private BracketMender(SourceFile file) {
    this.file = file;
  }

  static List<Token> mend(List<Token> tokens, SourceFile file) {
    if (balances(tokens)) {
      return List.copyOf(tokens);
    }
    BracketMender mender = new BracketMender(file);
    int first = 0;
    for (int index = 1; index < tokens.size(); index++) {
      if (index == tokens.size() - 1 || mender.startsItem(tokens.get(index))) {
        mender.item(tokens.subList(first, index));
        first = index;
      }
    }
    mender.mended.add(tokens.getLast());
    return mender.mended;
  }

  private static boolean balances(List<Token> tokens) {
    Deque<TokenKind> awaited = new ArrayDeque<>();
    for (Token token : tokens) {
      if (CLOSERS.containsKey(token.kind())) {
        awaited.push(CLOSERS.get(token.kind()));
      } else if (isCloser(token) && awaited.poll() != token.kind()) {
        return false;
      }
    }
    return awaited.isEmpty();
  }

  private static boolean isCloser(Token token) {
    return CLOSERS.containsValue(token.kind());
  }

  private boolean startsItem(Token token) {
    return columnOf(token) == 0
        && !isCloser(token)
        && token.kind() != TokenKind.OPEN_BRACE
        && !token.text().equals("where");
  }

  private int columnOf(Token token) {
    return token.start() - file.lineStart(file.lineOf(token.start()));
  }

  private void item(List<Token> tokens) {
    if (balances(tokens)) {
      mended.addAll(tokens);
      return;
    }
    int line = 0;
    int indentation = 0;
    for (Token token : tokens) {
      boolean startsLine = file.lineOf(token.start()) > line;
      if (startsLine) {
        line = file.lineOf(token.start());
        indentation = columnOf(token);
        closeFrom(isCloser(token) ? indentation + 1 : indentation);
      }
      if (!startsLine || !isStray(token, indentation)) {
        add(token, indentation);
      }
    }
    closeFrom(0);
  }

  /** Whether a brace that starts a line is too far in to close what is open. */
  private boolean isStray(Token token, int indentation) {
    return token.kind() == TokenKind.CLOSE_BRACE
        && !open.isEmpty()
        && open.element().indentation() < indentation;
  }

  private void add(Token token, int indentation) {
    TokenKind kind = token.kind();
    while (!open.isEmpty() && cannotHold(open.element().closer(), kind)) {
      close();
    }
    if (CLOSERS.containsKey(kind)) {
      open.push(new Open(CLOSERS.get(kind), indentation));
    } else if (isCloser(token)) {
      if (open.isEmpty() || open.element().closer() != kind) {
        return;
      }
      open.pop();
    }
    mended.add(token);
  }

  private static boolean cannotHold(TokenKind closer, TokenKind inside) {
    return switch (inside) {
      case CLOSE_BRACE -> closer != TokenKind.CLOSE_BRACE;
      case CLOSE_PAREN -> closer == TokenKind.CLOSE_BRACKET;
      case CLOSE_BRACKET, SEMICOLON -> closer == TokenKind.CLOSE_PAREN;
      default -> false;
    };
  }

  private void closeFrom(int indentation) {
    while (!open.isEmpty() && open.element().indentation() >= indentation) {
      close();
    }
  }

  private void close() {
    TokenKind closer = open.pop().closer();
    int end = mended.getLast().end();
    mended.add(new Token(closer, closer.spelling(), end, end));
  }
}
