package ail.syntax;

import java.util.Optional;

/** The kinds of token in the text notation. Contextual keywords are plain names. */
public enum TokenKind {
  NAME(Role.VARYING, "a name"),
  LABEL(Role.VARYING, "a label"),
  NUMBER(Role.VARYING, "a number"),
  BYTE(Role.VARYING, "a byte literal"),
  CODE_POINT(Role.VARYING, "a character literal"),
  STRING(Role.VARYING, "a string"),
  C_STRING(Role.VARYING, "a C string"),
  BYTE_STRING(Role.VARYING, "a byte string"),

  // An f-string is its text and holes between a start and an end. A hole holds ordinary tokens.
  FORMAT_START(Role.VARYING, "an f-string"),
  FORMAT_TEXT(Role.VARYING, "the text of an f-string"),
  HOLE_START(Role.VARYING, "`{`"),
  FORMAT_SPEC(Role.VARYING, "a format"),
  HOLE_END(Role.VARYING, "`}`"),
  FORMAT_END(Role.VARYING, "the end of the f-string"),

  /** Text that the lexer has already reported. */
  INVALID(Role.VARYING, "invalid text"),
  END(Role.VARYING, "the end of the file"),

  AS(Role.KEYWORD, "as"),
  BREAK(Role.KEYWORD, "break"),
  CONST(Role.KEYWORD, "const"),
  CONTINUE(Role.KEYWORD, "continue"),
  ELSE(Role.KEYWORD, "else"),
  ENUM(Role.KEYWORD, "enum"),
  EXTERN(Role.KEYWORD, "extern"),
  FALSE(Role.KEYWORD, "false"),
  FN(Role.KEYWORD, "fn"),
  FOR(Role.KEYWORD, "for"),
  IF(Role.KEYWORD, "if"),
  IMPL(Role.KEYWORD, "impl"),
  IN(Role.KEYWORD, "in"),
  LET(Role.KEYWORD, "let"),
  LOOP(Role.KEYWORD, "loop"),
  MATCH(Role.KEYWORD, "match"),
  MUT(Role.KEYWORD, "mut"),
  PUB(Role.KEYWORD, "pub"),
  RETURN(Role.KEYWORD, "return"),
  STATIC(Role.KEYWORD, "static"),
  STRUCT(Role.KEYWORD, "struct"),
  TRAIT(Role.KEYWORD, "trait"),
  TRUE(Role.KEYWORD, "true"),
  TYPE(Role.KEYWORD, "type"),
  UNSAFE(Role.KEYWORD, "unsafe"),
  USE(Role.KEYWORD, "use"),
  VAR(Role.KEYWORD, "var"),
  WHILE(Role.KEYWORD, "while"),
  UNDERSCORE(Role.KEYWORD, "_"),

  OPEN_PAREN(Role.PUNCTUATION, "("),
  CLOSE_PAREN(Role.PUNCTUATION, ")"),
  OPEN_BRACKET(Role.PUNCTUATION, "["),
  CLOSE_BRACKET(Role.PUNCTUATION, "]"),
  OPEN_BRACE(Role.PUNCTUATION, "{"),
  CLOSE_BRACE(Role.PUNCTUATION, "}"),
  COMMA(Role.PUNCTUATION, ","),
  SEMICOLON(Role.PUNCTUATION, ";"),
  COLON(Role.PUNCTUATION, ":"),
  COLON_COLON(Role.PUNCTUATION, "::"),
  DOT(Role.PUNCTUATION, "."),
  DOT_DOT(Role.PUNCTUATION, ".."),
  DOT_DOT_EQUAL(Role.PUNCTUATION, "..="),
  ELLIPSIS(Role.PUNCTUATION, "..."),
  ARROW(Role.PUNCTUATION, "->"),
  FAT_ARROW(Role.PUNCTUATION, "=>"),
  HASH(Role.PUNCTUATION, "#"),
  QUESTION(Role.PUNCTUATION, "?"),
  AT(Role.PUNCTUATION, "@"),
  BANG(Role.PUNCTUATION, "!"),
  EQUAL(Role.PUNCTUATION, "="),

  PLUS(Role.BINARY, Operator.ADD),
  MINUS(Role.BINARY, Operator.SUBTRACT),
  STAR(Role.BINARY, Operator.MULTIPLY),
  SLASH(Role.BINARY, Operator.DIVIDE),
  PERCENT(Role.BINARY, Operator.REMAINDER),
  PLUS_PERCENT(Role.BINARY, Operator.WRAPPING_ADD),
  MINUS_PERCENT(Role.BINARY, Operator.WRAPPING_SUBTRACT),
  STAR_PERCENT(Role.BINARY, Operator.WRAPPING_MULTIPLY),
  AMPERSAND(Role.BINARY, Operator.BIT_AND),
  BAR(Role.BINARY, Operator.BIT_OR),
  CARET(Role.BINARY, Operator.BIT_XOR),
  LESS_LESS(Role.BINARY, Operator.SHIFT_LEFT),
  GREATER_GREATER(Role.BINARY, Operator.SHIFT_RIGHT),
  EQUAL_EQUAL(Role.BINARY, Operator.EQUAL),
  BANG_EQUAL(Role.BINARY, Operator.NOT_EQUAL),
  LESS(Role.BINARY, Operator.LESS),
  LESS_EQUAL(Role.BINARY, Operator.LESS_EQUAL),
  GREATER(Role.BINARY, Operator.GREATER),
  GREATER_EQUAL(Role.BINARY, Operator.GREATER_EQUAL),
  AMPERSAND_AMPERSAND(Role.BINARY, Operator.AND),
  BAR_BAR(Role.BINARY, Operator.OR),

  PLUS_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.ADD),
  MINUS_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.SUBTRACT),
  STAR_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.MULTIPLY),
  SLASH_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.DIVIDE),
  PERCENT_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.REMAINDER),
  PLUS_PERCENT_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.WRAPPING_ADD),
  MINUS_PERCENT_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.WRAPPING_SUBTRACT),
  STAR_PERCENT_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.WRAPPING_MULTIPLY),
  AMPERSAND_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.BIT_AND),
  BAR_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.BIT_OR),
  CARET_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.BIT_XOR),
  LESS_LESS_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.SHIFT_LEFT),
  GREATER_GREATER_EQUAL(Role.COMPOUND_ASSIGNMENT, Operator.SHIFT_RIGHT);

  /** What a kind of token is for. All but the varying ones have one spelling. */
  enum Role {
    VARYING,
    KEYWORD,
    PUNCTUATION,
    BINARY,
    COMPOUND_ASSIGNMENT
  }

  private final Role role;
  private final String text;
  private final Optional<Operator> operator;

  TokenKind(Role role, String text) {
    this.role = role;
    this.text = text;
    this.operator = Optional.empty();
  }

  TokenKind(Role role, Operator operator) {
    this.role = role;
    this.text = role == Role.BINARY ? operator.symbol() : operator.symbol() + "=";
    this.operator = Optional.of(operator);
  }

  /** Whether it is {@code =}, or one such as {@code +=}. */
  public boolean assigns() {
    return this == EQUAL || role == Role.COMPOUND_ASSIGNMENT;
  }

  Role role() {
    return role;
  }

  String spelling() {
    return text;
  }

  Optional<Operator> operator() {
    return operator;
  }

  /** How a message speaks of this kind of token. */
  String describe() {
    return role == Role.VARYING ? text : "`" + text + "`";
  }
}
