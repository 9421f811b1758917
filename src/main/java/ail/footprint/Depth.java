package ail.footprint;

import ail.footprint.Footprint.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A chain of calls. It is the deepest there is, unless it leads to a reason for no bound. */
record Depth(List<Frame> chain, Optional<String> reason) {
  static final Depth NONE = new Depth(List.of(), Optional.empty());

  static Depth of(String name, long bytes) {
    return new Depth(List.of(new Frame(name, bytes)), Optional.empty());
  }

  static Depth unbounded(String reason) {
    return new Depth(List.of(), Optional.of(reason));
  }

  private long bytes() {
    return chain.stream().mapToLong(Frame::bytes).sum();
  }

  /** This chain with another on top of it. */
  Depth then(Depth deeper) {
    if (reason.isPresent()) {
      return this;
    }
    List<Frame> joined = new ArrayList<>(chain);
    joined.addAll(deeper.chain);
    return new Depth(List.copyOf(joined), deeper.reason);
  }

  boolean isWorseThan(Depth other) {
    return other.reason.isEmpty() && (reason.isPresent() || bytes() > other.bytes());
  }

  Footprint.Stack toStack(String entry, boolean isHandler) {
    OptionalLong bound = reason.isPresent() ? OptionalLong.empty() : OptionalLong.of(bytes());
    return new Footprint.Stack(entry, isHandler, bound, reason, chain);
  }
}
