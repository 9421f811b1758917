package ail.bench;

/** What one run took: user and system time, peak resident memory, and time on the clock. */
record Usage(double seconds, double mebibytes, double wallSeconds) {
  /** A run that had one core to itself. */
  Usage(double seconds, double mebibytes) {
    this(seconds, mebibytes, seconds);
  }

  /** The least of each figure, which need not all come from one run. */
  Usage least(Usage other) {
    return new Usage(
        Math.min(seconds, other.seconds),
        Math.min(mebibytes, other.mebibytes),
        Math.min(wallSeconds, other.wallSeconds));
  }

  Usage faster(Usage other) {
    return other.seconds < seconds ? other : this;
  }
}
