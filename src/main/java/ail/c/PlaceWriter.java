package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.c.spelling.Scalars;
import ail.mir.Local;
import ail.mir.Place;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;

/** Writes places, and borrows of them. */
final class PlaceWriter {
  private final FunctionWriter writer;
  private final CFile file;
  private final CTypes types;

  PlaceWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.types = file.types;
  }

  /** A place as an lvalue. For a slice that is the struct with its pointer and length. */
  CExpr read(Place place) {
    CExpr stored = of(place, true, false);
    return place.isInFlash() && !place.isPacked()
        ? loader(place.type()).call(stored.address())
        : stored;
  }

  private CExpr loader(Type type) {
    return file.helpers.function(
        "load",
        type,
        "Load_" + types.spelling(type),
        name ->
            CDecl.helper(
                "Copies a value out of flash.",
                new CDecl.Variable(types.of(type), name),
                List.of(new CDecl.Variable(types.of(type).constPointer(), "from")),
                List.of(
                    CStmt.declare(types.of(type), "value", types.zero(type)),
                    file.runtime
                        .call("AIL_LOAD", CExpr.word("value"), CExpr.word("from"))
                        .statement(),
                    CStmt.returning(CExpr.word("value")))));
  }

  /** A place that is read and then changed. */
  CExpr update(Place place) {
    return of(place, true, true);
  }

  /** A place that is only written to, which C compilers do not count as a use. */
  CExpr target(Place place) {
    return of(place, false, true);
  }

  private CExpr of(Place place, boolean reads, boolean writes) {
    return switch (place) {
      case Place.Var(Local local) when local.global().isPresent() ->
          types.borrow(file.statics.object(local.global().get()), local.type());
      case Place.Var(Local local) ->
          reads ? writer.variables.read(local) : writer.variables.mention(local);
      case Place.Field field ->
          field(of(field.base(), reads || field.base().type().isBoxed(), writes), field);
      case Place.Follow follow -> {
        Type pointer = follow.base().type();
        boolean standsForIt = pointer.isSliceBorrow() || pointer instanceof Type.Fn;
        yield standsForIt ? read(follow.base()) : read(follow.base()).dereference();
      }
      case Place.Index index -> {
        Type type = index.base().type();
        CExpr base = of(index.base(), reads || !(type instanceof Type.Array), writes);
        CExpr position = writer.exprs.value(index.index());
        if (index.checked()) {
          position =
              file.runtime.call(
                  "ail_index", position, CTypes.length(base, type), writer.location(index.span()));
        }
        yield CTypes.start(base, type).element(position);
      }
      case Place.Run run -> run(run, writes);
    };
  }

  private CExpr field(CExpr base, Place.Field field) {
    Type owner = field.base().type();
    if (owner.isBoxed()) {
      return file.words.field(base, (Type.Adt) owner, field.variant(), field.index());
    }
    // A packed struct comes out of flash whole, as its fields have no address that C may use.
    boolean loads = field.isInFlash() && field.isPacked() && !field.base().isPacked();
    return types.field(
        loads ? loader(owner).call(base.address()) : base, owner, field.variant(), field.index());
  }

  CExpr borrow(Place place, Type type) {
    if (type instanceof Type.Fn) {
      return read(place);
    }
    if (!type.isSliceBorrow()) {
      return of(place, true, type.isExclusiveBorrow()).address();
    }
    if (place instanceof Place.Run run) {
      return run(run, type.isExclusiveBorrow());
    }
    boolean alreadyIs =
        place instanceof Place.Follow follow
            && types.of(follow.base().type()).equals(types.of(type));
    return alreadyIs
        ? read(place)
        : types.slice(of(place, true, type.isExclusiveBorrow()), place.type(), type);
  }

  private CExpr run(Place.Run run, boolean exclusive) {
    Type.Ref type = new Type.Ref(exclusive, new Type.Slice(run.type().elementType().orElseThrow()));
    Place base = run.base();
    CExpr whole = borrow(base, type);
    if (run.low().isEmpty() && run.high().isEmpty()) {
      return whole;
    }
    CExpr low = run.low().map(writer.exprs::value).orElse(Scalars.size(0));
    CExpr high =
        run.high()
            .map(writer.exprs::value)
            .orElseGet(() -> CTypes.length(of(base, true, false), base.type()));
    return run.checked()
        ? cutter(type, true).call(whole, low, high, writer.location(run.span()))
        : cutter(type, false).call(whole, low, high);
  }

  private CExpr cutter(Type.Ref type, boolean checked) {
    String job = checked ? "run" : "part";
    return file.helpers.function(
        job, type, types.spelling(type) + "_" + job, name -> cutter(type, checked, name));
  }

  private CDecl.Definition cutter(Type.Ref type, boolean checked, String name) {
    CExpr all = CExpr.word("all");
    CExpr low = CExpr.word("low");
    CExpr high = CExpr.word("high");
    CExpr start = all.member(CTypes.POINTER);
    CExpr length = all.member(CTypes.LENGTH);
    List<CDecl.Variable> parameters = new ArrayList<>();
    parameters.add(new CDecl.Variable(types.of(type), "all"));
    parameters.add(new CDecl.Variable(C.SIZE, "low"));
    parameters.add(new CDecl.Variable(C.SIZE, "high"));
    CExpr count = high.binary(COperator.SUBTRACT, low);
    if (checked) {
      parameters.add(Sites.PARAMETER);
      count = file.runtime.call("ail_range", low, high, length, Sites.GIVEN);
    }
    return CDecl.helper(
        "A part of a slice. An empty slice may be null, which nothing may be added to.",
        new CDecl.Variable(types.of(type), name),
        parameters,
        List.of(
            length.assign(count),
            CStmt.when(
                low.binary(COperator.NOT_EQUAL, Scalars.size(0)),
                List.of(start.assign(start.binary(COperator.ADD, low)))),
            CStmt.returning(all)));
  }
}
