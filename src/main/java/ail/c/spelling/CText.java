package ail.c.spelling;

import ail.c.model.CExpr;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes the user's text safe inside C string literals and comments. */
public final class CText {
  /** C99 promises a string literal of 4,095 characters. */
  public static final int LONGEST_LITERAL = 4_000;

  private static final int LONGEST_WHOLE = 64;
  private static final int LONGEST_PART = 52;

  private CText() {}

  /**
   * A literal of bytes, one in each {@code char}. A long one is in parts, which may share a line.
   */
  public static CExpr literal(String bytes) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    boolean isLong = escaped(bytes).length() > LONGEST_WHOLE;
    for (int i = 0; i < bytes.length(); i++) {
      String piece = escaped(bytes, i);
      part.append(piece);
      boolean isLast = i + 1 == bytes.length();
      boolean endsWord = bytes.charAt(i) == ' ' && part.length() >= LONGEST_PART * 2 / 3;
      boolean isFull =
          isLong && (endsWord || bytes.charAt(i) == '\n' || part.length() >= LONGEST_PART);
      // A reader should not have to count digits to see where an octal escape ends.
      boolean endsOctal = !isLast && piece.length() > 2 && !escaped(bytes, i + 1).startsWith("\\");
      if (!isLast && (isFull || endsOctal)) {
        parts.add(part.toString());
        part.setLength(0);
      }
    }
    parts.add(part.toString());
    return new CExpr.Quoted(parts);
  }

  private static String escaped(String bytes) {
    return IntStream.range(0, bytes.length())
        .mapToObj(i -> escaped(bytes, i))
        .collect(Collectors.joining());
  }

  /** An octal escape never swallows what follows, and no trigraph is left. */
  private static String escaped(String bytes, int at) {
    char c = bytes.charAt(at);
    return switch (c) {
      case '"', '\\' -> "\\" + c;
      case '?' -> at > 0 && bytes.charAt(at - 1) == '?' ? "\\?" : "?";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          c < ' ' || c > '~' ? "\\" + (c >> 6) + ((c >> 3) & 7) + (c & 7) : Character.toString(c);
    };
  }

  /** A byte as a character constant, if it reads well as one. */
  public static Optional<CExpr> character(int value) {
    String text = value == '\'' ? "\\'" : value == '"' ? "\"" : escaped(Character.toString(value));
    return text.length() <= 2 ? Optional.of(new CExpr.Letter(text)) : Optional.empty();
  }

  /** A name for a directive, which takes it in one piece. */
  public static CExpr fileName(String path) {
    return new CExpr.Quoted(List.of(escaped(asBytes(path))));
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  public static CExpr utf8(String text) {
    return literal(asBytes(text));
  }

  /** One line that can neither end a comment, open one, form a trigraph, nor hide from a reader. */
  public static String comment(String text) {
    StringBuilder safe = new StringBuilder();
    int previous = ' ';
    for (int c : text.strip().codePoints().toArray()) {
      boolean invisible = Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
      int shown = invisible || Character.isWhitespace(c) ? ' ' : c;
      if ((previous == '*' && c == '/')
          || (previous == '/' && c == '*')
          || (previous == '?' && c == '?')) {
        safe.append(' ');
      }
      if (shown != ' ' || previous != ' ') {
        safe.appendCodePoint(shown);
      }
      previous = shown;
    }
    return safe.toString();
  }

  public static List<String> comments(List<String> lines) {
    return lines.stream().map(CText::comment).toList();
  }
}
