package ail.c;

import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CType;
import ail.mono.Program;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The C type of each Ail type, and how to reach and build its parts. */
final class CTypes {
  /** The members of slices, which {@code Vec} and {@code Str} share. */
  static final String POINTER = "ptr";

  static final String LENGTH = "len";
  static final String ITEMS = "items";
  static final String TAG = "tag";
  static final String PAYLOAD = "as";
  static final String CODE = "call";
  static final String CAPTURES = "captures";

  private final Program program;
  private final Names names;
  private final RuntimeLibrary runtime;
  private final Map<Type, String> spellings = new HashMap<>();
  private final Map<Type, List<String>> tags = new HashMap<>();
  private final Map<Type, CellLayout> layouts = new HashMap<>();
  private final IdentityHashMap<AdtDef.Variant, List<String>> members = new IdentityHashMap<>();
  private final Map<AdtDef, List<String>> variantMembers = new HashMap<>();
  private final Representation representation;
  private final Set<Type> mentioned = new HashSet<>();
  private final List<Type> inOrder = new ArrayList<>();
  private final Set<Type> overlays = new HashSet<>();
  private final Set<String> headers = new LinkedHashSet<>();

  CTypes(Program program, Names names, RuntimeLibrary runtime) {
    this.program = program;
    this.names = names;
    this.representation = new Representation(program);
    this.runtime = runtime;
  }

  /** Whether a type has no value worth passing back, so that a function of it is {@code void}. */
  static boolean isNothing(Type type) {
    return type.isUnit() || type.isNever();
  }

  static boolean isPlainEnum(Type type) {
    return type instanceof Type.Adt adt && !adt.def().isStruct() && !adt.def().hasPayload();
  }

  CType result(Type type) {
    return isNothing(type) ? C.VOID : of(type);
  }

  CType of(Type type) {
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

  void include(String header) {
    headers.add(header);
  }

  /** The user's headers, in the order of first use. */
  List<String> headers() {
    return List.copyOf(headers);
  }

  /** The types that the file has to define, which defining them adds to. */
  List<Type> mentioned() {
    return inOrder;
  }

  boolean isMentioned(Type type) {
    return mentioned.contains(type);
  }

  /** The struct of an array type, for laying over a bare C array. */
  CType overlay(Type array) {
    overlays.add(array);
    return of(array);
  }

  boolean isOverlay(Type type) {
    return overlays.contains(type);
  }

  boolean isBareArray(Type owner, Type field) {
    return representation.isBareArray(owner, field);
  }

  /** A declaration as C would write it, in which an array is in no struct. */
  CDecl.Member bare(Type type, String name) {
    return type instanceof Type.Array(Type element, Type.Const(BigInteger length))
        ? new CDecl.ArrayMember(
            new CDecl.Variable(of(element), name), length.max(BigInteger.ONE).toString())
        : new CDecl.Variable(of(type), name);
  }

  /** A field of a value that is not on the heap. */
  CExpr field(CExpr value, Type owner, int variant, int index) {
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
  static CExpr start(CExpr value, Type type) {
    return value instanceof CExpr.Overlay bare
        ? bare.items()
        : value.member(type instanceof Type.Array ? ITEMS : POINTER);
  }

  static CExpr length(CExpr value, Type type) {
    return type instanceof Type.Array(Type ignored, Type.Const(BigInteger length))
        ? Scalars.size(length.longValue())
        : value.member(LENGTH);
  }

  /** All the elements of a value, as a slice of some type. */
  CExpr slice(CExpr value, Type type, Type slice) {
    return CExpr.compound(of(slice), start(value, type), length(value, type));
  }

  /** A borrow of an lvalue. */
  CExpr borrow(CExpr value, Type borrow) {
    return borrow.isSliceBorrow() ? slice(value, borrow.referent(), borrow) : value.address();
  }

  /** The braces that give a tuple, a struct or an inline variant its fields. */
  CExpr initialiser(Type type, int variant, List<Integer> indexes, List<CExpr> values) {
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
  CExpr zero(Type type) {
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

  /** A type as part of a name. For a type that the file declares, this is its name. */
  String spelling(Type type) {
    String name = spellings.get(type);
    if (name == null) {
      boolean unnamed = type.isScalar() || type instanceof Type.Const;
      name =
          unnamed && !(type instanceof Type.Pointer)
              ? type.toString()
              : Representation.foreign(type).isPresent()
                  ? ((Type.Adt) type).def().name()
                  : names.freshType(wish(type));
      spellings.put(type, name);
    }
    return name;
  }

  private String wish(Type type) {
    String head =
        switch (type) {
          case Type.Adt adt -> capitalised(adt.def().name());
          case Type.Tuple tuple -> tuple.isUnit() ? "Unit" : "Tuple";
          case Type.Array ignored -> "Array";
          case Type.Slice ignored -> "Items";
          case Type.Ref(boolean mutable, Type.Slice ignored) -> mutable ? "MutSlice" : "Slice";
          case Type.Ref ref -> ref.mutable() ? "Mut" : "Ref";
          case Type.Pointer raw -> raw.mutable() ? "MutPtr" : "Ptr";
          case Type.Fn fn -> fn.isBorrow() ? "RefFn" : "Fn";
          case Type.ForeignFn ignored -> "CFn";
          default -> "Never";
        };
    List<Type> parts =
        type instanceof Type.Ref(boolean ignored, Type.Slice slice) ? slice.parts() : type.parts();
    return Stream.concat(Stream.of(head), parts.stream().map(this::spelling))
        .collect(Collectors.joining("_"));
  }

  String member(Type owner, int variant, int index) {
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

  CExpr tag(Type.Adt type, int variant) {
    if (type.niche().isPresent()) {
      return CExpr.word(Integer.toString(variant));
    }
    declared(type);
    return CExpr.word(tagsOf(type).get(variant));
  }

  /**
   * The instances of a generic enum share their tags, but for one that is packed in its own way.
   */
  List<String> tagsOf(Type.Adt type) {
    boolean hasOwn = type.arguments().isEmpty() || program.packing().packs(type);
    String prefix = (hasOwn ? spelling(type) : capitalised(type.def().name())) + "_";
    String suffix = type.isBoxed() ? "_" + TAG : "";
    return tags.computeIfAbsent(
        hasOwn ? type : type.def().ownType(),
        unused ->
            type.def().variants().stream()
                .map(each -> names.fresh(prefix + each.name() + suffix))
                .toList());
  }

  private static String capitalised(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** Whether a variant's member of the union is its one field, with no struct around it. */
  static boolean isLonePayload(Type type, int variant) {
    if (!(type instanceof Type.Adt adt) || adt.def().isStruct() || adt.isBoxed()) {
      return false;
    }
    AdtDef.Variant declared = adt.def().variants().get(variant);
    return declared.fields().size() == 1 && !declared.namedFields();
  }

  static CType tagType(Type.Adt type) {
    return Scalars.type(tagNumber(type));
  }

  /** The type that {@code repr} names, or else the smallest that holds every variant's value. */
  static Type.Int tagNumber(Type.Adt type) {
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

  CellLayout layout(Type type) {
    declared(type);
    String name = spelling(type);
    return layouts.computeIfAbsent(
        type, unused -> new CellLayout((Type.Adt) type, name, program, names));
  }
}
