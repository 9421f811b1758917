package ail.c;

import ail.c.layout.CTypes;
import ail.c.layout.Representation;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.mir.CellShape;
import ail.mir.Expr;
import ail.mir.Spare;
import ail.types.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes the expressions that make a value from its parts. */
final class BuildWriter {
  private final FunctionWriter writer;
  private final CFile file;
  private final CTypes types;

  BuildWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.types = file.types;
  }

  CExpr build(Expr.Build build) {
    Type type = build.type();
    if (type instanceof Type.Adt adt && adt.isBoxed()) {
      return cell(build, adt);
    }
    if (type instanceof Type.Adt adt && CTypes.isPlainEnum(adt)) {
      return types.tag(adt, build.variant());
    }
    List<CExpr> values = writer.exprs.values(build.values());
    if (Representation.standIn(type).isPresent()) {
      return values.isEmpty()
          ? C.NULL.cast(types.of(type))
          : typed(build.values().getFirst(), values.getFirst());
    }
    if (type instanceof Type.Array) {
      CExpr items =
          values.isEmpty()
              ? file.statics.blank(type)
              : new CExpr.Braces(List.of(new CExpr.Braces(values)));
      return new CExpr.Compound(types.of(type), items);
    }
    return fields(build, values);
  }

  private CExpr typed(Expr source, CExpr value) {
    return source instanceof Expr.Const && source.type().isInteger()
        ? value.cast(types.of(source.type()))
        : value;
  }

  /** C initialises a bare array only from a list, so any other value is copied in afterwards. */
  private CExpr fields(Expr.Build build, List<CExpr> values) {
    Type type = build.type();
    List<Type> fields = type.fieldTypes(build.variant());
    Map<Integer, CExpr> listed = new LinkedHashMap<>();
    Map<Integer, CExpr> copied = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      int index = build.indexes().get(i);
      boolean isCopied =
          types.isBareArray(type, fields.get(index)) && !(values.get(i) instanceof CExpr.Compound);
      (isCopied ? copied : listed).put(index, values.get(i));
    }
    CExpr initialiser =
        listed.isEmpty() && !copied.isEmpty()
            ? file.statics.blank(type)
            : types.initialiser(
                type, build.variant(), List.copyOf(listed.keySet()), List.copyOf(listed.values()));
    CExpr whole = new CExpr.Compound(types.of(type), initialiser);
    for (Map.Entry<Integer, CExpr> array : copied.entrySet()) {
      whole = setter(type, array.getKey()).call(whole, array.getValue());
    }
    return whole;
  }

  private CExpr setter(Type type, int index) {
    CExpr self = CExpr.word("self");
    return file.helpers.function(
        "with",
        List.of(type, index),
        types.spelling(type) + "_with_" + types.member(type, 0, index),
        name ->
            CDecl.helper(
                "A struct with an array copied into it.",
                new CDecl.Variable(types.of(type), name),
                List.of(
                    new CDecl.Variable(types.of(type), "self"),
                    new CDecl.Variable(types.of(type.fieldTypes(0).get(index)), "array")),
                List.of(
                    types.field(self, type, 0, index).assign(CExpr.word("array")),
                    CStmt.returning(self))));
  }

  private CExpr cell(Expr.Build build, Type.Adt type) {
    int variant = build.variant();
    int count = type.def().variants().get(variant).fields().size();
    if (count == 0) {
      return file.words.constant(type, variant);
    }
    Set<Integer> kept = build.reuse().map(Spare.Use::kept).orElse(Set.of());
    SortedMap<Integer, CExpr> given = new TreeMap<>();
    for (int i = 0; i < build.values().size(); i++) {
      if (!kept.contains(build.indexes().get(i))) {
        given.put(build.indexes().get(i), writer.exprs.value(build.values().get(i)));
      }
    }
    if (build.reuse().isEmpty()) {
      return file.cells.construct(
          type, variant, everyField(given, count), writer.location(build.span()));
    }
    Spare spare = build.reuse().get().spare();
    CellShape shape = new CellShape(type, variant);
    CExpr memory = memory(new Expr.Memory(shape, Optional.of(spare), build.span()));
    return spare.isOldCellFor(shape)
        ? file.cells.refill(memory, type, variant, given)
        : file.cells.constructIn(memory, type, variant, everyField(given, count));
  }

  /** A field that is not given is the hole of a loop that builds its result in place. */
  private static List<CExpr> everyField(Map<Integer, CExpr> given, int count) {
    return IntStream.range(0, count).mapToObj(index -> given.getOrDefault(index, C.NULL)).toList();
  }

  CExpr memory(Expr.Memory memory) {
    CExpr size = file.cells.size(memory.shape().type(), memory.shape().variant());
    if (memory.spare().isEmpty()) {
      return file.runtime.call("ail_allocate", size, writer.location(memory.span()));
    }
    Spare spare = memory.spare().get();
    CExpr cell = writer.variables.read(spare.local());
    if (spare.suits(memory.shape())) {
      return cell;
    }
    CExpr spareSize = file.cells.size(spare.shape().type(), spare.shape().variant());
    return file.runtime.call("ail_reuse", cell, spareSize, size, writer.location(memory.span()));
  }
}
