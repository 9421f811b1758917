package ail.format;

/**
 * Where something is about to be printed.
 *
 * @param following the width of what comes after it, up to the next place where a line may end
 */
record Room(int column, int indentation, int following) {
  static final int WIDTH = 100;
  static final int STEP = 4;

  boolean holds(int width) {
    return column + width <= WIDTH;
  }

  boolean holdsFlat(Doc doc) {
    return holds(Measure.sum(doc.measure().flat(), following));
  }

  boolean holdsHead(Doc doc) {
    return holds(doc.measure().reach(following));
  }

  boolean holdsOpening(Doc doc) {
    return holds(doc.measure().opening());
  }

  /** The room on the next line, one step in. */
  Room below() {
    return new Room(indentation + STEP, indentation + STEP, following);
  }

  Room followedBy(int width) {
    return new Room(column, indentation, width);
  }
}
