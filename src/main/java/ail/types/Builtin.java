package ail.types;

import java.util.Locale;

/** The operations that cannot be written in Ail. {@code std::builtin} declares each one once. */
public enum Builtin {
  SIZE_OF,
  NEEDS_DROP,
  IS_F32,
  HOLDS_CELL,
  RARELY,
  VARIANT_INDEX,
  ZEROED,
  SHARE,
  TRAP,
  WRITE_STDOUT,
  WRITE_STDERR,
  ARGUMENT_COUNT,
  ARGUMENT,
  ALLOCATE,
  REALLOCATE,
  DEALLOCATE,
  READ,
  WRITE,
  READ_VOLATILE,
  WRITE_VOLATILE,
  INITIALISE,
  OFFSET,
  COPY_ITEMS,
  SLICE_LEN,
  SLICE_START,
  SLICE_FROM,
  SLICE_FROM_MUT,
  STR_BYTES,
  STR_FROM_BYTES,
  FLOAT_BITS,
  FLOAT_FROM_BITS;

  /** The name of its declaration. */
  public String functionName() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean doesInputOrOutput() {
    return switch (this) {
      case WRITE_STDOUT, WRITE_STDERR, ARGUMENT_COUNT, ARGUMENT -> true;
      case READ_VOLATILE, WRITE_VOLATILE -> true;
      default -> false;
    };
  }

  public boolean allocates() {
    return this == ALLOCATE || this == REALLOCATE;
  }

  /** Whether a call only computes a value from its arguments. */
  public boolean isPlainValue() {
    return switch (this) {
      case SIZE_OF,
          NEEDS_DROP,
          IS_F32,
          HOLDS_CELL,
          OFFSET,
          SLICE_LEN,
          SLICE_START,
          SLICE_FROM,
          SLICE_FROM_MUT ->
          true;
      case RARELY, STR_BYTES, STR_FROM_BYTES, FLOAT_BITS, FLOAT_FROM_BITS -> true;
      default -> false;
    };
  }

  static Builtin named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }
}
