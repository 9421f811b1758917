package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Lang;
import ail.types.Type;
import ail.types.TypeVar;
import java.util.Optional;

/** Reports a type that is not the one wanted, with a way to get from one to the other. */
final class Mismatches {
  private final Inference inference;
  private final Diagnostics diagnostics;

  Mismatches(Inference inference, Diagnostics diagnostics) {
    this.inference = inference;
    this.diagnostics = diagnostics;
  }

  void report(Span span, Type wanted, Type actual) {
    if (wanted.mentions(Type::isError) || actual.mentions(Type::isError)) {
      inference.noteError();
      return;
    }
    String message = "expected `" + wanted + "`, found `" + actual + "`";
    Diagnostic error = Diagnostic.error(Code.TYPE_MISMATCH, span, message);
    diagnostics.report(advice(wanted.head(), actual.head()).map(error::hint).orElse(error));
  }

  private Optional<String> advice(Type wanted, Type actual) {
    if (wanted instanceof Type.Adt a
        && actual instanceof Type.Adt b
        && a.def().name().equals(b.def().name())
        && !a.def().equals(b.def())) {
      return Optional.of(
          "one is declared in `%s`, the other in `%s`"
              .formatted(a.def().module().name(), b.def().module().name()));
    }
    if (Inference.isOpen(wanted)) {
      return Optional.of("a type cannot hold itself, unless it is declared with `data`");
    }
    if (wanted instanceof Type.Ref ref && ref.mutable() && fits(ref.target(), actual)) {
      return Optional.of(
          "borrow it with `&mut`; or, to write through a borrow `r`, assign to `*r`");
    }
    if (actual instanceof Type.Ref ref && fits(wanted, ref.target())) {
      return Optional.of("this is only a borrow; `.clone()` makes an owned value");
    }
    if (wanted.isReal() && actual instanceof TypeVar && actual.isInteger()) {
      return Optional.of("a float literal has a point, as in `1.0`");
    }
    if ((wanted.isInteger() || wanted.isReal()) && (actual.isInteger() || actual.isReal())) {
      return Optional.of("numbers convert only by `as`");
    }
    if (wanted.is(Lang.OPTION) && fits(wanted.parts().getFirst(), actual)) {
      return Optional.of("wrap it in `Some(…)`");
    }
    if (wanted.is(Lang.RESULT) && fits(wanted.parts().getFirst(), actual)) {
      return Optional.of("wrap it in `Ok(…)`");
    }
    if ((actual.is(Lang.OPTION) || actual.is(Lang.RESULT))
        && fits(wanted, actual.parts().getFirst())) {
      return Optional.of("get at the value with `?` or `match`");
    }
    return Optional.empty();
  }

  private boolean fits(Type a, Type b) {
    return inference.unifier.probe(() -> inference.unify(a, b));
  }
}
