package ail.mir;

import ail.types.Type;
import java.util.Set;

/**
 * The cell of a value that was taken apart. On each path it is filled again or freed, once.
 *
 * @param certain false if there is no cell when the value had other holders
 */
public record Spare(Local local, Type.Adt type, int variant, boolean certain) {
  /**
   * A constructor's use of a spare.
   *
   * @param kept the fields that already hold the values that it gives them
   */
  public record Use(Spare spare, Set<Integer> kept) {}

  /** Whether it is sure to be there, and laid out as a cell of this variant is. */
  public boolean suits(Type.Adt other, int otherVariant) {
    return certain && type.equals(other) && type.haveSameFields(variant, otherVariant);
  }
}
