package ail.c;

import ail.c.layout.CTypes;
import ail.c.layout.CellLayout;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.Names;
import ail.mir.CellShape;
import ail.mir.FnKey;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes, refills, copies and frees the cells of {@code data} values. */
final class Cells {
  /** Where a constructor gets its cell. */
  private enum Source {
    HEAP("Makes a cell."),
    MEMORY("Fills a cell that is used again."),
    OLD_CELL("Changes a cell that a pattern took apart. Any other field is back where it was.");

    final String comment;

    Source(String comment) {
      this.comment = comment;
    }
  }

  private record Constructor(Type.Adt type, int variant, Source source, List<Integer> fields) {}

  private static final CExpr SELF = CExpr.word("self");

  private final CFile file;
  private final CTypes types;
  private final RuntimeLibrary runtime;
  private final Words words;

  Cells(CFile file) {
    this.file = file;
    this.types = file.types;
    this.runtime = file.runtime;
    this.words = file.words;
  }

  CExpr size(Type type, int variant) {
    return new CExpr.SizeOf(types.layout(type).cellType(variant));
  }

  CStmt free(CExpr cell, Type type, int variant) {
    return runtime.call("ail_free", cell, size(type, variant)).statement();
  }

  private String nameOf(Type.Adt type, int variant) {
    return types.spelling(type) + "_" + Words.variantName(type, variant);
  }

  /** A new value in a new cell. */
  CExpr construct(Type.Adt type, int variant, List<CExpr> fields, CExpr location) {
    return function(new Constructor(type, variant, Source.HEAP, indexesOf(fields)), "")
        .call(Stream.concat(fields.stream(), Stream.of(location)).toList());
  }

  /** A new value in memory that is already there. */
  CExpr constructIn(CExpr memory, Type.Adt type, int variant, List<CExpr> fields) {
    return function(new Constructor(type, variant, Source.MEMORY, indexesOf(fields)), "_in")
        .call(Stream.concat(Stream.of(memory), fields.stream()).toList());
  }

  /** A new value in an unshared cell of the same shape, of which only some fields change. */
  CExpr refill(CExpr cell, Type.Adt type, int variant, SortedMap<Integer, CExpr> changes) {
    List<Integer> changed = List.copyOf(changes.keySet());
    String members =
        changed.stream()
            .map(index -> types.member(type, variant, index).replaceFirst("^_?", "_"))
            .collect(Collectors.joining());
    String suffix = changed.isEmpty() ? "_again" : "_with" + members;
    return function(new Constructor(type, variant, Source.OLD_CELL, changed), suffix)
        .call(Stream.concat(Stream.of(cell), changes.values().stream()).toList());
  }

  private static List<Integer> indexesOf(List<CExpr> fields) {
    return IntStream.range(0, fields.size()).boxed().toList();
  }

  private CExpr function(Constructor constructor, String suffix) {
    String wish = nameOf(constructor.type(), constructor.variant()) + suffix;
    return file.helpers.function("construct", constructor, wish, name -> write(constructor, name));
  }

  private CDecl.Definition write(Constructor constructor, String name) {
    Type.Adt type = constructor.type();
    int variant = constructor.variant();
    CellLayout layout = types.layout(type);
    boolean allocates = constructor.source() == Source.HEAP;
    Names own = file.names.inner();
    String cellName = own.fresh("cell");
    CExpr cell = CExpr.word(cellName);
    String extra = own.fresh(allocates ? Sites.PARAMETER.name() : "memory");
    CExpr memory =
        allocates
            ? runtime.call("ail_allocate", size(type, variant), CExpr.word(extra))
            : CExpr.word(extra);
    List<CStmt> body = new ArrayList<>();
    body.add(CStmt.declare(layout.cellType(variant).pointer(), cellName, memory));
    if (layout.isCounted() && constructor.source() != Source.OLD_CELL) {
      body.add(words.countIn(cell, type).assign(CExpr.word("1")));
    }
    List<CDecl.Variable> parameters = new ArrayList<>();
    for (int index : constructor.fields()) {
      String member = types.member(type, variant, index);
      String parameter = own.freshLocal(member.startsWith("_") ? "field" + member : member);
      parameters.add(new CDecl.Variable(types.of(type.fieldType(variant, index)), parameter));
      CExpr value = CExpr.word(parameter);
      Optional<Integer> bits = layout.flagBits(index);
      body.add(cell.arrow(member).assign(bits.map(it -> words.narrowed(value, it)).orElse(value)));
    }
    body.addAll(words.returnCell(cell, type, variant));
    if (layout.packsPayload(variant)) {
      body.addFirst(words.returnPacked(type, variant, CExpr.word(parameters.getFirst().name())));
    }
    parameters.add(
        allocates ? parameters.size() : 0,
        new CDecl.Variable(allocates ? Sites.TYPE : C.VOID.pointer(), extra));
    return CDecl.helper(
        constructor.source().comment, new CDecl.Variable(types.of(type), name), parameters, body);
  }

  CExpr cloneOf(CExpr field, Type type) {
    if (TypeFacts.isCopy(type)) {
      return field;
    }
    FnRef clone = file.program.cloneOf(type);
    if (clone.def().builtin().isPresent()) {
      return file.counts.share(field, (Type.Adt) type);
    }
    return file.function(FnKey.of(clone)).call(types.borrow(field, new Type.Ref(false, type)));
  }

  /** Gives up a variant whose field is packed, which has a cell only on other targets. */
  CStmt giveUpPayload(CExpr value, Type.Adt type, int variant) {
    CExpr hasCell = runtime.use(CellLayout.PACKED).not();
    CExpr test =
        types.layout(type).isCounted()
            ? hasCell.binary(COperator.AND, file.counts.release(value, type, variant))
            : hasCell;
    return CStmt.when(test, List.of(free(words.memory(value, type, variant), type, variant)));
  }

  /** Makes a value the only holder of its cell. */
  CStmt unshare(CExpr place, Type.Adt type, int variant, CExpr location) {
    return file.helpers
        .function(
            "unshare",
            new CellShape(type, variant),
            nameOf(type, variant) + "_unshare",
            name -> {
              CExpr value = SELF.dereference();
              List<CExpr> fields = new ArrayList<>();
              for (Type field : type.fieldTypes(variant)) {
                fields.add(cloneOf(words.field(value, type, variant, fields.size()), field));
              }
              return CDecl.helper(
                  "Copies a cell that has other holders, so that it can be written to.",
                  new CDecl.Variable(C.VOID, name),
                  List.of(new CDecl.Variable(types.of(type).pointer(), "self"), Sites.PARAMETER),
                  List.of(
                      CStmt.when(
                          file.counts.release(value, type, variant).not(),
                          List.of(value.assign(construct(type, variant, fields, Sites.GIVEN))))));
            })
        .call(place.address(), location)
        .statement();
  }
}
