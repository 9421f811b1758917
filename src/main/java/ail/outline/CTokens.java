package ail.outline;

import java.util.ArrayList;
import java.util.List;

/** Splits C into words, literals and single marks, with no comments and the directives apart. */
final class CTokens {
  /** A token, and whether it is the very first character of its line. */
  record Token(String text, int line, boolean atMargin) {
    boolean is(String other) {
      return text.equals(other);
    }

    boolean isString() {
      return text.startsWith("\"");
    }

    boolean isName() {
      return isWordPart(text.charAt(0)) && !Character.isDigit(text.charAt(0));
    }
  }

  private final List<Token> code = new ArrayList<>();
  private final List<TokenRun> directives = new ArrayList<>();
  private boolean inComment;

  private CTokens() {}

  static CTokens of(List<String> lines) {
    CTokens reader = new CTokens();
    List<Token> pending = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      boolean goesOn = line.endsWith("\\");
      reader.read(goesOn ? line.substring(0, line.length() - 1) : line, i + 1, pending);
      if (!goesOn) {
        reader.keep(new TokenRun(List.copyOf(pending)));
        pending.clear();
      }
    }
    return reader;
  }

  TokenRun code() {
    return new TokenRun(code);
  }

  /** All but {@code #line}, which says nothing of the program. */
  List<TokenRun> directives() {
    return directives;
  }

  private void keep(TokenRun line) {
    if (!line.is(0, "#")) {
      code.addAll(line.tokens());
    } else if (!line.is(1, "line")) {
      directives.add(line);
    }
  }

  private void read(String line, int number, List<Token> tokens) {
    int at = 0;
    while (at < line.length()) {
      if (inComment) {
        int end = line.indexOf("*/", at);
        inComment = end < 0;
        at = inComment ? line.length() : end + 2;
      } else if (line.startsWith("/*", at)) {
        inComment = true;
        at += 2;
      } else if (line.charAt(at) == ' ') {
        at++;
      } else {
        int end = endOfToken(line, at);
        tokens.add(new Token(line.substring(at, end), number, at == 0));
        at = end;
      }
    }
  }

  private static int endOfToken(String line, int start) {
    char first = line.charAt(start);
    int end = start + 1;
    if (first == '"' || first == '\'') {
      while (end < line.length() && line.charAt(end) != first) {
        end += line.charAt(end) == '\\' ? 2 : 1;
      }
      return Math.min(end + 1, line.length());
    }
    while (isWordPart(first) && end < line.length() && isWordPart(line.charAt(end))) {
      end++;
    }
    return line.startsWith("->", start) ? start + 2 : end;
  }

  private static boolean isWordPart(char letter) {
    return letter == '_' || Character.isLetterOrDigit(letter);
  }
}
