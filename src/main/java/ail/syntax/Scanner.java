package ail.syntax;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.source.Span;

/** A position in the characters of a file, shared by the parts of a lexer. */
final class Scanner {
  private final SourceFile file;
  private final String text;
  private final int length;
  private final Diagnostics diagnostics;
  private int offset;

  Scanner(SourceFile file, Diagnostics diagnostics) {
    this.file = file;
    this.text = file.text();
    this.length = text.length();
    this.diagnostics = diagnostics;
  }

  static boolean isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isNameStart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  }

  static boolean isNamePart(char c) {
    return isNameStart(c) || isDigit(c);
  }

  /** How a message shows a character, which may be invisible. */
  static String describe(int codePoint) {
    if (codePoint > ' ' && codePoint <= '~') {
      return "`" + Character.toString(codePoint) + "`";
    }
    return String.format("U+%04X", codePoint);
  }

  String text() {
    return text;
  }

  int offset() {
    return offset;
  }

  boolean atEnd() {
    return offset >= length;
  }

  /** The next character, or NUL at the end. */
  char peek() {
    return peek(0);
  }

  char peek(int ahead) {
    return offset + ahead < length ? text.charAt(offset + ahead) : '\0';
  }

  void skip(int count) {
    offset += count;
  }

  void moveTo(int other) {
    offset = other;
  }

  int nextCodePoint() {
    int codePoint = text.codePointAt(offset);
    offset += Character.charCount(codePoint);
    return codePoint;
  }

  boolean eat(char expected) {
    if (peek() != expected) {
      return false;
    }
    offset++;
    return true;
  }

  boolean eat(String expected) {
    if (!text.startsWith(expected, offset)) {
      return false;
    }
    offset += expected.length();
    return true;
  }

  void skipBlanks() {
    while (offset < length && isBlank(text.charAt(offset))) {
      offset++;
    }
  }

  void skipNameParts() {
    while (offset < length && isNamePart(text.charAt(offset))) {
      offset++;
    }
  }

  void skipToLineEnd() {
    int lineEnd = text.indexOf('\n', offset);
    offset = lineEnd < 0 ? length : lineEnd;
  }

  boolean hasRead(String word, int start) {
    return offset - start == word.length() && text.startsWith(word, start);
  }

  String textFrom(int start) {
    return text.substring(start, offset);
  }

  Span span(int start, int end) {
    return new Span(file, start, end);
  }

  Span spanFrom(int start) {
    return span(start, offset);
  }

  /** An error about the text from an offset up to here, not yet reported. */
  Diagnostic error(int start, String message) {
    return Diagnostic.error(Code.SYNTAX, spanFrom(start), message);
  }

  void report(Diagnostic diagnostic) {
    diagnostics.report(diagnostic);
  }

  /** The error for something that opens at an offset and runs off the end of the file. */
  FatalError neverClosed(int start, String what) {
    String message = "this " + what + " is never closed";
    return new FatalError(Diagnostic.error(Code.SYNTAX, span(start, start + 1), message));
  }
}
