package ail.eval;

import ail.source.Diagnostic;
import java.util.Optional;

/**
 * The first limit that a program's constants passed. Each takes seconds to reach, so one will do.
 */
public final class Overrun {
  private Optional<Diagnostic> refusal = Optional.empty();

  void note(Diagnostic error) {
    refusal = Optional.of(error);
  }

  Optional<Diagnostic> refusal() {
    return refusal;
  }
}
