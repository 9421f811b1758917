package ail.c;

import ail.c.layout.CTypes;
import ail.c.layout.CellLayout;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.Scalars;
import ail.mir.CellShape;
import ail.types.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Goes between a {@code data} value and its tag, its cell and its fields, packed or not. */
final class Words {
  private static final CExpr SELF = CExpr.word("self");

  private final CFile file;
  private final CTypes types;
  private final RuntimeLibrary runtime;

  Words(CFile file) {
    this.file = file;
    this.types = file.types;
    this.runtime = file.runtime;
  }

  /** A function of one value. */
  private CExpr reader(
      Type type, String suffix, String comment, CType result, Supplier<List<CStmt>> body) {
    return file.helpers.function(
        "read " + suffix,
        type,
        types.spelling(type) + "_" + suffix,
        name ->
            CDecl.helper(
                comment,
                new CDecl.Variable(result, name),
                List.of(new CDecl.Variable(types.of(type), "self")),
                body.get()));
  }

  static String variantName(Type.Adt type, int variant) {
    return type.def().variants().get(variant).name();
  }

  private CStmt ifPacked(CExpr result) {
    return CStmt.when(runtime.use(CellLayout.PACKED), List.of(CStmt.returning(result)));
  }

  CExpr is(CExpr value, Type.Adt type, int variant) {
    CellLayout layout = types.layout(type);
    if (layout.nullVariant().equals(Optional.of(variant))) {
      return value.isNull();
    }
    return layout.isTagged()
        ? tag(value, type).binary(COperator.EQUAL, types.tag(type, variant))
        : value.isNull().not();
  }

  /** The tag of a value of a type that has them. */
  CExpr tag(CExpr value, Type.Adt type) {
    CellLayout layout = types.layout(type);
    if (layout.nullVariant().isEmpty()) {
      return tagOfCell(value, type);
    }
    Supplier<List<CStmt>> body =
        () -> {
          CExpr hasNoTag =
              layout.isPacked()
                  ? runtime.use(CellLayout.PACKED).not().binary(COperator.AND, SELF.isNull())
                  : SELF.isNull();
          CExpr absent = types.tag(type, layout.nullVariant().orElseThrow());
          return List.of(
              CStmt.when(hasNoTag, List.of(CStmt.returning(absent))),
              CStmt.returning(tagOfCell(SELF, type)));
        };
    return reader(type, CTypes.TAG, "Which variant a value is.", CTypes.tagType(type), body)
        .call(value);
  }

  /** The tag of a value that is not null. */
  CExpr tagOfCell(CExpr value, Type type) {
    return types.layout(type).isPacked()
        ? runtime.call("ail_tag_of", value)
        : value.arrow(CTypes.TAG);
  }

  /** Whether some values other than null may have no cell. */
  private boolean hasBareWords(Type.Adt type) {
    CellLayout layout = types.layout(type);
    return layout.isPacked()
        && layout.inOrderOfTags().stream().filter(layout::isAllInWord).count()
            > (layout.nullVariant().isPresent() ? 1 : 0);
  }

  /** Whether a value, which may be null, points at a cell. */
  CExpr hasCell(CExpr value, Type.Adt type) {
    if (!hasBareWords(type)) {
      return value.isNull().not();
    }
    CellLayout layout = types.layout(type);
    Supplier<List<CStmt>> body =
        () -> {
          int last = layout.inOrderOfTags().stream().filter(layout::isAllInWord).toList().getLast();
          return List.of(
              ifPacked(tagOfCell(SELF, type).binary(COperator.GREATER, types.tag(type, last))),
              CStmt.returning(SELF.isNull().not()));
        };
    return reader(type, "has_cell", "Whether a value points at a cell.", C.BOOL, body).call(value);
  }

  List<CStmt> ifItHasCell(CExpr value, Type.Adt type, List<CStmt> statements) {
    return types.layout(type).nullVariant().isPresent() || hasBareWords(type)
        ? List.of(CStmt.when(hasCell(value, type), statements))
        : statements;
  }

  /** A value for a bit-field. */
  CExpr narrowed(CExpr value, int bits) {
    return runtime.call("AIL_NARROW", value, CExpr.word(Integer.toString(bits)));
  }

  /** A pointer to the cell of a value that is a certain variant. */
  CExpr cell(CExpr value, Type.Adt type, int variant) {
    CellLayout layout = types.layout(type);
    if (!layout.isPacked()) {
      return cellOfAnyAlike(value, type, variant);
    }
    return reader(
            type,
            "as_" + variantName(type, variant),
            "The cell of a value that is this variant.",
            layout.cellType(variant).pointer(),
            () ->
                List.of(
                    CStmt.returning(runtime.call("ail_untagged", SELF, types.tag(type, variant)))))
        .call(value);
  }

  /** The same, as a pointer of any type. */
  CExpr memory(CExpr value, Type.Adt type, int variant) {
    return types.layout(type).isPacked() ? cell(value, type, variant) : value;
  }

  /** The cell of a value that may be any variant with the fields of this one. */
  CExpr cellOfAnyAlike(CExpr value, Type.Adt type, int variant) {
    CellLayout layout = types.layout(type);
    return layout.isTagged()
        ? address(value, type).cast(layout.cellType(variant).pointer())
        : value;
  }

  private CExpr address(CExpr value, Type type) {
    return types.layout(type).isPacked() ? runtime.call("ail_cell_of", value) : value;
  }

  /** The count of holders of a value that has a cell. */
  CExpr count(CExpr value, Type type) {
    CellLayout layout = types.layout(type);
    CType head = new CType.TypeName(layout.headName()).pointer();
    return (layout.isPacked() ? address(value, type).cast(head) : value)
        .arrow(layout.countMember());
  }

  /** The count of holders in a variant's cell. */
  CExpr countIn(CExpr cell, Type type) {
    CellLayout layout = types.layout(type);
    return (layout.isTagged() ? cell.arrow(layout.headMember()).address() : cell)
        .arrow(layout.countMember());
  }

  /** A field. It is an lvalue unless it is packed, which no borrowed or assigned field is. */
  CExpr field(CExpr value, Type.Adt type, int variant, int index) {
    String member = types.member(type, variant, index);
    if (!types.layout(type).packsPayload(variant)) {
      return cell(value, type, variant).arrow(member);
    }
    CType field = types.of(type.fieldType(variant, index));
    return reader(
            type,
            variantName(type, variant) + "_payload",
            "The field of a value that is this variant.",
            field,
            () ->
                List.of(
                    ifPacked(runtime.call("AIL_PAYLOAD", SELF).cast(field)),
                    CStmt.returning(cell(SELF, type, variant).arrow(member))))
        .call(value);
  }

  /** Returns a variant whose field is packed, on the targets where it is. */
  CStmt returnPacked(Type.Adt type, int variant, CExpr payload) {
    return ifPacked(word(type, variant, payload.cast(Scalars.type(Type.Int.U32))));
  }

  private CExpr word(Type.Adt type, int variant, CExpr payload) {
    return runtime.call("AIL_WORD", types.tag(type, variant), payload);
  }

  /** Returns the value that a filled cell is. */
  List<CStmt> returnCell(CExpr cell, Type.Adt type, int variant) {
    CellLayout layout = types.layout(type);
    if (!layout.isTagged()) {
      return List.of(CStmt.returning(cell));
    }
    CExpr tag = types.tag(type, variant);
    if (layout.isPacked()) {
      return List.of(CStmt.returning(runtime.call("ail_tagged", cell, tag)));
    }
    // GCC's analyser takes `return &cell->head` for a leak. C99 6.7.2.1 makes the cast the same.
    return List.of(
        cell.arrow(layout.headMember()).member(CTypes.TAG).assign(tag),
        CStmt.returning(cell.cast(types.of(type))));
  }

  /** A variant with no fields. A count of zero marks a cell that is never freed. */
  CExpr constant(Type.Adt type, int variant) {
    CellLayout layout = types.layout(type);
    if (layout.nullVariant().equals(Optional.of(variant))) {
      return C.NULL;
    }
    CExpr object =
        file.helpers.object(
            "constant",
            new CellShape(type, variant),
            types.spelling(type) + "_" + variantName(type, variant),
            name ->
                layout.isPacked()
                    ? packedConstant(type, variant, name)
                    : staticCell(type, variant, name));
    return layout.isPacked() ? object.call(List.of()) : object.address();
  }

  private CDecl staticCell(Type.Adt type, int variant, String name) {
    CExpr tag = new CExpr.Designated(List.of(CTypes.TAG), types.tag(type, variant));
    CType head = new CType.TypeName(types.layout(type).headName());
    return new CDecl.Static(false, new CDecl.Variable(head, name), new CExpr.Braces(List.of(tag)));
  }

  private CDecl packedConstant(Type.Adt type, int variant, String name) {
    String cell = file.names.fresh(name + "_cell");
    return new CDecl.Conditional(
        runtime.use(CellLayout.PACKED),
        List.of(define(name, word(type, variant, Scalars.size(0)), type)),
        List.of(staticCell(type, variant, cell), define(name, CExpr.word(cell).address(), type)));
  }

  /** With brackets, the macro leaves alone a field that has its name. */
  private CDecl define(String name, CExpr pointer, Type type) {
    return new CDecl.Define(name + "()", new CExpr.Parenthesised(pointer.cast(types.of(type))));
  }
}
