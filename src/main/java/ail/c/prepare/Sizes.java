package ail.c.prepare;

import ail.c.layout.CTypes;
import ail.types.PartSearch;
import ail.types.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** At most how large values are on a 32-bit machine. A struct of C's may be larger. */
public final class Sizes {
  /**
   * Up to these sizes GCC copies and clears a struct inline, on an Arm that allows unaligned
   * access.
   */
  public static final long COPIED_INLINE = 64;

  public static final long CLEARED_INLINE = 12;

  private static final long WORD = 4;

  private final Map<Type, Long> known = new HashMap<>();
  private final PartSearch wideNumbers = new PartSearch(it -> it.isScalar() && of(it) > WORD);

  public long of(Type type) {
    Long size = known.get(type);
    if (size == null) {
      size = estimate(type);
      known.put(type, size);
    }
    return size;
  }

  private long estimate(Type type) {
    return switch (type) {
      case Type.Int it -> it.isFixed() ? it.bits() / Byte.SIZE : WORD;
      case Type.Real it -> it == Type.Real.F32 ? WORD : 2 * WORD;
      case Type.Basic ignored -> 1;
      case Type.Array(Type element, Type.Const length) -> of(element) * length.value().longValue();
      case Type.Tuple ignored -> fields(type, 0);
      case Type.Adt adt when adt.def().foreign().isPresent() -> fields(type, 0) + COPIED_INLINE + 1;
      case Type.Adt adt when adt.def().isStruct() ->
          fields(type, 0) + adt.def().layout().alignment() - 1;
      case Type.Adt adt when adt.niche().isPresent() -> WORD;
      case Type.Adt adt when !adt.def().hasPayload() -> of(CTypes.tagNumber(adt));
      case Type.Adt adt when !adt.isBoxed() ->
          WORD
              + IntStream.range(0, adt.def().variants().size())
                  .mapToLong(variant -> fields(type, variant))
                  .max()
                  .orElse(0);
      default -> type instanceof Type.Fn || type.isSliceBorrow() ? 2 * WORD : WORD;
    };
  }

  private long fields(Type type, int variant) {
    return type.fieldTypes(variant).stream().mapToLong(this::padded).sum();
  }

  /** A field may start on a word, or on two if it holds a 64-bit number. */
  private long padded(Type field) {
    return Math.ceilDiv(of(field), WORD) * WORD + (wideNumbers.isIn(field) ? WORD : 0);
  }
}
