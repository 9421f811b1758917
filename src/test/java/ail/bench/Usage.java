package ail.bench;

/** What one run took: user and system time, and peak resident memory. */
record Usage(double seconds, double mebibytes) {
  Usage faster(Usage other) {
    return other.seconds < seconds ? other : this;
  }
}
