package ail.generate;

import java.util.Optional;

/**
 * A name in scope. A borrow is known by what it points to, so its text is like {@code (*r)}.
 *
 * @param serial grows with each declaration
 * @param origin for a binder, the owned place that it is a part of
 */
record Variable(int serial, String text, Type type, Access access, Optional<Place> origin) {
  enum Access {
    LET(true, false),
    VAR(true, true),
    SHARED(false, false),
    EXCLUSIVE(false, true);

    final boolean owns;
    final boolean writes;

    Access(boolean owns, boolean writes) {
      this.owns = owns;
      this.writes = writes;
    }
  }

  Place place() {
    return new Place(this, "", type, access.owns);
  }
}
