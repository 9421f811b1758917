package ail.audit;

import ail.footprint.Footprint;
import java.util.Optional;
import java.util.OptionalLong;

/** Holds the worst-case stack of a program to {@code --max-stack}. */
public final class StackLimit {
  private StackLimit() {}

  /** What is wrong, and on the lines after it the chain of calls; nothing if the stack fits. */
  public static Optional<String> complaint(Footprint.Stack total, long limit) {
    OptionalLong bound = total.bound();
    if (bound.isPresent() && bound.getAsLong() <= limit) {
      return Optional.empty();
    }
    StringBuilder text = new StringBuilder(headline(total, "--max-stack " + limit));
    for (Footprint.Frame frame : total.chain()) {
      String bytes = Long.toString(frame.bytes());
      text.append('\n').append(" ".repeat(Math.max(0, 8 - bytes.length())));
      text.append(bytes).append("  ").append(frame.name());
    }
    return Optional.of(text.toString());
  }

  private static String headline(Footprint.Stack total, String limit) {
    if (total.bound().isEmpty()) {
      String reason = total.reason().orElseThrow();
      return "the stack has no bound, so it may exceed " + limit + ": " + reason;
    }
    return "the stack may take " + total.bound().getAsLong() + " bytes, which exceeds " + limit;
  }
}
