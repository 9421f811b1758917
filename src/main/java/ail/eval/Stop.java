package ail.eval;

import ail.source.Code;
import ail.types.FnDef;

/** Ends an evaluation before its result. The message follows the word "because". */
final class Stop extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final String TRAPS = "it traps: ";

  /** Why an evaluation ended. */
  enum Kind {
    TRAP,
    /** It misused memory, which only {@code unsafe} code should be able to do. */
    MISUSE,
    LIMIT,
    /** It needs something that the evaluator cannot give. */
    REFUSAL,
    /** It needs a function that has errors, or whose own types wait for this value. */
    MISSING
  }

  final Kind kind;

  Stop(Kind kind, String reason) {
    super(reason, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.kind = kind;
  }

  static Stop missing(FnDef function) {
    return new Stop(Kind.MISSING, "it needs `" + function + "`, which needs this value itself");
  }

  static Stop trap(String cause) {
    return new Stop(Kind.TRAP, TRAPS + cause);
  }

  static Stop misuse(String action) {
    return new Stop(Kind.MISUSE, "it " + action);
  }

  static Stop cannot(String action) {
    return new Stop(Kind.REFUSAL, "it " + action + ", which cannot be done at compile time");
  }

  Code code() {
    return kind == Kind.LIMIT ? Code.LIMIT : Code.BAD_CONSTANT;
  }

  /** What a trap tells the user. */
  String trapCause() {
    return String.valueOf(getMessage()).substring(TRAPS.length());
  }
}
