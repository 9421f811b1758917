package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Literal;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeReader;
import ail.types.TypeVar;
import java.math.BigInteger;
import java.util.Optional;

/** Types literals, and checks that each fits the type that it ends up with. */
final class Literals {
  private final BodyChecker body;

  Literals(BodyChecker body) {
    this.body = body;
  }

  /** Where a {@code u32} is wanted, {@code 'a'} is that code point rather than a byte. */
  Term value(Literal literal, Type hint, Span span) {
    boolean codePoint =
        hint.head().equals(Type.Int.U32) && span.file().text().startsWith("'", span.start());
    return codePoint ? new Term.Value(literal, hint, span) : value(literal, span);
  }

  Term value(Literal literal, Span span) {
    Type type =
        switch (literal) {
          case Literal.Int number -> number(number.suffix(), TypeVar.Domain.INTEGER, span);
          case Literal.Real number -> number(number.suffix(), TypeVar.Domain.REAL, span);
          case Literal.Bool ignored -> Type.Basic.BOOL;
          case Literal.Text ignored -> body.inference.fresh(TypeVar.Domain.STRING, span);
          case Literal.CString ignored ->
              new Type.Ref(false, body.declarations.instance(Lang.C_STR));
          case Literal.Bytes ignored -> new Type.Ref(false, new Type.Slice(Type.Int.U8));
        };
    if (literal instanceof Literal.Int number) {
      body.inference.later(() -> checkRange(number.value(), type.head(), span));
    } else if (literal instanceof Literal.Real number) {
      body.inference.later(() -> checkRange(number, type.head(), span));
    }
    return new Term.Value(literal, type, span);
  }

  static Term integer(long value, Type type, Span span) {
    return new Term.Value(new Literal.Int(BigInteger.valueOf(value), Optional.empty()), type, span);
  }

  private Type number(Optional<String> suffix, TypeVar.Domain domain, Span span) {
    return suffix.map(TypeReader::primitive).orElseGet(() -> body.inference.fresh(domain, span));
  }

  private void checkRange(BigInteger value, Type type, Span span) {
    Type actual = type instanceof Type.Int it ? it.on(body.names.platform().widths()) : type;
    if (actual instanceof Type.Int integer && !integer.holds(value)) {
      body.report(
          Diagnostic.error(Code.BAD_LITERAL, span, value + " does not fit in `" + type + "`")
              .hint("`" + type + "` holds " + integer.min() + " to " + integer.max()));
    } else if (type instanceof Type.Param
        && !(Type.Int.I8.holds(value) && Type.Int.U8.holds(value))) {
      body.error(Code.BAD_LITERAL, span, value + " does not fit in every `" + type + "`");
    }
  }

  private void checkRange(Literal.Real number, Type type, Span span) {
    double value =
        type.equals(Type.Real.F64)
            ? Double.parseDouble(number.digits())
            : Float.parseFloat(number.digits());
    if (Double.isInfinite(value)) {
      body.error(Code.BAD_LITERAL, span, "this number is too large for `" + type + "`");
    }
  }
}
