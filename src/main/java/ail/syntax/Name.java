package ail.syntax;

import ail.source.Span;

/** An identifier where it was written. */
public record Name(String text, Span span) {
  /** Whether it is that of the type parameter which an {@code impl Trait} stands for. */
  public boolean isAnonymous() {
    String keyword = TokenKind.IMPL.spelling();
    return text.startsWith(keyword + " ") || text.startsWith(keyword + "/");
  }

  /** Whether the text notation reserves it, which the tree notation does not. */
  public boolean isKeyword() {
    return Keywords.isReserved(text);
  }

  /** Upper-case names are types, variants and constants, and never bind a variable. */
  public boolean isUpperCase() {
    return Character.isUpperCase(text.charAt(0));
  }
}
