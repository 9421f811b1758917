package ail.lsp;

/**
 * Keeps the heap near the size of what is in use. Each version of a program lives long enough to be
 * promoted, and the JVM would rather grow to a quarter of the machine's memory than collect those.
 */
final class Heap {
  private static final long MEGABYTE = 1 << 20;
  private static final long SLACK_WHEN_QUIET = 32 * MEGABYTE;
  private static final long SLACK_WHEN_BUSY = 256 * MEGABYTE;

  private long live;

  void trimWhenQuiet() {
    trim(SLACK_WHEN_QUIET);
  }

  /** A collection takes about as long as a check, so between edits it is the last resort. */
  void trimIfBloated() {
    trim(Math.max(SLACK_WHEN_BUSY, 2 * live));
  }

  private void trim(long slack) {
    if (used() > live + slack) {
      System.gc();
      live = used();
    }
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
