package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.COperator;
import ail.c.model.CStmt;
import ail.c.spelling.CText;
import ail.c.spelling.Scalars;
import ail.mir.FnKey;
import ail.mono.Program;
import ail.types.AdtDef;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Writes the function that destroys a value of each type: its destructor, then its parts. */
final class DropGlue {
  private static final CExpr SELF = CExpr.word("self");

  private final CFile file;
  private final CTypes types;
  private final TypeFacts facts;
  private final CellGlue cells;

  DropGlue(CFile file) {
    this.file = file;
    this.types = file.types;
    this.facts = file.facts;
    this.cells = new CellGlue(file);
  }

  static boolean hasOwnedFields(Type type, TypeFacts facts) {
    Type.Adt adt = (Type.Adt) type;
    return adt.def().variants().stream()
        .flatMap(it -> adt.fieldTypes(it.index()).stream())
        .anyMatch(facts::needsDrop);
  }

  CStmt destroy(CExpr place, Type type) {
    return function(type).call(place.address()).statement();
  }

  private CExpr function(Type type) {
    Optional<FnRef> destructor = Program.destructorOf(type);
    if (destructor.isPresent() && !hasOwnedFields(type, facts)) {
      return file.function(FnKey.of(destructor.get()));
    }
    return file.helpers.function(
        "drop",
        type,
        types.spelling(type) + (file.exports.dropOf(type).isPresent() ? "_destroy" : "_drop"),
        name -> {
          List<CStmt> body = new ArrayList<>();
          destructor.ifPresent(
              own -> body.add(file.function(FnKey.of(own)).call(SELF).statement()));
          body.addAll(parts(SELF.dereference(), type));
          return CDecl.helper(
              CText.comment("Destroys a " + type + "."),
              new CDecl.Variable(C.VOID, name),
              List.of(new CDecl.Variable(types.of(type).pointer(), "self")),
              body);
        });
  }

  private List<CStmt> parts(CExpr value, Type type) {
    return switch (type) {
      case Type.Fn ignored ->
          List.of(file.runtime.call("ail_closure_drop", value.member(CTypes.CAPTURES)).statement());
      case Type.Array array -> elements(value, array);
      case Type.Adt adt when adt.isBoxed() -> List.of(cells.destroy(value, adt));
      case Type.Adt adt when !adt.def().isStruct() -> payloads(value, adt);
      default -> fields(type, 0, index -> types.field(value, type, 0, index));
    };
  }

  /** Destroys fields, last first. */
  List<CStmt> fields(Type type, int variant, IntFunction<CExpr> field) {
    List<CStmt> statements = new ArrayList<>();
    List<Type> fields = type.fieldTypes(variant);
    for (int i = fields.size() - 1; i >= 0; i--) {
      if (facts.needsDrop(fields.get(i))) {
        statements.add(destroy(field.apply(i), fields.get(i)));
      }
    }
    return statements;
  }

  private List<CStmt> elements(CExpr value, Type.Array array) {
    CExpr left = CExpr.word("left");
    CExpr one = Scalars.size(1);
    CExpr last = CTypes.start(value, array).element(left.binary(COperator.SUBTRACT, one));
    CExpr length = Scalars.size(((Type.Const) array.length()).value().longValue());
    return List.of(
        new CStmt.For(
            List.of(new CStmt.Declare(new CDecl.Variable(C.SIZE, "left"), length)),
            left.binary(COperator.GREATER, Scalars.size(0)),
            List.of(left.binary(COperator.ASSIGN, left.binary(COperator.SUBTRACT, one))),
            List.of(destroy(last, array.element()))));
  }

  private List<CStmt> payloads(CExpr value, Type.Adt type) {
    List<CStmt.Clause> clauses = new ArrayList<>();
    for (AdtDef.Variant each : type.def().variants()) {
      int variant = each.index();

      List<CStmt> drops = fields(type, variant, index -> types.field(value, type, variant, index));
      if (!drops.isEmpty()) {
        clauses.add(
            new CStmt.Clause(
                value.member(CTypes.TAG).binary(COperator.EQUAL, types.tag(type, variant)), drops));
      }
    }
    return List.of(new CStmt.If(clauses, List.of()));
  }
}
