package ail.format;

import ail.format.Lexemes.Lexeme;
import java.util.List;
import java.util.Random;

/** Writes a program again with random blanks, and comments, between its tokens. */
final class Scrambler {
  private static final List<String> BLANKS = List.of(" ", "   ", "\t", "\n", "\n\n\n  ", " \n\t");
  private static final List<String> COMMENTS =
      List.of(
          "// c%d\n", "/// c%d\n", "/* c%d */", "/* c%d\n  * more */", "/* c%d /* in */\n out */");

  private final Random random;
  private final int blankPercent;
  private final int commentPercent;
  private int comments;

  /** The percentages are of the gaps between tokens; the others get one space, or stay empty. */
  Scrambler(long seed, int blankPercent, int commentPercent) {
    this.random = new Random(seed);
    this.blankPercent = blankPercent;
    this.commentPercent = commentPercent;
  }

  String scramble(String text) {
    StringBuilder result = new StringBuilder();
    int end = 0;
    for (Lexeme lexeme : Lexemes.of(text)) {
      if (!lexeme.isComment()) {
        // With a blank after it, the dot of `4.pow(2)` would be the number's point.
        boolean isDotAfterDigit =
            lexeme.text().equals(".") && Character.isDigit(text.charAt(end - 1));
        result.append(gap(lexeme.span().start() > end || isDotAfterDigit)).append(lexeme.text());
        end = lexeme.span().end();
      }
    }
    return result.append(gap(false)).toString();
  }

  private String gap(boolean isNeeded) {
    StringBuilder gap = new StringBuilder();
    while (random.nextInt(100) < commentPercent) {
      gap.append(pick(BLANKS)).append(pick(COMMENTS).formatted(comments++));
    }
    if (random.nextInt(100) < blankPercent) {
      return gap.append(pick(BLANKS)).toString();
    }
    return gap.append(isNeeded ? " " : "").toString();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
