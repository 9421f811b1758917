package ail.mir;

import java.util.Set;

/** Memory for one cell. On each path it is filled, passed on or freed, once. */
public record Spare(Local local, CellShape shape, State state) {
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
  public boolean suits(CellShape wanted) {
    return isCertain() && shape.isLaidOutAs(wanted);
  }

  /** Whether a constructor of this variant need store only the fields that change. */
  public boolean isOldCellFor(CellShape wanted) {
    return state == State.OLD_CELL && suits(wanted);
  }
}
