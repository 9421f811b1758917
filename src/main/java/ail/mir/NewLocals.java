package ail.mir;

import ail.source.Span;
import ail.types.Type;

/** Numbers the locals that a pass adds to a function. */
public final class NewLocals {
  private int count;

  public NewLocals(Function function) {
    this.count = function.localCount();
  }

  public Local create(String name, Type type, Local.Kind kind, Span span) {
    return Local.of(count++, name, type, kind, span);
  }

  /** The function's {@link Function#localCount} with them. */
  public int count() {
    return count;
  }
}
