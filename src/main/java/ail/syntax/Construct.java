package ail.syntax;

/** What a {@link Concrete.Node} is, as far as its layout depends on that. */
public enum Construct {
  /** The items of a file. */
  MODULE,
  /** Words and larger parts in a row: an item, a statement, an arm, {@code if …}, a closure. */
  PHRASE,
  /** {@code where A: B, C: D}. */
  WHERE,
  /** The {@code if …} of an arm. */
  GUARD,
  /** {@code a::b::<T>}, or {@code A<T>}. */
  PATH,
  /** {@code -a}, {@code &mut a} or {@code *const T}. */
  PREFIX,
  /** An operand, and all the calls, members, indexes and {@code ?} after it. */
  POSTFIX,
  /** Operands between operators of one precedence, or bounds between {@code +}. */
  BINARY,
  /** Patterns between {@code |}. */
  ALTERNATIVES,
  /** {@code a..b}. */
  RANGE,
  /** An f-string. */
  FORMAT,

  // Each of the rest starts and ends with a bracket.

  /** The brackets after a {@code #}. */
  ATTRIBUTE,
  /** Statements or members in braces. */
  BLOCK,
  /** The body of a {@code match}. */
  ARMS,
  /** The braces of a struct or variant, declared, built or matched, or those round variants. */
  FIELDS,
  /** The braces in a {@code use}. */
  IMPORTS,
  /** The parentheses of a function's declaration. */
  PARAMETERS,
  /** The bars of a closure. */
  CLOSURE_PARAMETERS,
  /** The parentheses of a call, a payload, an attribute or a function type. */
  ARGUMENTS,
  /** Angle brackets. */
  GENERICS,
  /** Parentheses that are empty or hold a comma. */
  TUPLE,
  /** Parentheses that hold one thing and no comma. */
  GROUPING,
  /** {@code [a, b]}. */
  ARRAY,
  /** {@code [a; n]} or {@code [T]}. */
  SIZED,
  /** The brackets of {@code a[i]}. */
  INDEX
}
