package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.Scalars;
import ail.mir.Expr;
import ail.mir.Place;
import ail.types.AdtDef;
import ail.types.Builtin;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The one implementation of each built-in operation. */
final class BuiltinWriter {
  private final FunctionWriter writer;
  private final CFile file;
  private final RuntimeLibrary runtime;

  BuiltinWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.runtime = file.runtime;
  }

  CExpr call(Builtin builtin, Expr.Call call) {
    if (builtin == Builtin.SLICE_LEN
        && call.arguments().getFirst() instanceof Expr.Borrow borrow
        && borrow.place().operands().isEmpty()) {
      Place items = borrow.place() instanceof Place.Run all ? all.base() : borrow.place();
      if (!(items.type() instanceof Type.Array)) {
        return writer.places.read(items).member(CTypes.LENGTH);
      }
    }
    List<CExpr> given = writer.exprs.values(call.arguments());
    Type type =
        call.callee().arguments().isEmpty() ? Type.unit() : call.callee().arguments().getFirst();
    Supplier<CExpr> size = () -> new CExpr.SizeOf(file.types.of(type));
    Supplier<CExpr> at = () -> writer.location(call.span());
    return switch (builtin) {
      case SIZE_OF -> size.get();
      case NEEDS_DROP -> CExpr.bool(file.facts.needsDrop(type));
      case VARIANT_INDEX -> variantIndex(given.getFirst().dereference(), (Type.Adt) type);
      case ZEROED -> zeroed(call.type());
      case SHARE -> file.counts.share(given.getFirst().dereference(), (Type.Adt) type);
      case TRAP -> runtime.call("ail_fail_text", given.getFirst(), at.get());
      case WRITE_STDOUT, WRITE_STDERR, ARGUMENT_COUNT, ARGUMENT ->
          runtime.use("ail_" + builtin.functionName()).call(given);
      case ALLOCATE ->
          runtime.call("ail_allocate", bytes(given.getFirst(), size.get(), at.get()), at.get());
      case REALLOCATE ->
          runtime.call(
              "ail_reallocate",
              given.get(0),
              given.get(1).binary(COperator.MULTIPLY, size.get()),
              bytes(given.get(2), size.get(), at.get()),
              at.get());
      case DEALLOCATE ->
          runtime.call(
              "ail_free", given.get(0), given.get(1).binary(COperator.MULTIPLY, size.get()));
      case READ -> given.getFirst().dereference();
      case WRITE -> given.get(0).dereference().binary(COperator.ASSIGN, given.get(1));
      case READ_VOLATILE -> asVolatile(given.getFirst(), type);
      case WRITE_VOLATILE -> asVolatile(given.get(0), type).binary(COperator.ASSIGN, given.get(1));
      case INITIALISE -> initialiser(type).call(given);
      case HOLDS_CELL -> CExpr.bool(TypeFacts.holdsCell(type));
      case RARELY -> runtime.call("AIL_RARELY", given.getFirst());
      case IS_F32 -> CExpr.bool(type.equals(Type.Real.F32));
      case OFFSET -> given.get(0).binary(COperator.ADD, given.get(1));
      case COPY_ITEMS ->
          runtime.call(
              "ail_copy",
              given.get(1),
              given.get(0),
              given.get(2).binary(COperator.MULTIPLY, size.get()));
      case SLICE_LEN -> given.getFirst().member(CTypes.LENGTH);
      case SLICE_START -> given.getFirst().member(CTypes.POINTER).cast(file.types.of(call.type()));
      case SLICE_FROM, SLICE_FROM_MUT ->
          CExpr.compound(file.types.of(call.type()), given.get(0), given.get(1));
      case STR_BYTES, STR_FROM_BYTES -> given.getFirst();
      case FLOAT_BITS, FLOAT_FROM_BITS ->
          runtime.call(builtin.functionName(), type, given.getFirst());
    };
  }

  private CExpr zeroed(Type type) {
    CExpr blank = file.statics.blank(type);
    return blank instanceof CExpr.Braces ? new CExpr.Compound(file.types.of(type), blank) : blank;
  }

  private CExpr asVolatile(CExpr pointer, Type type) {
    return pointer.cast(new CType.Volatile(file.types.of(type)).pointer()).dereference();
  }

  private CExpr initialiser(Type type) {
    CType pointer = file.types.of(type).pointer();
    CExpr slot = CExpr.word("slot");
    return file.helpers.function(
        "initialise",
        type,
        "Initialise_" + file.types.spelling(type),
        name ->
            CDecl.helper(
                "Stores a value where there was none.",
                new CDecl.Variable(pointer, name),
                List.of(
                    new CDecl.Variable(pointer, "slot"),
                    new CDecl.Variable(file.types.of(type), "value")),
                List.of(slot.dereference().assign(CExpr.word("value")), CStmt.returning(slot))));
  }

  private CExpr bytes(CExpr count, CExpr size, CExpr at) {
    return runtime.call("ail_size_of_items", count, size, at);
  }

  private CExpr variantIndex(CExpr value, Type.Adt type) {
    CType index = Scalars.type(Type.Int.U32);
    if (type.isBoxed() && !file.types.layout(type).isTagged()) {
      return file.words.is(value, type, 1).cast(index);
    }
    CExpr tag = writer.exprs.tag(value, type);
    boolean isInOrder = type.def().numbering().isInOrder() && !file.program.packing().packs(type);
    return isInOrder ? tag.cast(index) : positionOf(type, index).call(tag);
  }

  private CExpr positionOf(Type.Adt type, CType index) {
    return file.helpers.function(
        "position",
        type,
        file.types.spelling(type) + "_position",
        name -> {
          List<CStmt.Case> cases = new ArrayList<>();
          for (AdtDef.Variant variant : type.def().variants()) {
            boolean isLast = variant.index() + 1 == type.def().variants().size();
            cases.add(
                new CStmt.Case(
                    isLast ? List.of() : List.of(file.types.tag(type, variant.index())),
                    List.of(CStmt.returning(Scalars.size(type.def().rankOf(variant.index()))))));
          }
          return CDecl.helper(
              "The place of a variant, in the order of their values.",
              new CDecl.Variable(index, name),
              List.of(new CDecl.Variable(CTypes.tagType(type), "self")),
              List.of(new CStmt.Switch(CExpr.word("self"), cases)));
        });
  }
}
