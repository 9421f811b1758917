package ail.format;

import static org.assertj.core.api.Assertions.assertThat;

import ail.format.Lexemes.Lexeme;
import ail.syntax.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Holds the formatter to its guarantees, by other means than its own check. */
public final class Promises {
  /** The formatter adds or drops these, or moves them past a comment. */
  private static final Pattern MOVABLE = Pattern.compile("[,;]|[-+*/%&|^<>=!]+");

  /** Code after which a line could have ended: a comma, an operator, a call or a bracket. */
  private static final Pattern BREAKABLE =
      Pattern.compile(", \\S|\\S (&&|\\|\\||[-+*/%^]|[=!<>]=) |\\w\\([^)]|\\)\\.\\w|\\{ \\S");

  private Promises() {}

  /** Gives the formatted text. */
  public static String check(String text) {
    String formatted = Formats.format(text);

    assertThat(tree(formatted)).isEqualTo(tree(text));
    assertThat(wordsAndComments(formatted)).isEqualTo(wordsAndComments(text));
    assertThat(trailingComments(text, Promises::isFixed))
        .isSubsetOf(trailingComments(formatted, token -> true));
    assertThat(Formats.format(formatted)).isEqualTo(formatted);
    return formatted;
  }

  private static String tree(String text) {
    return Trees.show(Formats.read(text).items());
  }

  private static List<String> wordsAndComments(String text) {
    return Lexemes.of(text).stream()
        .filter(Promises::isFixed)
        .map(lexeme -> lexeme.isComment() ? lexeme.text().replaceAll("\\s+", "") : lexeme.text())
        .toList();
  }

  private static boolean isFixed(Lexeme lexeme) {
    return !MOVABLE.matcher(lexeme.text()).matches();
  }

  /** The line comments that share their line with a token of some kind. */
  private static List<String> trailingComments(String text, Predicate<Lexeme> counts) {
    List<String> comments = new ArrayList<>();
    int lastCodeLine = 0;
    for (Lexeme lexeme : Lexemes.of(text)) {
      if (lexeme.isComment()) {
        if (lexeme.text().startsWith("//") && lexeme.span().line() == lastCodeLine) {
          comments.add(lexeme.text().strip());
        }
      } else if (counts.test(lexeme)) {
        lastCodeLine = lexeme.span().last().line();
      }
    }
    return comments;
  }

  /** The lines whose code passes the width, though there is a place to end them. */
  public static List<String> needlesslyLongLines(String formatted) {
    StringBuilder code = new StringBuilder(formatted);
    for (Lexeme lexeme : Lexemes.of(formatted)) {
      if (lexeme.isComment() || lexeme.text().matches("(?s).*[\"'].*")) {
        for (int at = lexeme.span().start(); at < lexeme.span().end(); at++) {
          char mask = lexeme.isComment() ? ' ' : '"';
          code.setCharAt(at, code.charAt(at) == '\n' ? '\n' : mask);
        }
      }
    }
    return code.toString()
        .lines()
        .map(String::stripTrailing)
        .filter(line -> line.length() > Room.WIDTH && BREAKABLE.matcher(line).find())
        .toList();
  }
}
