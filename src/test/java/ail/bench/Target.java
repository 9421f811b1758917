package ail.bench;

import java.util.Locale;
import java.util.function.DoublePredicate;

/** A bound that a ratio should keep. */
record Target(String relation, double bound, DoublePredicate isMetBy) {
  static Target atLeast(double bound) {
    return new Target("at least", bound, ratio -> ratio >= bound);
  }

  static Target atMost(double bound) {
    return new Target("at most", bound, ratio -> ratio <= bound);
  }

  static Target below(double bound) {
    return new Target("below", bound, ratio -> ratio < bound);
  }

  String title() {
    return String.format(Locale.ROOT, "%s %.2f", relation, bound);
  }

  String verdict(double ratio) {
    return isMetBy.test(ratio) ? "met" : "missed";
  }
}
