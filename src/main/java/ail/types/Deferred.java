package ail.types;

import org.jspecify.annotations.Nullable;

/** Reading that waits until its results are first asked for, as most of the library's never are. */
final class Deferred {
  private @Nullable Runnable waiting;

  void set(Runnable work) {
    waiting = work;
  }

  /** The work may itself ask for what it has read so far. */
  void finish() {
    Runnable work = waiting;
    if (work != null) {
      waiting = null;
      work.run();
    }
  }
}
