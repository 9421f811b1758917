package ail.c;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.spelling.CText;
import ail.c.spelling.Scalars;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.source.Span;
import ail.syntax.Literal;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Type;
import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes literals as the source spelt them: by a constant's name, as a character, or in hex. */
final class Literals {
  private static final Pattern HEX = Pattern.compile("0x\\w+");

  private final CFile file;
  private final NamedConstants constants;

  Literals(CFile file) {
    this.file = file;
    this.constants = file.shared.constants;
  }

  CExpr of(Expr.Const constant) {
    Type type = constant.type();
    return switch (constant.literal()) {
      case Literal.Int it ->
          named(constant).orElseGet(() -> integer(it.value(), (Type.Int) type, constant.span()));
      case Literal.Real it -> Scalars.real(it.digits(), type);
      case Literal.Bool it -> CExpr.bool(it.value());
      case Literal.CString it -> file.statics.cString(it.bytes(), type);
      case Literal.Text it -> bytes(it.bytes(), type);
      case Literal.Bytes it -> bytes(it.bytes(), type);
    };
  }

  private CExpr integer(BigInteger value, Type.Int type, Span spelling) {
    String source = spelling.file().text();
    if (type.isFixed()
        && value.equals(type.max())
        && source.startsWith("MAX", spelling.end() - "MAX".length())) {
      file.types.of(type);
      return Scalars.largest(type);
    }
    boolean isCharacter =
        type == Type.Int.U8
            && (source.startsWith("'", spelling.start())
                || source.startsWith("b'", spelling.start()));
    boolean isHex = HEX.matcher(source).region(spelling.start(), spelling.end()).matches();
    return Optional.of(value)
        .filter(unused -> isCharacter)
        .flatMap(it -> CText.character(it.intValue()))
        .orElseGet(() -> file.widths.integer(value, type, isHex));
  }

  /** Whether a constant is written in a way that gives it its own type in C. */
  boolean isTyped(Expr.Const constant) {
    return constant.type() instanceof Type.Int type
        && Scalars.isWide(type)
        && named(constant).isPresent();
  }

  /** A number that stands where a constant of the same value was named. */
  private Optional<CExpr> named(Expr.Const use) {
    return constants
        .meantBy(use)
        .filter(it -> constants.suitsAMacro(file.nameOf(FnKey.of(it))))
        .map(this::macro);
  }

  private CExpr macro(FnRef constant) {
    FnDef def = constant.def();
    String name = file.nameOf(FnKey.of(constant));
    return file.helpers.objectNamed(
        name,
        () -> {
          Span spelling = def.syntax().body().orElseThrow().span();
          Type.Int type = (Type.Int) def.result();
          CExpr number = integer(constants.valueOf(constant).orElseThrow(), type, spelling);
          CExpr value = Scalars.isWide(type) ? number.cast(file.types.of(type)) : number;
          return new CDecl.Documented(
              file.citations.heading(def.doc(), def.span(), "const " + def.signature().text()),
              new CDecl.Define(
                  name, value instanceof CExpr.Prefixed ? new CExpr.Parenthesised(value) : value));
        });
  }

  private CExpr bytes(String bytes, Type type) {
    return type.isBorrow() && bytes.length() <= CText.LONGEST_LITERAL
        ? file.runtime.call("AIL_TEXT", CText.literal(bytes))
        : new CExpr.Compound(file.types.of(type), file.statics.text(bytes, type));
  }
}
