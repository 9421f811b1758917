package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.model.CType;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The heap cell in which an owned closure keeps its captures, behind the function that frees it.
 */
final class ClosureCells {
  private static final String HEAD = "head";

  private final CFile file;
  private final Map<Type, CType> cells = new HashMap<>();

  ClosureCells(CFile file) {
    this.file = file;
  }

  private CType cell(Type captures) {
    CType cell = cells.get(captures);
    if (cell == null) {
      String name = file.shared.typeNames.closureCell(captures);
      List<CDecl.Member> members =
          List.of(
              new CDecl.Variable(file.runtime.type("ail_closure"), HEAD),
              new CDecl.Variable(file.types.of(captures), CTypes.CAPTURES));
      file.definitions.addStruct(
          new CDecl.Struct(List.of("The captures of an owned closure."), name, members));
      cell = new CType.TypeName(name);
      cells.put(captures, cell);
    }
    return cell;
  }

  /** The tuple of captures in a cell that is known only as {@code void *}. */
  CExpr captures(CExpr pointer, Type captures) {
    return pointer.cast(cell(captures).pointer()).arrow(CTypes.CAPTURES);
  }

  CExpr make(CExpr value, Type captures, CExpr location) {
    String wish = file.types.spelling(captures) + "_capture";
    return file.helpers
        .function(
            "capture",
            captures,
            wish,
            name -> {
              CExpr made = CExpr.word("cell");
              CExpr memory =
                  file.runtime.call("ail_allocate", new CExpr.SizeOf(cell(captures)), Sites.GIVEN);
              return CDecl.helper(
                  "Moves the captures of an owned closure to the heap.",
                  new CDecl.Variable(C.VOID.pointer(), name),
                  List.of(
                      new CDecl.Variable(file.types.of(captures), CTypes.CAPTURES),
                      Sites.PARAMETER),
                  List.of(
                      CStmt.declare(cell(captures).pointer(), "cell", memory),
                      made.arrow(HEAD).member("release").assign(release(captures)),
                      made.arrow(CTypes.CAPTURES).assign(CExpr.word(CTypes.CAPTURES)),
                      CStmt.returning(made)));
            })
        .call(value, location);
  }

  private CExpr release(Type captures) {
    return file.helpers.function(
        "release",
        captures,
        file.types.spelling(captures) + "_release",
        name -> {
          CExpr pointer = CExpr.word("cell");
          List<CStmt> body = new ArrayList<>();
          if (file.facts.needsDrop(captures)) {
            body.add(file.drops.destroy(captures(pointer, captures), captures));
          }
          body.add(
              file.runtime.call("ail_free", pointer, new CExpr.SizeOf(cell(captures))).statement());
          return CDecl.helper(
              "Destroys the captures of an owned closure, and frees their cell.",
              new CDecl.Variable(C.VOID, name),
              List.of(new CDecl.Variable(C.VOID.pointer(), "cell")),
              body);
        });
  }
}
