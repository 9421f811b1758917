package ail.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the kind of a keyword or symbol from its text. */
final class Spellings {
  private static final int ASCII = 128;
  private static final Map<String, TokenKind> KEYWORDS = new HashMap<>();

  /** The symbols that start with each character, longest first. */
  private static final TokenKind[][] SYMBOLS = new TokenKind[ASCII][];

  static {
    List<List<TokenKind>> byFirst = new ArrayList<>();
    for (int first = 0; first < ASCII; first++) {
      byFirst.add(new ArrayList<>());
    }
    for (TokenKind kind : TokenKind.values()) {
      if (kind.role() == TokenKind.Role.KEYWORD) {
        KEYWORDS.put(kind.spelling(), kind);
      } else if (kind.role() != TokenKind.Role.VARYING) {
        byFirst.get(kind.spelling().charAt(0)).add(kind);
      }
    }
    Comparator<TokenKind> longestFirst =
        (one, other) -> other.spelling().length() - one.spelling().length();
    for (int first = 0; first < ASCII; first++) {
      SYMBOLS[first] = byFirst.get(first).toArray(new TokenKind[0]);
      Arrays.sort(SYMBOLS[first], longestFirst);
    }
  }

  private Spellings() {}

  static TokenKind ofWord(String word) {
    return KEYWORDS.getOrDefault(word, TokenKind.NAME);
  }

  /** The longest symbol at an offset, or {@link TokenKind#INVALID}. */
  static TokenKind symbolAt(String text, int offset) {
    char first = text.charAt(offset);
    if (first < ASCII) {
      for (TokenKind kind : SYMBOLS[first]) {
        if (kind.spelling().length() == 1 || text.startsWith(kind.spelling(), offset)) {
          return kind;
        }
      }
    }
    return TokenKind.INVALID;
  }
}
