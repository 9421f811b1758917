package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Expr;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.TypeVar;

/** Checks what is particular to C: its function pointers, and the arguments for {@code ...}. */
final class ForeignCalls {
  private final BodyChecker body;

  ForeignCalls(BodyChecker body) {
    this.body = body;
  }

  /** The function type that a name or a closure is given where C's pointer is wanted. */
  static Type asFunction(Type hint) {
    return hint.head() instanceof Type.ForeignFn pointer ? pointer.asBorrow() : hint;
  }

  /** A function value, as C's pointer if that is wanted. Only one with no captures can be. */
  Term asPointer(Term function, Type hint) {
    if (!(hint.head() instanceof Type.ForeignFn) || !(function instanceof Term.Closure closure)) {
      return function;
    }
    if (!closure.captures().isEmpty()) {
      Term.Capture first = closure.captures().getFirst();
      String message = "a C function pointer cannot capture `" + first.variable().name() + "`";
      return body.report(
          Diagnostic.error(Code.TYPE_MISMATCH, first.span(), message)
              .hint("pass it through the `void *` that C hands to the callback"));
    }
    Type type = new Type.ForeignFn(closure.type().parameters(), closure.type().result());
    return new Term.Cast(closure, type, closure.span());
  }

  /** A literal with nothing to constrain it is an {@code int}, as it would be in C. */
  Term extraArgument(Expr given) {
    Term term = body.infer(given);
    Term value =
        term.type().head() instanceof Type.Ref ref && TypeFacts.isCopy(ref.target())
            ? Term.followAll(term)
            : term;
    if (value instanceof Term.Value && value.type().head() instanceof TypeVar) {
      body.inference.unify(value.type(), Type.Int.C_INT);
    }
    body.inference.later(() -> checkExtra(value.type().head(), given.span()));
    return value;
  }

  private void checkExtra(Type type, Span span) {
    if (!type.isScalar() && !(type instanceof Type.Ref ref && ref.target().is(Lang.C_STR))) {
      String message = "`...` takes numbers, raw pointers and `&CStr`, not `" + type + "`";
      body.report(
          Diagnostic.error(Code.TYPE_MISMATCH, span, message)
              .hint("a string for C is written `c\"…\"`"));
    }
  }
}
