package ail.resolve;

import ail.syntax.Name;

/** Hears what the resolver finds out and does not keep. */
public interface NameWatcher {
  NameWatcher NONE = new NameWatcher() {};

  /** A name in a {@code use}, or one that leads a path through a module. */
  default void passed(Name name, Referent referent) {}

  /** Whether to tell {@link #offer} of all that could be written in the place of a name. */
  default boolean asksAbout(Name name) {
    return false;
  }

  /** Of several offers of one name, the first hides the rest. */
  default void offer(String name, Referent referent) {}
}
