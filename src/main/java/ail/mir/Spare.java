package ail.mir;

import ail.types.Type;
import java.util.Set;

/** Memory for one cell. On each path it is filled, passed on or freed, once. */
public record Spare(Local local, Type.Adt type, int variant, State state) {
  /** What is known of the memory. */
  public enum State {
    /** The unshared cell of a value that was taken apart, with its fields as they were. */
    OLD_CELL,
    /** It is there, and holds nothing. */
    BLANK,
    /** There is none if the value had other holders. */
    PERHAPS_ABSENT
  }

  /**
   * A constructor's use of a spare.
   *
   * @param kept the fields that already hold the values that it gives them
   */
  public record Use(Spare spare, Set<Integer> kept) {}

  public boolean isCertain() {
    return state != State.PERHAPS_ABSENT;
  }

  /** Whether it is sure to be there, and laid out as a cell of this variant is. */
  public boolean suits(Type.Adt other, int otherVariant) {
    return isCertain() && type.isLaidOutAs(variant, other, otherVariant);
  }

  /** Whether a constructor of this variant need store only the fields that change. */
  public boolean isOldCellFor(Type.Adt other, int otherVariant) {
    return state == State.OLD_CELL && suits(other, otherVariant);
  }
}
