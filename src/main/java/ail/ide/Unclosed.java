package ail.ide;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * What has been opened before an offset and not yet closed. Only a parser can tell whether a {@code
 * <} or a {@code |} opens anything, so this is a guess, which a {@link Probe} puts to the test.
 */
final class Unclosed {
  /** Each level costs more runs of the stages. */
  private static final int MOST_LEVELS = 6;

  private enum Kind {
    PAREN(')'),
    BRACKET(']'),
    ATTRIBUTE(']'),
    BRACE('}'),
    ANGLE('>'),
    BAR('|'),
    FORMAT('"'),
    HOLE('}');

    final char closer;

    Kind(char closer) {
      this.closer = closer;
    }

    boolean isGuessed() {
      return this == ANGLE || this == BAR;
    }

    /** Whether salvaging a file supplies the closer. */
    boolean isMended() {
      return !isGuessed() && this != FORMAT && this != HOLE;
    }
  }

  private record Open(Kind kind, int offset) {}

  private final String text;
  private final Deque<Open> open = new ArrayDeque<>();
  private int at;

  private Unclosed(String text) {
    this.text = text;
  }

  /** Reads from the last line that starts at the margin, as an item does. */
  static Unclosed before(String file, int offset) {
    int start = file.lastIndexOf('\n', offset - 1) + 1;
    while (start > 0 && start < offset && Character.isWhitespace(file.charAt(start))) {
      start = file.lastIndexOf('\n', start - 2) + 1;
    }
    Unclosed unclosed = new Unclosed(file.substring(start, offset));
    while (unclosed.at < unclosed.text.length()) {
      if (unclosed.isIn(Kind.FORMAT)) {
        unclosed.readFormatText();
      } else {
        unclosed.readCode();
      }
    }
    return unclosed;
  }

  /**
   * The runs of closers that may be missing, the shortest first, since the text after the offset
   * may close the outer levels. None if salvaging would supply them all.
   */
  List<String> closers() {
    List<Open> levels = withinBraces().stream().limit(MOST_LEVELS).toList();
    List<String> runs = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    for (Open level : levels) {
      run.append(level.kind().closer);
      if (!level.kind().isMended() || (!runs.isEmpty() && run.length() == levels.size())) {
        runs.add(run.toString());
      }
    }
    return runs;
  }

  /** What is written so far of the attribute that is open, after its {@code #[}. */
  Optional<String> attribute() {
    return withinBraces().stream()
        .filter(level -> level.kind() == Kind.ATTRIBUTE)
        .findFirst()
        .map(level -> text.substring(level.offset() + 1));
  }

  private List<Open> withinBraces() {
    return open.stream().takeWhile(level -> level.kind() != Kind.BRACE).toList();
  }

  private void readFormatText() {
    char next = text.charAt(at);
    if (next == '\\' || text.startsWith("{{", at)) {
      at++;
    } else if (next == '{') {
      push(Kind.HOLE);
    } else if (next == '"' || next == '\n') {
      open.pop();
    }
    at++;
  }

  private void readCode() {
    char next = text.charAt(at);
    switch (next) {
      case '(' -> push(Kind.PAREN);
      case '[' -> push(follows("#") ? Kind.ATTRIBUTE : Kind.BRACKET);
      case '{' -> {
        dropGuesses();
        push(Kind.BRACE);
      }
      case ')', ']', '}' -> {
        dropGuesses();
        if (!open.isEmpty() && open.element().kind().closer == next) {
          open.pop();
        }
      }
      case ';' -> dropGuesses();
      case '<' -> readLess();
      case '>' -> {
        if (isIn(Kind.ANGLE) && !follows("-")) {
          open.pop();
        }
      }
      case '|' -> readBar();
      case '"' -> {
        if (wordBefore(at).equals("f")) {
          push(Kind.FORMAT);
        } else {
          skipQuoted(next);
        }
      }
      case '\'' -> {
        if (text.startsWith("\\", at + 1) || text.startsWith("'", at + 2)) {
          skipQuoted(next);
        }
      }
      case '/' -> skipComment();
      default -> {}
    }
    at++;
  }

  /** A comparison has a space before its sign, in all but unusual layouts. */
  private void readLess() {
    boolean isOperator = text.startsWith("<<", at) || text.startsWith("<=", at);
    if (!isOperator && (follows("::") || !wordBefore(at).isEmpty())) {
      push(Kind.ANGLE);
    }
  }

  private void readBar() {
    if (isIn(Kind.BAR)) {
      open.pop();
    } else if (text.startsWith("||", at)) {
      at++;
    } else if (!followsOperand()) {
      push(Kind.BAR);
    }
  }

  private boolean followsOperand() {
    int end = at;
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    String word = wordBefore(end);
    if (word.isEmpty()) {
      return end > 0 && ")]\"'?".indexOf(text.charAt(end - 1)) >= 0;
    }
    return !List.of("return", "break", "mut").contains(word);
  }

  /** Stops on the closing quote, or else at the end of the line. */
  private void skipQuoted(char quote) {
    at++;
    while (at < text.length() && text.charAt(at) != quote && text.charAt(at) != '\n') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
  }

  private void skipComment() {
    if (text.startsWith("//", at) || text.startsWith("/*", at)) {
      String closer = text.startsWith("//", at) ? "\n" : "*/";
      int end = text.indexOf(closer, at + 2);
      at = end < 0 ? text.length() : end + closer.length() - 1;
    }
  }

  private String wordBefore(int end) {
    int start = end;
    while (start > 0 && Frame.isWordPart(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start, end);
  }

  private boolean follows(String sign) {
    return text.startsWith(sign, at - sign.length());
  }

  private boolean isIn(Kind kind) {
    return !open.isEmpty() && open.element().kind() == kind;
  }

  private void push(Kind kind) {
    open.push(new Open(kind, at));
  }

  private void dropGuesses() {
    while (!open.isEmpty() && open.element().kind().isGuessed()) {
      open.pop();
    }
  }
}
