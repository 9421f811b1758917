package ail.mono;

import ail.source.Span;
import ail.types.FnRef;
import java.util.Optional;

/** A need for an instance, and the need that it arose from. */
record Need(FnRef function, Span span, Optional<Need> cause) {
  /** The nearest place in the user's own code that leads to a place in this instance. */
  Span blame(Span inside) {
    Span blamed = inside;
    Need at = this;
    while (at != null && at.function.def().isLibrary()) {
      blamed = at.span;
      at = at.cause.orElse(null);
    }
    return blamed;
  }

  /** The place to blame for the instance as a whole. */
  Span blame() {
    return blame(span);
  }

  /** How many instances of the same function lead to this one, through generic code alone. */
  int repeats() {
    int repeats = 0;
    Need at = hasArguments() ? cause.orElse(null) : null;
    while (at != null && at.hasArguments()) {
      repeats += at.function.def().equals(function.def()) ? 1 : 0;
      at = at.cause.orElse(null);
    }
    return repeats;
  }

  boolean hasArguments() {
    return !function.arguments().isEmpty();
  }
}
