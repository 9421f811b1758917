package ail.syntax;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts the text notation into tokens. */
final class Lexer {
  private final SourceFile file;
  private final Scanner in;
  private final Transcript transcript;
  private final List<Token> tokens = new ArrayList<>();
  private final Map<Integer, List<String>> docs = new HashMap<>();
  private boolean hasEnded;
  private boolean hasMetDropFunction;

  /** Starts at an offset, and reads tokens as they are asked for. */
  Lexer(SourceFile file, int offset, Diagnostics diagnostics) {
    this(file, offset, Transcript.NONE, diagnostics);
  }

  Lexer(SourceFile file, int offset, Transcript transcript, Diagnostics diagnostics) {
    this.transcript = transcript;
    this.file = file;
    this.in = new Scanner(file, diagnostics);
    in.skip(offset);
  }

  Transcript transcript() {
    return transcript;
  }

  SourceFile file() {
    return file;
  }

  /** The tokens, of which the last is {@link TokenKind#END}. */
  List<Token> readAll() {
    tokenAt(Integer.MAX_VALUE);
    return tokens;
  }

  /**
   * Reads the tokens of a file that leaves a quote or a comment open, ending each with its line.
   */
  void readAllWithinLines() {
    while (!in.atEnd()) {
      int count = tokens.size();
      int start = in.offset();
      try {
        skipTrivia();
        start = in.offset();
        if (!in.atEnd()) {
          token(0);
        }
        if (file.lineOf(in.offset()) > file.lineOf(start)) {
          endWithLine(count, start);
        }
      } catch (FatalError error) {
        if (error.diagnostic().code() == Code.LIMIT) {
          throw error;
        }
        endWithLine(count, Math.max(start, error.diagnostic().span().start()));
      }
    }
  }

  /** Replaces the tokens after the first {@code count} with a string that ends with its line. */
  private void endWithLine(int count, int start) {
    tokens.subList(count, tokens.size()).clear();
    in.moveTo(start);
    in.skipToLineEnd();
    add(TokenKind.STRING, "", start);
  }

  /** Once all are read, puts others in their place. Those that stay keep their doc comments. */
  void replaceTokens(List<Token> others) {
    Map<Token, List<String>> byToken = new HashMap<>();
    docs.forEach((index, lines) -> byToken.put(tokenAt(index), lines));
    docs.clear();
    tokens.clear();
    for (Token token : others) {
      if (byToken.containsKey(token)) {
        docs.put(tokens.size(), byToken.get(token));
      }
      tokens.add(token);
    }
  }

  /** Every index past the last token gives that one. */
  Token tokenAt(int index) {
    while (index >= tokens.size()) {
      if (hasEnded) {
        return tokens.getLast();
      }
      skipTrivia();
      hasEnded = in.atEnd();
      if (hasEnded) {
        add(TokenKind.END, "", in.offset());
      } else {
        token(0);
      }
    }
    return tokens.get(index);
  }

  boolean hasMetDropFunction() {
    return hasMetDropFunction;
  }

  /** The lines of the doc comment before a token. */
  List<String> docAt(int index) {
    return docs.getOrDefault(index, List.of());
  }

  /** Whether any of the tokens from an index on is a certain name. */
  boolean hasNameFrom(int index, String name) {
    for (int at = index; at < tokens.size(); at++) {
      if (tokens.get(at).kind() == TokenKind.NAME && tokens.get(at).text().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Passes over the block that the token at an index opens, so that its closing brace is the next
   * token. Does nothing, and is false, if the block holds a certain name, or has one of some others
   * outside its inner braces.
   */
  boolean skipBlockWithout(int index, String name, List<String> outerNames) {
    forgetAfter(index);
    int end = endOfBlockWithout(name, outerNames);
    boolean isSkipped = end >= 0 && !hasNameFrom(index, name);
    forgetAfter(index);
    if (isSkipped) {
      in.moveTo(end);
    }
    return isSkipped;
  }

  private void forgetAfter(int index) {
    while (tokens.size() > index + 1) {
      docs.remove(tokens.size());
      tokens.removeLast();
    }
    docs.remove(tokens.size());
    hasEnded = false;
    in.moveTo(tokens.getLast().end());
  }

  /** Makes tokens only of quoted text, which may hide a brace. Negative if it meets a name. */
  private int endOfBlockWithout(String name, List<String> outerNames) {
    int depth = 0;
    for (skipTrivia(); !in.atEnd(); skipTrivia()) {
      int start = in.offset();
      in.skipNameParts();
      char next = in.peek();
      if (in.hasRead(name, start) || (depth == 0 && hasReadAny(outerNames, start))) {
        return -1;
      } else if (next == '"' || next == '\'' || (next == '#' && in.offset() > start)) {
        in.moveTo(start);
        token(0);
      } else if (next == '}' && --depth < 0) {
        return in.offset();
      } else if (next != '/' || in.offset() == start) {
        depth += next == '{' ? 1 : 0;
        in.skip(1);
      }
    }
    return -1;
  }

  private boolean hasReadAny(List<String> names, int start) {
    for (int i = 0; i < names.size(); i++) {
      if (in.hasRead(names.get(i), start)) {
        return true;
      }
    }
    return false;
  }

  /** Adds the token that runs from an offset up to here. */
  void add(TokenKind kind, String text, int start) {
    if (tokens.size() == Limits.FILE_TOKENS && kind != TokenKind.END) {
      throw FatalError.tooManyTokens(in.spanFrom(start));
    }
    tokens.add(new Token(kind, text, start, in.offset()));
  }

  TokenKind lastKind() {
    return tokens.isEmpty() ? TokenKind.END : tokens.getLast().kind();
  }

  int tokenCount() {
    return tokens.size();
  }

  /** Replaces the tokens after the first {@code count} with one that the parser will pass over. */
  void invalidateFrom(int count) {
    int start = tokens.get(count).start();
    tokens.subList(count, tokens.size()).clear();
    add(TokenKind.INVALID, "", start);
  }

  void skipTrivia() {
    in.skipBlanks();
    while (in.peek() == '/' && (in.peek(1) == '/' || in.peek(1) == '*')) {
      int start = in.offset();
      if (in.peek(1) == '/') {
        lineComment();
      } else {
        blockComment();
      }
      transcript.comment(in, start);
      in.skipBlanks();
    }
  }

  private void lineComment() {
    boolean isDoc = in.peek(2) == '/' && in.peek(3) != '/';
    int textStart = in.offset() + (in.peek(3) == ' ' ? 4 : 3);
    in.skipToLineEnd();
    if (isDoc) {
      List<String> lines = docs.computeIfAbsent(tokens.size(), index -> new ArrayList<>());
      lines.add(in.textFrom(textStart).stripTrailing());
    }
  }

  private void blockComment() {
    int start = in.offset();
    int depth = 0;
    do {
      if (in.eat("/*")) {
        depth++;
      } else if (in.eat("*/")) {
        depth--;
      } else if (in.atEnd()) {
        throw in.neverClosed(start, "comment");
      } else {
        in.skip(1);
      }
    } while (depth > 0);
  }

  /** Reads one token, or all those of an f-string, inside the given number of f-strings. */
  void token(int formatDepth) {
    int start = in.offset();
    char first = in.peek();
    if (Scanner.isNameStart(first) || Character.isLetter(first)) {
      word(start, formatDepth);
    } else if (Scanner.isDigit(first)) {
      number(start);
    } else if (first == '"') {
      add(TokenKind.STRING, Quoted.string(in), start);
    } else if (first == '\'') {
      byteOrLabel(start);
    } else {
      symbol(start);
    }
  }

  private void word(int start, int formatDepth) {
    in.skipNameParts();
    if (in.offset() - start > Limits.NAME_LENGTH) {
      throw FatalError.nameTooLong(in.spanFrom(start));
    }
    if (Character.isLetterOrDigit(in.peek())) {
      foreignWord(start);
      return;
    }
    String word = in.textFrom(start);
    boolean quoted = in.peek() == '"';
    if (quoted && word.equals("f")) {
      new FormatLexer(this, in, formatDepth + 1).read(start);
    } else if (quoted && word.equals("b")) {
      add(TokenKind.BYTE_STRING, Quoted.string(in), start);
    } else if (quoted && word.equals("c")) {
      cString(start);
    } else if ((quoted || in.peek() == '#') && (word.equals("r") || word.equals("br"))) {
      TokenKind kind = word.equals("r") ? TokenKind.STRING : TokenKind.BYTE_STRING;
      add(kind, Quoted.rawString(in), start);
    } else if (in.peek() == '\'' && word.equals("b")) {
      character(start, true);
    } else {
      hasMetDropFunction |= word.equals("drop") && lastKind() == TokenKind.FN;
      add(
          word.equals("var") && namesFunction() ? TokenKind.NAME : Spellings.ofWord(word),
          word,
          start);
    }
  }

  private void cString(int start) {
    String bytes = Quoted.string(in);
    if (bytes.indexOf(0) >= 0) {
      invalid(in.error(start, "a C string cannot hold a NUL; one is added at its end"));
    } else {
      add(TokenKind.C_STRING, bytes, start);
    }
  }

  /** Where only a function's name can stand, {@code var} is one, as in {@code env::var}. */
  private boolean namesFunction() {
    return !tokens.isEmpty()
        && (tokens.getLast().kind() == TokenKind.FN
            || tokens.getLast().kind() == TokenKind.COLON_COLON);
  }

  private void foreignWord(int start) {
    while (Character.isLetterOrDigit(in.peek()) || in.peek() == '_') {
      in.skip(1);
    }
    invalid(
        in.error(start, "the name `" + in.textFrom(start) + "` is not ASCII")
            .hint("only strings and comments may hold other characters"));
  }

  private void number(int start) {
    if (lastKind() == TokenKind.DOT) {
      // In `t.0.1`, what follows the first dot is not the float `0.1`.
      in.skipNameParts();
    } else {
      Numbers.skip(in);
    }
    add(TokenKind.NUMBER, in.textFrom(start), start);
  }

  private void byteOrLabel(int start) {
    int length = 1;
    while (Scanner.isNamePart(in.peek(length))) {
      length++;
    }
    if (Scanner.isNameStart(in.peek(1)) && in.peek(length) != '\'') {
      in.skip(length);
      add(TokenKind.LABEL, in.textFrom(start + 1), start);
    } else {
      character(start, false);
    }
  }

  /** A character whose UTF-8 is longer than a byte is a code point, unless a {@code b} leads. */
  private void character(int start, boolean byteOnly) {
    in.skip(1);
    int characters = 0;
    StringBuilder bytes = new StringBuilder();
    while (!in.eat('\'')) {
      if (in.atEnd() || in.peek() == '\n') {
        throw in.neverClosed(start, "byte literal");
      }
      Quoted.character(in, bytes);
      characters++;
    }
    if (bytes.length() == 1) {
      add(TokenKind.BYTE, bytes.toString(), start);
    } else if (!byteOnly && characters == 1 && !bytes.isEmpty()) {
      add(TokenKind.CODE_POINT, Literal.Text.decode(bytes.toString()), start);
    } else {
      String message =
          byteOnly || bytes.isEmpty()
              ? "a byte literal holds one byte, but this has " + bytes.length()
              : "a character literal holds one character, but this has " + characters;
      invalid(in.error(start, message).hint("write a string in double quotes"));
    }
  }

  private void symbol(int start) {
    TokenKind kind = Spellings.symbolAt(in.text(), start);
    if (kind != TokenKind.INVALID) {
      in.skip(kind.spelling().length());
      add(kind, kind.spelling(), start);
      return;
    }
    int codePoint = in.nextCodePoint();
    if (lastKind() == TokenKind.INVALID) {
      add(TokenKind.INVALID, "", start);
      return;
    }
    Diagnostic error = in.error(start, "unexpected character " + Scanner.describe(codePoint));
    invalid(codePoint == '~' ? error.hint("bitwise not is `!`") : error);
  }

  private void invalid(Diagnostic error) {
    in.report(error);
    add(TokenKind.INVALID, "", error.span().start());
  }
}
