package ail.source;

/** The bounds that keep any input from exhausting the compiler's stack or time. */
public final class Limits {
  /** The bytes of one source file. */
  public static final int FILE_BYTES = 1 << 24;

  /** The tokens of one source file. */
  public static final int FILE_TOKENS = 4_000_000;

  /** The characters in one name. */
  public static final int NAME_LENGTH = 4_096;

  /** How deeply brackets, blocks, types and patterns may nest in the text notation. */
  public static final int NESTING = 256;

  /** How deeply branches, closures, types and patterns may nest in the tree notation. */
  public static final int TREE_NESTING = 512;

  /** How deep an expression tree may be. Chains of operators or calls deepen it without nesting. */
  public static final int EXPRESSION_DEPTH = 10_000;

  /** The characters in one number; converting it takes quadratic time. */
  public static final int NUMBER_LENGTH = 4_096;

  /** The largest width or precision in an f-string. */
  public static final int FORMAT_WIDTH = 65_535;

  /** The parts that one type is written with, counting each generic argument at any depth. */
  public static final int TYPE_PARTS = 4_096;

  /** How deep one type may be, whether it is written or inferred. */
  public static final int TYPE_DEPTH = 600;

  /** The different types in one program. */
  public static final int TYPES = 200_000;

  /** The elements of one array, and the numbers and pointers that any one value holds inline. */
  public static final long ARRAY_LENGTH = 1L << 28;

  /** The rows that the exhaustiveness check of one {@code match} may look at. */
  public static final int PATTERN_STEPS = 5_000_000;

  /** The ways in which one pattern may bind its variables; its arm is compiled once for each. */
  public static final int PATTERN_CHOICES = 1_024;

  /** How many instances of one generic function may each need the next. */
  public static final int INSTANTIATION_DEPTH = 128;

  /** The instances of generic functions in one program. */
  public static final int INSTANCES = 100_000;

  /** The statements and expressions in all of those. */
  public static final int INSTANCE_NODES = 3_000_000;

  /** The operations that working out one constant may take. */
  public static final long CONSTANT_STEPS = 100_000_000;

  /** The values that working out one constant may hold at once. */
  public static final long CONSTANT_VALUES = 1L << 22;

  /** How deeply calls may nest while a constant is worked out. */
  public static final int CONSTANT_CALL_DEPTH = 20_000;

  /** The values that all constants and statics may hold once they are worked out. */
  public static final long KEPT_VALUES = 1L << 22;

  /** The live owners past which a tail call to another function frees none of them early. */
  public static final int TAIL_CALL_FREES = 64;

  /** The errors that are shown, and likewise the warnings. */
  public static final int DIAGNOSTICS = 500;

  private Limits() {}
}
