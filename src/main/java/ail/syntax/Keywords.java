package ail.syntax;

import java.util.Arrays;
import java.util.List;

/** The words that the text notation gives a meaning to. */
public final class Keywords {
  /** The lexer reads these as names, and the parser knows them by where they stand. */
  public static final List<String> CONTEXTUAL =
      List.of("copy", "data", "drop", "export", "pure", "self", "Self", "test", "where");

  private Keywords() {}

  /** Whether a word is one of {@link #reserved}, or {@code _}. */
  public static boolean isReserved(String word) {
    return Spellings.ofWord(word) != TokenKind.NAME;
  }

  /** The words that are never names. */
  public static List<String> reserved() {
    return Arrays.stream(TokenKind.values())
        .filter(kind -> kind.role() == TokenKind.Role.KEYWORD && kind != TokenKind.UNDERSCORE)
        .map(TokenKind::spelling)
        .toList();
  }
}
