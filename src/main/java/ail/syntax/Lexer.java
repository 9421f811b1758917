package ail.syntax;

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
  private final Scanner in;
  private final List<Token> tokens = new ArrayList<>();
  private final Map<Integer, List<String>> docs = new HashMap<>();

  private Lexer(Scanner in) {
    this.in = in;
  }

  static Tokens read(SourceFile file, Diagnostics diagnostics) {
    Scanner in = new Scanner(file, diagnostics);
    Lexer lexer = new Lexer(in);
    lexer.skipTrivia();
    while (!in.atEnd()) {
      lexer.token(0);
      lexer.skipTrivia();
    }
    lexer.add(TokenKind.END, "", in.offset());
    return new Tokens(lexer.tokens, lexer.docs);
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
      if (in.peek(1) == '/') {
        lineComment();
      } else {
        blockComment();
      }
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
