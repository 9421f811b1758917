package ail.types.infer;

import ail.syntax.Expr;
import ail.syntax.Name;
import ail.syntax.Pattern;
import ail.types.AdtDef;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.Variable;

/**
 * Hears what checking a body finds out about its syntax, even if the body has errors. A type may be
 * undecided when it is heard of, and is as decided as it will ever be once the check is over.
 */
public interface BodyWatcher {
  BodyWatcher NONE = new BodyWatcher() {};

  default void expression(Expr expr, Type type) {}

  /** A binding, with its variable. The alternatives of a pattern share one. */
  default void binding(Pattern.Binding binding, Variable variable) {}

  /** A function, method or constant. The checker makes some names up, as for an index. */
  default void function(Name name, FnRef function) {}

  /** A struct or a variant, in an expression or a pattern. */
  default void constructor(Name name, Type.Adt type, AdtDef.Variant variant) {}

  default void field(Name name, Type.Adt owner, AdtDef.Variant variant, int index) {}

  /** A name that a type has no method, constant or variant of. */
  default void missingMember(Name name, Type owner) {}
}
