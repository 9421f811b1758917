package ail.mono;

import ail.types.Type;
import java.util.List;
import java.util.Set;

/**
 * What {@code data} values keep in their own word, where a pointer has bits to spare.
 *
 * @param addressed the variants whose fields the program borrows or assigns, and so need a cell
 */
public record Packing(boolean enabled, Set<Variant> addressed) {
  public static final Packing NONE = new Packing(false, Set.of());

  /** A cell is aligned to eight bytes, which leaves three bits. */
  private static final int MOST_VARIANTS = 8;

  private static final int PAYLOAD_BITS = 32;

  /** One variant of one instance. */
  public record Variant(Type type, int index) {}

  /** Whether the word says which variant a value is. */
  public boolean packs(Type.Adt type) {
    return enabled && type.hasKindsOfCell() && type.def().variants().size() <= MOST_VARIANTS;
  }

  /** Whether the word holds the one field of a variant. */
  public boolean packsPayload(Type.Adt type, int variant) {
    List<Type> fields = type.fieldTypes(variant);
    return packs(type)
        && fields.size() == 1
        && isSmall(fields.getFirst())
        && !addressed.contains(new Variant(type, variant));
  }

  private static boolean isSmall(Type field) {
    return switch (field) {
      case Type.Int integer -> integer.isFixed() && integer.bits() <= PAYLOAD_BITS;
      case Type.Adt adt when !adt.def().isStruct() && !adt.def().hasPayload() ->
          adt.def().destructor().isEmpty()
              && adt.def().layout().tag().isEmpty()
              && adt.def().numbering().isInOrder();
      default -> field.equals(Type.Basic.BOOL);
    };
  }
}
