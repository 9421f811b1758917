package ail.toolchain;

import java.util.ArrayList;
import java.util.List;

/** Splits a command into words at blanks, minding quotes and backslashes. Nothing is expanded. */
public final class ShellWords {
  private static final char UNQUOTED = 0;

  private ShellWords() {}

  public static List<String> split(String text) throws EnvironmentFault {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else {
        StringBuilder word = new StringBuilder();
        at = readWord(text, at, word);
        words.add(word.toString());
      }
    }
    return List.copyOf(words);
  }

  /** Gives text that {@link #split}, or a shell, reads back as this one word. */
  public static String quote(String word) {
    return word.matches("[\\w./+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** Returns the offset just past the word. */
  private static int readWord(String text, int start, StringBuilder word) throws EnvironmentFault {
    char quote = UNQUOTED;
    int at = start;
    while (at < text.length() && (quote != UNQUOTED || !Character.isWhitespace(text.charAt(at)))) {
      char next = text.charAt(at++);
      if (next == '\\' && at < text.length() && isEscapable(text.charAt(at), quote)) {
        word.append(text.charAt(at++));
      } else if (quote == UNQUOTED && (next == '\'' || next == '"')) {
        quote = next;
      } else if (next == quote) {
        quote = UNQUOTED;
      } else {
        word.append(next);
      }
    }
    if (quote != UNQUOTED) {
      throw new EnvironmentFault("a quote is not closed in `" + text + "`");
    }
    return at;
  }

  private static boolean isEscapable(char next, char quote) {
    return quote == UNQUOTED || (quote == '"' && (next == '"' || next == '\\'));
  }
}
