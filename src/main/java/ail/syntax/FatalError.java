package ail.syntax;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Limits;
import ail.source.Span;

/** An error after which the rest of the file cannot be read with any confidence. */
final class FatalError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Diagnostic diagnostic;

  FatalError(Diagnostic diagnostic) {
    super(diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }

  static FatalError tooManyTokens(Span span) {
    String message = "this file has more than " + Limits.FILE_TOKENS + " tokens";
    return new FatalError(
        Diagnostic.error(Code.LIMIT, span, message).hint("split it into modules"));
  }

  static FatalError nameTooLong(Span span) {
    String message = "this name has more than " + Limits.NAME_LENGTH + " characters";
    return new FatalError(Diagnostic.error(Code.LIMIT, span, message));
  }

  static FatalError nestedTooDeeply(Span span) {
    return nestedTooDeeply(span, Limits.NESTING);
  }

  static FatalError nestedTooDeeply(Span span, int limit) {
    String message = "this is nested more than " + limit + " levels deep";
    return new FatalError(
        Diagnostic.error(Code.LIMIT, span, message)
            .hint("move the inner part into a variable, function or type of its own"));
  }

  static FatalError treeTooDeep(Span span) {
    String message = "this expression is more than " + Limits.EXPRESSION_DEPTH + " levels deep";
    return new FatalError(
        Diagnostic.error(Code.LIMIT, span, message).hint("split it into smaller ones"));
  }

  Diagnostic diagnostic() {
    return diagnostic;
  }
}
