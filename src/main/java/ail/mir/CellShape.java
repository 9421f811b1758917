package ail.mir;

import ail.types.Type;
import java.util.List;

/** The cell of one variant of one instance of a {@code data} type. */
public record CellShape(Type.Adt type, int variant) {
  /** What decides the layout of a cell. */
  public record Fields(List<String> names, List<Type> types) {}

  public Fields fields() {
    return new Fields(type.def().variants().get(variant).fieldNames(), type.fieldTypes(variant));
  }

  public boolean isLaidOutAs(CellShape other) {
    return type.equals(other.type) && fields().equals(other.fields());
  }

  /** Cells of different instances may differ in size; the C compiler knows, and decides. */
  public boolean mayHold(CellShape other) {
    return type.def().equals(other.type.def())
        && (variant == other.variant || fields().types().equals(other.fields().types()));
  }
}
