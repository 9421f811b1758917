package ail.syntax;

/** The binary operators. */
public enum Operator {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  WRAPPING_ADD("+%"),
  WRAPPING_SUBTRACT("-%"),
  WRAPPING_MULTIPLY("*%"),
  BIT_AND("&"),
  BIT_OR("|"),
  BIT_XOR("^"),
  SHIFT_LEFT("<<"),
  SHIFT_RIGHT(">>"),
  EQUAL("=="),
  NOT_EQUAL("!="),
  LESS("<"),
  LESS_EQUAL("<="),
  GREATER(">"),
  GREATER_EQUAL(">="),
  AND("&&"),
  OR("||");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }

  /** How tightly it binds, from 1. */
  public int precedence() {
    return switch (this) {
      case OR -> 1;
      case AND -> 2;
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> 3;
      case BIT_OR -> 4;
      case BIT_XOR -> 5;
      case BIT_AND -> 6;
      case SHIFT_LEFT, SHIFT_RIGHT -> 7;
      case ADD, SUBTRACT, WRAPPING_ADD, WRAPPING_SUBTRACT -> 8;
      case MULTIPLY, DIVIDE, REMAINDER, WRAPPING_MULTIPLY -> 9;
    };
  }

  public boolean isComparison() {
    return switch (this) {
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> true;
      default -> false;
    };
  }

  /** Whether a comparison is true of operands in an order, as {@code compareTo} gives it. */
  public boolean holdsFor(int order) {
    return switch (this) {
      case EQUAL -> order == 0;
      case NOT_EQUAL -> order != 0;
      case LESS -> order < 0;
      case LESS_EQUAL -> order <= 0;
      case GREATER -> order > 0;
      default -> order >= 0;
    };
  }

  public boolean isShift() {
    return this == SHIFT_LEFT || this == SHIFT_RIGHT;
  }

  public boolean isBitwise() {
    return this == BIT_AND || this == BIT_OR || this == BIT_XOR;
  }

  public boolean isWrapping() {
    return this == WRAPPING_ADD || this == WRAPPING_SUBTRACT || this == WRAPPING_MULTIPLY;
  }

  public boolean isLogical() {
    return this == AND || this == OR;
  }
}
