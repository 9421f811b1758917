package ail.lower;

import ail.mir.Local;

/** Where the value of a term goes. Branches and blocks pass it on to their last expressions. */
sealed interface Destination {
  Destination RESULT = new Result();
  Destination DISCARD = new Discard();

  /** Into a local that holds nothing yet. */
  record Fresh(Local local) implements Destination {}

  /** Into the function's result, with nothing but cleanup to follow. */
  record Result() implements Destination {}

  /** Nowhere; it is a temporary of the statement. */
  record Discard() implements Destination {}
}
