package ail.syntax;

import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A position in the tokens of a file: all the state that the parts of the parser share. */
final class Cursor {
  private final SourceFile file;
  private final Lexer lexer;
  private final Transcript transcript;
  private final Dialect dialect;
  private final Diagnostics diagnostics;
  private final Depth depth;
  private final Configuration configuration;
  private Optional<AnonymousGenerics> anonymousGenerics = Optional.empty();
  private int index;
  private Token current;
  private int previousStart;
  private int previousEnd;

  Cursor(Lexer lexer, Dialect dialect, Diagnostics diagnostics) {
    this.configuration = new Configuration(dialect.cfg());
    this.file = lexer.file();
    this.lexer = lexer;
    this.transcript = lexer.transcript();
    this.dialect = dialect;
    this.diagnostics = diagnostics;
    this.current = lexer.tokenAt(0);
    this.depth = new Depth(this);
  }

  boolean declaresDropFunction() {
    return dialect.declaresDropFunction();
  }

  boolean leavesOutTests() {
    return configuration.leavesOutTests() && !transcript.isKept();
  }

  /** Whether what starts at a token may be left for later, as far as it has been read. */
  boolean canWaitFrom(int firstToken) {
    return dialect.skipsBlocks() && !lexer.hasNameFrom(firstToken, Reader.LIBRARY);
  }

  /**
   * Passes over a block and gives a way to parse it later, unless it has a path into the library.
   *
   * @param outerNames other names that keep it from waiting, outside its inner braces
   */
  <T> Optional<Supplier<T>> skipBlock(List<String> outerNames, Function<Cursor, T> parse) {
    if (!dialect.skipsBlocks()
        || !at(TokenKind.OPEN_BRACE)
        || !lexer.skipBlockWithout(index, Reader.LIBRARY, outerNames)) {
      return Optional.empty();
    }
    Supplier<T> later = Reader.later(file, advance().start(), dialect, parse);
    advance();
    return Optional.of(later);
  }

  /** Where an {@code impl Trait} type goes, if one may stand here. */
  Optional<AnonymousGenerics> anonymousGenerics() {
    return anonymousGenerics;
  }

  /** Parses something in which {@code impl Trait} types go to a given place, or are refused. */
  <T> T collecting(Optional<AnonymousGenerics> generics, Supplier<T> parse) {
    Optional<AnonymousGenerics> outer = anonymousGenerics;
    anonymousGenerics = generics;
    try {
      return parse.get();
    } finally {
      anonymousGenerics = outer;
    }
  }

  Depth depth() {
    return depth;
  }

  Token token() {
    return current;
  }

  TokenKind kind() {
    return current.kind();
  }

  Token peek(int ahead) {
    return ahead == 0 ? current : lexer.tokenAt(index + ahead);
  }

  boolean at(TokenKind kind) {
    return current.kind() == kind;
  }

  boolean at(int ahead, TokenKind kind) {
    return peek(ahead).kind() == kind;
  }

  /** Whether the token is a name with this spelling, such as a contextual keyword. */
  boolean atWord(String word) {
    return at(TokenKind.NAME) && current.text().equals(word);
  }

  boolean atLineStart() {
    return file.lineOf(previousEnd) < file.lineOf(current.start());
  }

  /** The doc comment before the token. */
  List<String> doc() {
    return lexer.docAt(index);
  }

  /** Moves on, and gives the span of the token that was passed. */
  Span advance() {
    previousStart = current.start();
    previousEnd = current.end();
    transcript.token(current.kind(), previousStart, previousEnd);
    moveTo(at(TokenKind.END) ? index : index + 1);
    return previousSpan();
  }

  /** Says what the tokens from an offset up to here were. */
  void group(Construct construct, int start) {
    transcript.group(construct, start);
  }

  /** Says what the brackets that have just closed were. */
  void enclose(Construct construct) {
    transcript.enclose(construct);
  }

  /** Whether the parentheses that have just closed, round so many parts, were only for grouping. */
  boolean encloseGroupingOrTuple(int parts) {
    boolean isGrouping = parts == 1 && !at(-2, TokenKind.COMMA);
    enclose(isGrouping ? Construct.GROUPING : Construct.TUPLE);
    return isGrouping;
  }

  int index() {
    return index;
  }

  void moveTo(int tokenIndex) {
    index = tokenIndex;
    current = lexer.tokenAt(index);
  }

  boolean eat(TokenKind kind) {
    if (!at(kind)) {
      return false;
    }
    advance();
    return true;
  }

  /** Eats a one-character symbol even if it starts a longer one, as in {@code Vec<Vec<u8>>}. */
  boolean eatLeading(TokenKind symbol) {
    if (eat(symbol)) {
      return true;
    }
    if (!atLeading(symbol)) {
      return false;
    }
    String rest = current.text().substring(1);
    previousStart = current.start();
    previousEnd = previousStart + 1;
    transcript.token(symbol, previousStart, previousEnd);
    current = new Token(Spellings.symbolAt(rest, 0), rest, previousEnd, current.end());
    return true;
  }

  private boolean atLeading(TokenKind symbol) {
    return kind().role() != TokenKind.Role.VARYING && current.text().startsWith(symbol.spelling());
  }

  /** Reads the bracket that ends a construct. */
  Span close(TokenKind closer, Construct construct) {
    Span span = expect(closer);
    enclose(construct);
    return span;
  }

  Span expect(TokenKind kind) {
    if (!at(kind)) {
      throw expected(kind.describe());
    }
    return advance();
  }

  /** A {@code ;} that is missing at the end of a line is reported, and then taken as read. */
  void expectSemicolon() {
    if (eat(TokenKind.SEMICOLON)) {
      return;
    }
    if (at(TokenKind.INVALID) || (!atLineStart() && !at(TokenKind.CLOSE_BRACE))) {
      throw expected("`;`");
    }
    report(new SyntaxError(previousSpan().last(), "expected `;` after this"));
  }

  /** Reads a name; {@code what} says in an error what it was to be. */
  Name name(String what) {
    if (!at(TokenKind.NAME)) {
      throw expected(what);
    }
    return takeName();
  }

  /** Reads any token as a name. */
  Name takeName() {
    String text = current.text();
    return new Name(text, advance());
  }

  /** Reads elements between commas, with one allowed after the last, and then the closer. */
  <T> List<T> listUntil(TokenKind closer, Function<Cursor, T> element) {
    List<T> elements = new ArrayList<>();
    while (!eatLeading(closer)) {
      elements.add(element.apply(this));
      separator(closer);
    }
    return List.copyOf(elements);
  }

  /** The same, for a list that is a certain construct whatever it holds. */
  <T> List<T> list(Construct construct, TokenKind closer, Function<Cursor, T> element) {
    List<T> elements = listUntil(closer, element);
    enclose(construct);
    return elements;
  }

  /** Reads the comma after an element, unless the list ends here. */
  void separator(TokenKind closer) {
    if (!eat(TokenKind.COMMA) && !atLeading(closer)) {
      throw expected("`,` or " + closer.describe());
    }
  }

  Span span() {
    return new Span(file, current.start(), current.end());
  }

  Span previousSpan() {
    return new Span(file, previousStart, previousEnd);
  }

  /** The offset of the token, for a later {@link #spanFrom}. */
  int start() {
    return current.start();
  }

  /** The span from an offset to the end of the last token read. */
  Span spanFrom(int start) {
    return new Span(file, start, previousEnd);
  }

  SyntaxError expected(String what) {
    Span span = at(TokenKind.END) ? previousSpan().last() : span();
    return new SyntaxError(span, "expected " + what + ", found " + current.describe());
  }

  /** Reports an error, unless it is about a token that the lexer has reported. */
  void report(SyntaxError error) {
    if (!at(TokenKind.INVALID)) {
      diagnostics.report(error.diagnostic());
    }
  }

  /**
   * Whether the {@code #[cfg]} attributes of a header let what follows it stay. For a transcript,
   * all stays.
   */
  boolean keeps(Header header) {
    return configuration.keeps(header, this) || transcript.isKept();
  }
}
