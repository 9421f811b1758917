package ail.c.layout;

import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.CText;
import ail.c.spelling.Citations;
import ail.c.spelling.Scalars;
import ail.types.AdtDef;
import ail.types.Layout;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Defines the types that the file mentions, each after those that it holds by value. */
public final class TypeDefinitions {
  private record Entry(Type type, CDecl declaration) {}

  private final CTypes types;
  private final RuntimeLibrary runtime;
  private final Citations citations;
  private final Set<Type> defined = new HashSet<>();
  private final Set<AdtDef> tagged = new HashSet<>();
  private final List<Entry> forwards = new ArrayList<>();
  private final List<Entry> aliases = new ArrayList<>();
  private final List<Entry> functionTypes = new ArrayList<>();
  private final List<Entry> definitions = new ArrayList<>();
  private final List<CDecl> late = new ArrayList<>();
  private final List<String> undefined = new ArrayList<>();

  public TypeDefinitions(CTypes types, RuntimeLibrary runtime, Citations citations) {
    this.citations = citations;
    this.types = types;
    this.runtime = runtime;
  }

  /** Adds a struct that no other type holds by value. */
  public void addStruct(CDecl.Struct struct) {
    late.add(struct);
  }

  private void defineAll() {
    for (int i = 0; i < types.mentioned().size(); i++) {
      define(types.mentioned().get(i));
    }
  }

  /** The names of the structs, in alphabetical order. */
  public List<CDecl> forwards() {
    defineAll();
    return Stream.of(
            late.stream()
                .filter(CDecl.Struct.class::isInstance)
                .map(it -> ((CDecl.Struct) it).name()),
            undefined.stream(),
            forwards.stream().map(it -> types.spelling(it.type())))
        .flatMap(names -> names)
        .sorted()
        .<CDecl>map(CDecl.Forward::new)
        .toList();
  }

  public List<CDecl> definitions() {
    defineAll();
    Stream<Entry> early = Stream.of(aliases, functionTypes, definitions).flatMap(List::stream);
    return Stream.concat(early.map(Entry::declaration), late.stream()).toList();
  }

  /** A header leaves heap cells incomplete, and can be included beside another that is like it. */
  public List<CDecl> forHeader() {
    defineAll();
    List<CDecl> all = new ArrayList<>();
    Map<Type, Integer> counts = new HashMap<>();
    for (Entry entry :
        Stream.of(forwards, aliases, functionTypes, definitions).flatMap(List::stream).toList()) {
      Type type = entry.type();
      int count = counts.merge(type, 1, Integer::sum);
      List<CDecl> declarations = new ArrayList<>(List.of(entry.declaration()));
      if (type.isBoxed() && entry.declaration() instanceof CDecl.Typedef) {
        declarations.addFirst(new CDecl.Forward(types.layout(type).targetName()));
      }
      if (Representation.isCommon(type)) {
        all.add(new CDecl.Once("AIL_HAS_" + guardName(type) + "_" + count, declarations));
      } else {
        all.addAll(declarations);
      }
    }
    return all;
  }

  private String guardName(Type type) {
    return type.mentions(Type.Param.class::isInstance)
        ? ((Type.Adt) type).def().name() + "_tags"
        : types.spelling(type);
  }

  private void define(Type type) {
    if (!defined.add(type)) {
      return;
    }
    if (type instanceof Type.ForeignFn pointer) {
      defineFunction(pointer);
      return;
    }
    String name = types.spelling(type);
    List<String> comment =
        type instanceof Type.Adt adt
            ? citations.heading(adt.def().doc(), adt.def().span(), adt.toString())
            : List.of();
    if (!CTypes.isPlainEnum(type)) {
      addTags(type, definitions);
    }
    if (CTypes.isPlainEnum(type)) {
      aliases.add(
          new Entry(
              type,
              new CDecl.Typedef(
                  comment, new CDecl.Variable(CTypes.tagType((Type.Adt) type), name))));
      addTags(type, aliases);
    } else if (type.isBoxed()) {
      defineCells((Type.Adt) type, comment);
    } else {
      forwards.add(new Entry(type, new CDecl.Forward(name)));
      if (!(type instanceof Type.Adt adt && adt.def().isOpaque())) {
        CDecl struct = struct(type, comment);
        definitions.add(new Entry(type, struct));
      }
    }
  }

  private void addTags(Type type, List<Entry> section) {
    if (type instanceof Type.Adt adt && hasTags(adt) && tagged.add(adt.def())) {
      tagConstants(adt).forEach(it -> section.add(new Entry(adt.def().ownType(), it)));
    }
  }

  private boolean hasTags(Type.Adt type) {
    return !type.def().isStruct()
        && !type.def().variants().isEmpty()
        && (!type.isBoxed() || (types.layout(type).isTagged() && !types.layout(type).isPacked()));
  }

  private CDecl struct(Type type, List<String> comment) {
    List<CExpr> attributes = new ArrayList<>();
    if (types.isOverlay(type)) {
      attributes.add(runtime.use("AIL_MAY_ALIAS"));
    }
    Optional<Layout> layout =
        type instanceof Type.Adt adt ? Optional.of(adt.def().layout()) : Optional.empty();
    layout
        .map(Layout::alignment)
        .filter(bytes -> bytes > 1)
        .ifPresent(
            bytes -> attributes.add(runtime.call("AIL_ALIGNED", CExpr.word(bytes.toString()))));
    CDecl.Struct struct =
        new CDecl.Struct(comment, attributes, types.spelling(type), membersOf(type));
    return layout.filter(Layout::packed).isPresent() ? new CDecl.Packed(struct) : struct;
  }

  /** A function type needs only the names of structs, but the whole of any other function type. */
  private void defineFunction(Type.ForeignFn type) {
    CDecl.Variable head = new CDecl.Variable(types.result(type.result()), types.spelling(type));
    List<CType> parameters = type.parameters().stream().map(types::of).toList();
    type.parts().forEach(this::defineFunctionsIn);
    functionTypes.add(
        new Entry(type, new CDecl.Typedef(List.of(), new CDecl.FunctionMember(head, parameters))));
  }

  private void defineFunctionsIn(Type type) {
    Type shown = Representation.innermost(type);
    if (shown instanceof Type.ForeignFn) {
      define(shown);
    } else if (shown instanceof Type.Ref || shown instanceof Type.Pointer) {
      defineFunctionsIn(shown.referent());
    }
  }

  private CDecl.Variable held(Type type, String name) {
    CDecl.Variable member = new CDecl.Variable(types.of(type), name);
    Type shown = Representation.innermost(type);
    Type own = shown instanceof Type.Fn fn ? fn.as(Type.Fn.Kind.OWNED) : shown;
    if (types.isMentioned(own) && !own.isBoxed()) {
      define(own);
    }
    return member;
  }

  private List<CDecl.Member> membersOf(Type type) {
    return switch (type) {
      case Type.Array(Type element, Type.Const(BigInteger length)) ->
          List.of(
              new CDecl.ArrayMember(
                  held(element, CTypes.ITEMS), length.max(BigInteger.ONE).toString()));
      case Type.Ref ref -> {
        CType start =
            new CType.PointerTo(types.of(ref.target().elementType().orElseThrow()), !ref.mutable());
        yield List.of(
            new CDecl.Variable(start, CTypes.POINTER), new CDecl.Variable(C.SIZE, CTypes.LENGTH));
      }
      case Type.Fn fn -> {
        List<CType> parameters =
            Stream.concat(Stream.of(C.VOID.pointer()), fn.parameters().stream().map(types::of))
                .toList();
        yield List.of(
            new CDecl.FunctionMember(
                new CDecl.Variable(types.result(fn.result()), CTypes.CODE), parameters),
            new CDecl.Variable(C.VOID.pointer(), CTypes.CAPTURES));
      }
      case Type.Adt adt when !adt.def().isStruct() -> {
        List<CDecl.Member> payloads = new ArrayList<>();
        for (AdtDef.Variant variant : adt.def().variants()) {
          if (CTypes.isLonePayload(adt, variant.index())) {
            payloads.add(
                held(
                    adt.fieldTypes(variant.index()).getFirst(),
                    types.payload(adt, variant.index())));
          } else if (!variant.fields().isEmpty()) {
            payloads.add(
                new CDecl.Nested(
                    false, fields(adt, variant.index()), types.payload(adt, variant.index())));
          }
        }
        yield List.of(
            new CDecl.Variable(CTypes.tagType(adt), CTypes.TAG),
            new CDecl.Nested(true, payloads, CTypes.PAYLOAD));
      }
      // C has no empty struct.
      default ->
          type.fieldTypes(0).isEmpty() ? List.of(held(Type.unit(), "empty")) : fields(type, 0);
    };
  }

  private List<CDecl.Member> fields(Type type, int variant) {
    List<CDecl.Member> fields = new ArrayList<>();
    for (Type field : type.fieldTypes(variant)) {
      int index = fields.size();
      String name = types.member(type, variant, index);
      boolean isBare = types.isBareArray(type, field);
      CDecl.Variable plain = held(isBare ? field.elementType().orElseThrow() : field, name);
      CDecl.Member member = isBare ? types.bare(field, name) : plain;
      List<String> doc =
          type instanceof Type.Adt adt && adt.def().isStruct() && !adt.def().module().isLibrary()
              ? adt.def().docOf(variant, index)
              : List.of();
      fields.add(doc.isEmpty() ? member : new CDecl.Remarked(CText.comments(doc), member));
    }
    return fields;
  }

  /** A C {@code enum} is promised only the range of a 16-bit {@code int}. */
  private List<CDecl> tagConstants(Type.Adt type) {
    List<String> all = types.tagsOf(type);
    List<CDecl.Enumerator> small = new ArrayList<>();
    boolean inOrder = type.def().numbering().isInOrder();
    List<CDecl> declared = new ArrayList<>();
    for (AdtDef.Variant variant : type.def().variants()) {
      String name = all.get(variant.index());
      BigInteger value = variant.discriminant();
      if (Type.Int.I16.holds(value)) {
        List<CExpr> number =
            inOrder ? List.of() : List.of(Scalars.integer(value, Type.Int.I32, false));
        List<String> doc =
            type.def().module().isLibrary() ? List.of() : type.def().docOf(variant.index());
        small.add(new CDecl.Enumerator(CText.comments(doc), name, number));
      } else {
        CExpr number = Scalars.integer(value, CTypes.tagNumber(type), false);
        declared.add(new CDecl.Define(name, new CExpr.Parenthesised(number)));
      }
    }
    if (!small.isEmpty()) {
      declared.addFirst(new CDecl.Constants(small));
    }
    return declared;
  }

  private void defineCells(Type.Adt type, List<String> comment) {
    CellDefinitions cells = new CellDefinitions(type, types, runtime);
    List<CDecl> behind = cells.cells(variant -> fields(type, variant));
    late.addAll(behind);
    aliases.add(new Entry(type, cells.value(comment)));
    if (types.layout(type).isPacked()) {
      undefined.add(types.layout(type).targetName());
    }
  }
}
