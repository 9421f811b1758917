package ail.c.layout;

import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.Names;
import ail.c.spelling.Scalars;
import ail.mir.Local;
import ail.types.AdtDef;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The C type of each Ail type, and how to reach and build its parts. */
public final class CTypes {
  /** The members of slices, which {@code Vec} and {@code Str} share. */
  public static final String POINTER = "ptr";

  public static final String LENGTH = "len";
  public static final String ITEMS = "items";
  public static final String TAG = "tag";
  static final String PAYLOAD = "as";
  public static final String CODE = "call";
  public static final String CAPTURES = "captures";

  private final TypeNames names;
  private final RuntimeLibrary runtime;
  private final IdentityHashMap<AdtDef.Variant, List<String>> members = new IdentityHashMap<>();
  private final Map<AdtDef, List<String>> variantMembers = new HashMap<>();
  private final Representation representation;
  private final Set<Type> mentioned = new HashSet<>();
  private final List<Type> inOrder = new ArrayList<>();
  private final Set<String> headers = new LinkedHashSet<>();

  public CTypes(TypeNames names, Representation representation, RuntimeLibrary runtime) {
    this.names = names;
    this.representation = representation;
    this.runtime = runtime;
  }

  /** Whether a type has no value worth passing back, so that a function of it is {@code void}. */
  public static boolean isNothing(Type type) {
    return type.isUnit() || type.isNever();
  }

  /** The last statement of a function that only passes on what a call gives. */
  public static CStmt handingBack(CExpr call, Type result) {
    return isNothing(result) ? call.statement() : CStmt.returning(call);
  }

  public static boolean isPlainEnum(Type type) {
    return type instanceof Type.Adt adt && !adt.def().isStruct() && !adt.def().hasPayload();
  }

  public CType result(Type type) {
    return isNothing(type) ? C.VOID : of(type);
  }

  /** A spare holds a cell of any type, which no type of Ail describes. */
  public CType of(Local local) {
    return local.kind() == Local.Kind.SPARE ? C.VOID.pointer() : of(local.type());
  }

  public CType of(Type type) {
    if (isNothing(type)) {
      return runtime.type("ail_unit");
    }
    return switch (type) {
      case Type.Adt adt when Representation.standIn(adt).isPresent() ->
          of(Representation.innermost(adt));
      case Type.Adt adt when adt.def().foreign().isPresent() -> foreign(adt);
      case Type.Ref ref when ref.isSliceBorrow() -> sliceType(ref);
      case Type.Ref ref -> new CType.PointerTo(of(ref.target()), !ref.mutable());
      case Type.Pointer raw -> new CType.PointerTo(of(raw.target()), !raw.mutable());
      case Type.Fn fn -> declared(fn.as(Type.Fn.Kind.OWNED));
      case Type.Int integer when integer.isOfC() -> {
        runtime.include("limits.h");
        yield Scalars.type(integer);
      }
      case Type.Real real -> {
        runtime.use("AIL_REAL");
        if (real == Type.Real.F64) {
          runtime.use("AIL_REAL_64");
        }
        yield Scalars.type(real);
      }
      default -> type.isScalar() ? Scalars.type(type) : declared(type);
    };
  }

  private CType sliceType(Type.Ref ref) {
    boolean bytes = !ref.mutable() && ref.target().elementType().orElseThrow().equals(Type.Int.U8);
    return bytes ? runtime.type("ail_bytes") : declared(ref);
  }

  private CType declared(Type type) {
    if (mentioned.add(type)) {
      inOrder.add(type);
    }
    return new CType.TypeName(spelling(type));
  }

  /** With no header to declare it, the file does so itself. */
  private CType foreign(Type.Adt type) {
    AdtDef.Foreign foreign = type.def().foreign().orElseThrow();
    if (foreign.header().isEmpty() && !type.def().module().isLibrary()) {
      return declared(type);
    }
    foreign.header().ifPresent(this::include);
    return new CType.TypeName(foreign.spelling());
  }

  public void include(String header) {
    headers.add(header);
  }

  /** The user's headers, in the order of first use. */
  public List<String> headers() {
    return List.copyOf(headers);
  }

  /** The types that the file has to define, which defining them adds to. */
  public List<Type> mentioned() {
    return inOrder;
  }

  boolean isMentioned(Type type) {
    return mentioned.contains(type);
  }

  /** The struct of an array type, for laying over a bare C array. */
  public CType overlay(Type array) {
    names.noteOverlay(array);
    return of(array);
  }

  boolean isOverlay(Type type) {
    return names.isOverlay(type);
  }

  public boolean isBareArray(Type owner, Type field) {
    return representation.isBareArray(owner, field);
  }

  /** A declaration as C would write it, in which an array is in no struct. */
  public CDecl.Member bare(Type type, String name) {
    return type instanceof Type.Array(Type element, Type.Const(BigInteger length))
        ? new CDecl.ArrayMember(
            new CDecl.Variable(of(element), name), length.max(BigInteger.ONE).toString())
        : new CDecl.Variable(of(type), name);
  }

  /** A field of a value that is not on the heap. */
  public CExpr field(CExpr value, Type owner, int variant, int index) {
    of(owner);
    if (Representation.standIn(owner).isPresent()) {
      return value;
    }
    CExpr holder =
        owner instanceof Type.Adt adt && !adt.def().isStruct()
            ? value.member(PAYLOAD).member(payload(adt, variant))
            : value;
    CExpr field =
        isLonePayload(owner, variant) ? holder : holder.member(member(owner, variant, index));
    Type type = owner.fieldTypes(variant).get(index);
    return isBareArray(owner, type) ? new CExpr.Overlay(overlay(type), field) : field;
  }

  /** The first element of an array, slice, {@code Vec} or {@code Str}. */
  public static CExpr start(CExpr value, Type type) {
    return value instanceof CExpr.Overlay bare
        ? bare.items()
        : value.member(type instanceof Type.Array ? ITEMS : POINTER);
  }

  public static CExpr length(CExpr value, Type type) {
    return type instanceof Type.Array(Type ignored, Type.Const(BigInteger length))
        ? Scalars.size(length.longValue())
        : value.member(LENGTH);
  }

  /** All the elements of a value, as a slice of some type. */
  public CExpr slice(CExpr value, Type type, Type slice) {
    return CExpr.compound(of(slice), start(value, type), length(value, type));
  }

  /** A borrow of an lvalue. */
  public CExpr borrow(CExpr value, Type borrow) {
    return borrow.isSliceBorrow() ? slice(value, borrow.referent(), borrow) : value.address();
  }

  /** The braces that give a tuple, a struct or an inline variant its fields. */
  public CExpr initialiser(Type type, int variant, List<Integer> indexes, List<CExpr> values) {
    if (!(type instanceof Type.Adt adt)) {
      boolean isWhole = values.size() == type.parts().size();
      return new CExpr.Braces(
          isWhole
              ? values
              : List.of(new CExpr.Designated(List.of(member(type, 0, 0)), values.getFirst())));
    }
    List<CExpr> named = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      CExpr value = values.get(i);
      if (type.fieldTypes(variant).get(indexes.get(i)) instanceof Type.Array array) {
        value = value instanceof CExpr.Compound literal ? literal.values() : value;
        value = isBareArray(type, array) ? ((CExpr.Braces) value).values().getFirst() : value;
      }
      named.add(new CExpr.Designated(List.of(member(type, variant, indexes.get(i))), value));
    }
    if (adt.def().isStruct()) {
      return new CExpr.Braces(named);
    }
    List<CExpr> parts =
        new ArrayList<>(List.of(new CExpr.Designated(List.of(TAG), tag(adt, variant))));
    if (!named.isEmpty() && !values.equals(List.of(CExpr.word("AIL_UNIT")))) {
      CExpr payload =
          isLonePayload(adt, variant)
              ? ((CExpr.Designated) named.getFirst()).value()
              : new CExpr.Braces(named);
      parts.add(new CExpr.Designated(List.of(PAYLOAD, payload(adt, variant)), payload));
    }
    return new CExpr.Braces(parts);
  }

  /** The value of a variable that has not been given one. */
  public CExpr zero(Type type) {
    if (Representation.standIn(type).isPresent()) {
      return zero(Representation.innermost(type));
    }
    if (of(type) instanceof CType.PointerTo || type.isBoxed() || type instanceof Type.ForeignFn) {
      return C.NULL;
    }
    if (type.equals(Type.Basic.BOOL)) {
      return CExpr.bool(false);
    }
    if (type instanceof Type.Int integer) {
      return Scalars.integer(BigInteger.ZERO, integer, false);
    }
    return type.isScalar() || isNothing(type) || isPlainEnum(type)
        ? CExpr.word("0")
        : new CExpr.Braces(List.of());
  }

  public String spelling(Type type) {
    return names.spelling(type);
  }

  public String member(Type owner, int variant, int index) {
    if (!(owner instanceof Type.Adt adt)) {
      return "_" + index;
    }
    if (adt.def().foreign().isPresent()) {
      return adt.def().variants().get(variant).fields().get(index).name();
    }
    return members
        .computeIfAbsent(adt.def().variants().get(variant), it -> Names.members(it.fieldNames()))
        .get(index);
  }

  /** The member of an enum's union that holds the payload of a variant. */
  String payload(Type.Adt type, int variant) {
    return variantMembers
        .computeIfAbsent(
            type.def(),
            def -> Names.members(def.variants().stream().map(AdtDef.Variant::name).toList()))
        .get(variant);
  }

  public CExpr tag(Type.Adt type, int variant) {
    if (type.niche().isPresent()) {
      return CExpr.word(Integer.toString(variant));
    }
    declared(type);
    return CExpr.word(tagsOf(type).get(variant));
  }

  List<String> tagsOf(Type.Adt type) {
    return names.tagsOf(type);
  }

  /** Whether a variant's member of the union is its one field, with no struct around it. */
  static boolean isLonePayload(Type type, int variant) {
    if (!(type instanceof Type.Adt adt) || adt.def().isStruct() || adt.isBoxed()) {
      return false;
    }
    AdtDef.Variant declared = adt.def().variants().get(variant);
    return declared.fields().size() == 1 && !declared.namedFields();
  }

  public static CType tagType(Type.Adt type) {
    return Scalars.type(tagNumber(type));
  }

  /** The type that {@code repr} names, or else the smallest that holds every variant's value. */
  public static Type.Int tagNumber(Type.Adt type) {
    AdtDef.Numbering values = type.def().numbering();
    Predicate<Type.Int> holdsAll = it -> it.holds(values.least()) && it.holds(values.greatest());
    return type.def()
        .layout()
        .tag()
        .orElseGet(
            () ->
                Stream.of(Byte.SIZE, Short.SIZE, Integer.SIZE, Long.SIZE)
                    .flatMap(bits -> Stream.of(Type.Int.of(bits, false), Type.Int.of(bits, true)))
                    .filter(holdsAll)
                    .findFirst()
                    .orElseThrow());
  }

  public CellLayout layout(Type type) {
    declared(type);
    return names.layout((Type.Adt) type);
  }
}
