package ail.mir;

import ail.types.FnDef;
import ail.types.FnRef;

/** A function, or with a number above zero one of the closures written in it. */
public record FnKey(FnRef function, int closure) {
  public static FnKey of(FnRef function) {
    return new FnKey(function, 0);
  }

  public FnDef def() {
    return function.def();
  }

  public boolean isClosure() {
    return closure > 0;
  }

  /** Whether a trap inside it names the line of its caller. */
  public boolean tracksCaller() {
    return !isClosure() && def().tracksCaller();
  }

  @Override
  public String toString() {
    return function + (isClosure() ? " (closure " + closure + ")" : "");
  }
}
