package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.layout.CTypes;
import ail.c.layout.Representation;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.spelling.CText;
import ail.c.spelling.Scalars;
import ail.mir.FnKey;
import ail.mono.Constant;
import ail.syntax.Literal;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.List;
import java.util.stream.IntStream;

/** Writes constants and statics as initialised objects, which a linker can leave in flash. */
final class StaticWriter {
  private final CFile file;
  private final CTypes types;

  StaticWriter(CFile file) {
    this.file = file;
    this.types = file.types;
  }

  /** The object that holds a constant or a static. */
  CExpr object(FnRef global) {
    FnDef def = global.def();
    if (def.isForeign()) {
      return file.imports.object(def);
    }
    Constant value = requireNonNull(file.program.constants().get(global));
    String name = file.object(FnKey.of(global));
    if (!file.portion.defines(def)) {
      CDecl.Variable variable = new CDecl.Variable(types.of(value.type()), name);
      return file.helpers.objectNamed(name, () -> new CDecl.External(isReadOnly(def), variable));
    }
    return file.helpers.objectNamed(
        name,
        () ->
            new CDecl.Static(
                isReadOnly(def),
                new CDecl.Variable(types.of(value.type()), name),
                initialiser(value),
                new CDecl.Placement(
                    def.isExported(), FunctionWriter.placement(def, file.runtime))));
  }

  static boolean isReadOnly(FnDef def) {
    return !def.isStatic() || !(def.isMutableStatic() || TypeFacts.holdsCell(def.result()));
  }

  private CDecl define(Constant value, String name) {
    return new CDecl.Static(
        true, new CDecl.Variable(types.of(value.type()), name), initialiser(value));
  }

  private static CExpr named(String member, CExpr value) {
    return new CExpr.Designated(List.of(member), value);
  }

  private static CExpr braces(CExpr... values) {
    return new CExpr.Braces(List.of(values));
  }

  private CExpr initialiser(Constant constant) {
    Type type = constant.type();
    types.of(type);
    return switch (constant) {
      case Constant.Plain plain -> plain(plain.literal(), type);
      case Constant.Real real -> real(real.value(), type);
      case Constant.Address address ->
          file.widths.integer(address.value(), Type.Int.USIZE, true).cast(types.of(type));
      case Constant.Code(FnKey function, Type.ForeignFn pointer) ->
          file.boundary.callback(function, pointer);
      case Constant.Code code -> braces(file.function(code.function()), C.NULL);
      case Constant.Blank ignored -> blank(type);
      case Constant.Parts parts -> parts(parts);
      case Constant.Borrow borrow -> {
        Constant target = borrow.target();
        CExpr object =
            file.helpers.object(
                "borrowed",
                target,
                types.spelling(target.type()) + "_constant",
                name -> define(target, name));
        yield type.isSliceBorrow()
            ? braces(object.member(CTypes.ITEMS), CTypes.length(object, target.type()))
            : object.address();
      }
    };
  }

  private CExpr plain(Literal literal, Type type) {
    return switch (literal) {
      case Literal.Int it -> file.widths.integer(it.value(), (Type.Int) type, false);
      case Literal.CString it -> cString(it.bytes(), type);
      case Literal.Text it -> text(it.bytes(), type);
      default -> CExpr.bool(literal.equals(new Literal.Bool(true)));
    };
  }

  /** The members of a string. An owned one with no capacity never writes or frees its bytes. */
  CExpr text(String bytes, Type type) {
    CExpr start = bytes.length() <= CText.LONGEST_LITERAL ? CText.literal(bytes) : longText(bytes);
    if (!type.isBorrow() && start instanceof CExpr.Quoted) {
      return file.runtime.call("AIL_STATIC_STR", start);
    }
    CExpr length = Scalars.size(bytes.length());
    return type.isBorrow()
        ? braces(start.cast(C.BYTE.constPointer()), length)
        : braces(start.cast(C.BYTE.pointer()), length, Scalars.size(0));
  }

  CExpr cString(String bytes, Type type) {
    CExpr start =
        bytes.length() <= CText.LONGEST_LITERAL ? CText.literal(bytes) : longText(bytes + "\0");
    boolean isPlain = start instanceof CExpr.Quoted && type.isBorrow();
    return isPlain ? start : start.cast(types.of(type));
  }

  private CExpr longText(String bytes) {
    return file.helpers.object(
        "text",
        bytes,
        "Long_text",
        name ->
            new CDecl.Static(
                true,
                new CDecl.ArrayMember(
                    new CDecl.Variable(C.BYTE, name), Integer.toString(bytes.length())),
                new CExpr.Braces(
                    bytes.chars().mapToObj(c -> CExpr.word(Integer.toString(c))).toList())));
  }

  private CExpr real(double value, Type type) {
    if (Double.isFinite(value)) {
      return Scalars.real(Double.toString(value), type);
    }
    CExpr special = file.runtime.use(Double.isNaN(value) ? "AIL_NAN" : "AIL_INFINITY");
    return Double.doubleToRawLongBits(value) < 0 ? special.minus() : special;
  }

  private CExpr parts(Constant.Parts value) {
    Type type = value.type();
    if (type instanceof Type.Adt adt && (adt.isBoxed() || CTypes.isPlainEnum(adt))) {
      return adt.isBoxed()
          ? file.words.constant(adt, value.variant())
          : types.tag(adt, value.variant());
    }
    List<Constant> parts = value.parts();
    if (Representation.standIn(type).isPresent()) {
      return parts.isEmpty() ? C.NULL : initialiser(parts.getFirst());
    }
    if (type instanceof Type.Array) {
      // C fills the rest of an array with zeros.
      int count = parts.size();
      while (count > 0 && isZero(parts.get(count - 1))) {
        count--;
      }
      return count == 0
          ? blank(type)
          : braces(
              new CExpr.Braces(parts.subList(0, count).stream().map(this::initialiser).toList()));
    }
    boolean empty = parts.isEmpty() && !(type instanceof Type.Adt adt && !adt.def().isStruct());
    return empty
        ? blank(type)
        : types.initialiser(
            type,
            value.variant(),
            IntStream.range(0, parts.size()).boxed().toList(),
            parts.stream().map(this::initialiser).toList());
  }

  private static boolean isZero(Constant constant) {
    return switch (constant) {
      case Constant.Plain(Literal.Int it, Type ignored) -> it.value().signum() == 0;
      case Constant.Plain(Literal.Bool it, Type ignored) -> !it.value();
      case Constant.Real real -> Double.doubleToRawLongBits(real.value()) == 0;
      case Constant.Blank ignored -> true;
      default -> false;
    };
  }

  /** All zeros, braced to the depth that compilers like to see inside another initialiser. */
  CExpr blank(Type type) {
    CExpr zero = types.zero(type);
    if (!(zero instanceof CExpr.Braces)) {
      return zero;
    }
    return switch (type) {
      case Type.Adt adt when Representation.standIn(adt).isPresent() ->
          blank(Representation.innermost(adt));
      case Type.Array array -> braces(braces(blank(array.element())));
      case Type.Fn ignored -> braces(C.NULL, C.NULL);
      case Type.Ref ignored -> braces(C.NULL, Scalars.size(0));
      case Type.Adt adt when !adt.def().isStruct() -> braces(named(CTypes.TAG, CExpr.word("0")));
      default ->
          type.fieldTypes(0).isEmpty()
              ? braces(CExpr.word("0"))
              : types.initialiser(
                  type, 0, List.of(0), List.of(blank(type.fieldTypes(0).getFirst())));
    };
  }
}
