package ail.resolve;

import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Pattern;
import java.util.List;

/** What the leading segments of a path stand for. */
public sealed interface Target extends Referent {
  /** A variable or parameter. In an or-pattern it is the binding of the first alternative. */
  record Variable(Pattern.Binding binding) implements Target {}

  /** A function, type, alias, constant or trait of some module. */
  record Declared(Item item) implements Target {}

  /** A generic type or constant parameter. */
  record Parameter(Generic generic) implements Target {}

  /** {@code Self}. */
  record SelfType() implements Target {}

  /** A number type or {@code bool}. */
  record Primitive(String name) implements Target {}

  /**
   * A bare name that can only be a variant. The expected type decides first, so there may be any
   * number of candidates: the types in scope with such a variant, the module's own and imported
   * ones hiding the prelude's.
   */
  record Variant(List<Item.TypeDef> candidates) implements Target {}

  /** Nothing; the error has been reported. */
  record Unknown() implements Target {}
}
