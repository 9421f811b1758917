package ail.mono;

import ail.types.AdtDef;
import ail.types.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What {@code data} values keep in their own word, where a pointer has bits to spare.
 *
 * @param addressed the fields of cells that the program borrows or assigns
 */
public record Packing(boolean enabled, Set<Field> addressed) {
  public static final Packing NONE = new Packing(false, Set.of());

  /** A cell is aligned to eight bytes, which leaves three bits. */
  private static final int MOST_VARIANTS = 8;

  private static final int PAYLOAD_BITS = 32;

  /** One field of one variant of one instance. */
  public record Field(Type type, int variant, int index) {}

  /** Whether the values of a type need a tag, beyond being null or not. */
  public static boolean needsTag(Type.Adt type) {
    AdtDef def = type.def();
    int nulls = def.hasEmptyVariant() ? 1 : 0;
    return def.isBoxed() && def.variants().size() - nulls > 1;
  }

  /** Whether the word says which variant a value is. */
  public boolean packs(Type.Adt type) {
    return enabled && needsTag(type) && type.def().variants().size() <= MOST_VARIANTS;
  }

  /** Whether the word holds the one field of a variant. */
  public boolean packsPayload(Type.Adt type, int variant) {
    List<Type> fields = type.fieldTypes(variant);
    return packs(type)
        && fields.size() == 1
        && isSmall(fields.getFirst())
        && needsNoAddress(type, variant, 0);
  }

  /** The bits of a {@code bool} or a plain {@code enum} that can be a bit-field of its cell. */
  public OptionalInt bitsOfFlag(Type.Adt type, int variant, int index) {
    Type field = type.fieldType(variant, index);
    if (field instanceof Type.Int || !isSmall(field) || !needsNoAddress(type, variant, index)) {
      return OptionalInt.empty();
    }
    int values = field instanceof Type.Adt adt ? adt.def().variants().size() : 2;
    return OptionalInt.of(Math.max(1, BigInteger.valueOf(values - 1L).bitLength()));
  }

  private boolean needsNoAddress(Type type, int variant, int index) {
    return enabled && !addressed.contains(new Field(type, variant, index));
  }

  private static boolean isSmall(Type field) {
    return switch (field) {
      case Type.Int integer -> integer.isFixed() && integer.bits() <= PAYLOAD_BITS;
      case Type.Adt adt when adt.def().isPlainEnum() ->
          adt.def().destructor().isEmpty()
              && adt.def().layout().tag().isEmpty()
              && adt.def().numbering().isInOrder();
      default -> field.equals(Type.Basic.BOOL);
    };
  }
}
