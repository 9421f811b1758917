package ail.ide;

import ail.source.Span;
import ail.types.Type;
import java.util.Optional;

/**
 * A name where it is written, and what it stands for.
 *
 * @param implemented for a method of an impl, the trait's declaration of it
 * @param type that of a variable
 */
record Occurrence(Span span, Symbol symbol, Optional<Symbol> implemented, Optional<Type> type) {
  boolean isDeclaration() {
    return span.equals(symbol.place());
  }
}
