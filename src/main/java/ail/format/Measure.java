package ail.format;

import java.util.List;

/**
 * The widths by which the lines of a {@link Doc} are chosen. Each is worked out once, from those of
 * the parts, so that no choice has to try a layout.
 *
 * @param flat on one line, or {@link #ENDLESS} if it cannot be on one
 * @param head up to the first place where a line may end, or all of it if there is none
 * @param canBreak whether there is such a place
 * @param opening on one line up to the bracket that its end closes, or {@link #ENDLESS}
 * @param isBody whether that bracket opens what reads well below its owner, as a block does
 */
record Measure(int flat, int head, boolean canBreak, int opening, boolean isBody) {
  static final int ENDLESS = 1 << 28;

  static Measure text(int width) {
    return new Measure(width, width, false, ENDLESS, false);
  }

  static Measure lineEnd(int flat) {
    return new Measure(flat, 0, true, ENDLESS, false);
  }

  static Measure row(List<Doc> parts) {
    Measure row = text(0);
    for (Doc part : parts) {
      row = row.then(part.measure());
    }
    return row;
  }

  static int sum(int one, int other) {
    return Math.min(ENDLESS, one + other);
  }

  private Measure then(Measure next) {
    // What cannot break, such as the `?` after a call, does not hide the bracket before it.
    boolean keepsOpening = !next.canBreak && !next.opens();
    return new Measure(
        sum(flat, next.flat),
        canBreak ? head : sum(head, next.head),
        canBreak || next.canBreak,
        keepsOpening ? opening : sum(flat, next.opening),
        keepsOpening ? isBody : next.isBody);
  }

  boolean isMultiLine() {
    return flat == ENDLESS;
  }

  boolean opens() {
    return opening < ENDLESS;
  }

  /** The width up to the first place where a line may end, given that of what follows. */
  int reach(int following) {
    return canBreak ? head : sum(head, following);
  }

  Measure withOpening(int width, boolean opensBody) {
    return new Measure(flat, head, canBreak, width, opensBody);
  }

  Measure withHead(int width, boolean breaks) {
    return new Measure(flat, width, breaks, opening, isBody);
  }
}
