package ail.c;

import ail.mir.Stmt;
import ail.types.Term;
import java.util.Optional;

/** A way out of a statement: on to the next, out of the function, or a jump of some loop. */
record Way(Class<?> jump, Optional<Term.Label> loop) {
  static final Way ONWARDS = new Way(Stmt.class, Optional.empty());
  static final Way RETURN = new Way(Stmt.Return.class, Optional.empty());

  static Way leaving(Term.Label loop) {
    return new Way(Stmt.Break.class, Optional.of(loop));
  }

  static Way repeating(Term.Label loop) {
    return new Way(Stmt.Continue.class, Optional.of(loop));
  }
}
