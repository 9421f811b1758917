package ail.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/** Reads quoted text, in either notation, into strings that hold one byte in each char. */
final class Quoted {
  private static final int UNICODE_ESCAPE_DIGITS = 6;

  private Quoted() {}

  static String utf8(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  /** Reads a string from its opening quote. */
  static String string(Scanner in) {
    int start = in.offset();
    in.skip(1);
    StringBuilder bytes = new StringBuilder();
    while (!in.eat('"')) {
      if (in.atEnd()) {
        throw in.neverClosed(start, "string");
      }
      character(in, bytes);
    }
    return bytes.toString();
  }

  /** Reads what follows the {@code r} of {@code r"…"} or {@code r#"…"#}. */
  static String rawString(Scanner in) {
    int start = in.offset();
    StringBuilder closer = new StringBuilder("\"");
    while (in.eat('#')) {
      closer.append('#');
    }
    int end = in.eat('"') ? in.text().indexOf(closer.toString(), in.offset()) : -1;
    if (end < 0) {
      throw in.neverClosed(start, "raw string");
    }
    String content = in.text().substring(in.offset(), end);
    in.skip(content.length() + closer.length());
    return utf8(content);
  }

  /** Reads one character or escape, and appends its bytes. */
  static void character(Scanner in, StringBuilder bytes) {
    if (in.peek() == '\\') {
      escape(in, bytes);
    } else {
      append(in.nextCodePoint(), bytes);
    }
  }

  private static void append(int codePoint, StringBuilder bytes) {
    if (codePoint < 0x80) {
      bytes.append((char) codePoint);
    } else {
      bytes.append(utf8(Character.toString(codePoint)));
    }
  }

  private static void escape(Scanner in, StringBuilder bytes) {
    int start = in.offset();
    in.skip(1);
    if (in.atEnd()) {
      return;
    }
    int letter = in.nextCodePoint();
    switch (letter) {
      case 'n' -> bytes.append('\n');
      case 'r' -> bytes.append('\r');
      case 't' -> bytes.append('\t');
      case '0' -> bytes.append('\0');
      case '\\', '\'', '"' -> append(letter, bytes);
      case '\n' -> in.skipBlanks();
      case 'x' -> bytes.append(byteEscape(in, start));
      case 'u' -> append(unicodeEscape(in, start), bytes);
      default -> {
        in.report(
            in.error(start, "unknown escape `" + in.textFrom(start) + "`")
                .hint("the escapes are \\n \\r \\t \\0 \\\\ \\' \\\" \\x7f and \\u{e9}"));
        bytes.append('?');
      }
    }
  }

  private static char byteEscape(Scanner in, int start) {
    if (!HexFormat.isHexDigit(in.peek()) || !HexFormat.isHexDigit(in.peek(1))) {
      in.report(in.error(start, "`\\x` takes exactly two hexadecimal digits"));
      in.skipNameParts();
      return '?';
    }
    in.skip(2);
    return (char) HexFormat.fromHexDigits(in.text(), in.offset() - 2, in.offset());
  }

  private static int unicodeEscape(Scanner in, int start) {
    boolean opened = in.eat('{');
    int digitsStart = in.offset();
    while (HexFormat.isHexDigit(in.peek()) || in.peek() == '_') {
      in.skip(1);
    }
    String digits = in.textFrom(digitsStart).replace("_", "");
    boolean braced = opened && in.eat('}');
    if (!braced || digits.isEmpty() || digits.length() > UNICODE_ESCAPE_DIGITS) {
      in.report(
          in.error(start, "`\\u` takes one to six hexadecimal digits in braces")
              .hint("write it like `\\u{e9}`"));
      return '?';
    }
    int codePoint = HexFormat.fromHexDigits(digits);
    if (!Character.isValidCodePoint(codePoint)
        || Character.getType(codePoint) == Character.SURROGATE) {
      in.report(in.error(start, "`" + in.textFrom(start) + "` is not a Unicode character"));
      return '?';
    }
    return codePoint;
  }
}
