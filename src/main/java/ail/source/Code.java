package ail.source;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The stable name of each kind of diagnostic. Users match on these, so none is ever renamed. */
public enum Code {
  // Reading
  ENCODING,
  SYNTAX,
  LIMIT,
  UNSUPPORTED,

  // Names
  MODULE_NOT_FOUND,
  UNKNOWN_NAME,
  DUPLICATE_NAME,
  AMBIGUOUS_NAME,
  PRIVATE,
  BAD_ATTRIBUTE,

  // Types
  TYPE_MISMATCH,
  CANNOT_INFER,
  BAD_TYPE,
  RECURSIVE_TYPE,
  WRONG_ARITY,
  UNKNOWN_FIELD,
  MISSING_FIELD,
  UNKNOWN_METHOD,
  BAD_OPERAND,
  BAD_CAST,
  BAD_LITERAL,
  BAD_PATTERN,
  BAD_CONSTANT,
  BAD_IMPL,
  BAD_MAIN,
  BAD_JUMP,
  MISSING_IMPL,
  NOT_EXHAUSTIVE,
  NEEDS_UNSAFE,

  // Ownership
  USE_AFTER_MOVE,
  UNINITIALISED,
  CANNOT_MOVE,
  CANNOT_BORROW,
  IMMUTABLE,
  GUARD_EFFECT,
  BORROW_CONFLICT,
  DANGLING_BORROW,
  ESCAPING_BORROW,

  // The whole program
  ENDLESS_INSTANTIATION,
  IMPURE,
  ALLOCATES,
  RECURSION,
  BAD_HANDLER,
  MISSING_FEATURE,

  // Warnings
  OVER_STRICT_MODE,
  UNUSED_VARIABLE,
  UNUSED_IMPORT,
  UNUSED_RESULT,
  UNREACHABLE_CODE,
  WIDE_DEFAULT;

  /** The name that users see, such as {@code use-after-move}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static List<String> ids() {
    return Stream.of(values()).map(Code::id).toList();
  }
}
