package ail.opt;

import ail.types.Type;

/** The cell of one variant of one instance. */
record Shape(Type.Adt type, int variant) {
  /** Cells of different instances may differ in size; the C compiler knows, and decides. */
  boolean mayHold(Shape other) {
    return type.def().equals(other.type.def())
        && (variant == other.variant
            || type.fieldTypes(variant).equals(other.type.fieldTypes(other.variant)));
  }

  boolean isLaidOutAs(Shape other) {
    return type.isLaidOutAs(variant, other.type, other.variant);
  }
}
