package ail.opt;

import ail.mir.Expr;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.mono.Packing;
import ail.mono.Program;
import java.util.HashSet;
import java.util.Set;

/** Finds the fields of cells that are only ever read, and so need no address. */
final class Payloads {
  private final Set<Packing.Field> addressed = new HashSet<>();

  private Payloads() {}

  static Program pack(Program program) {
    Payloads search = new Payloads();
    program.functions().values().forEach(function -> function.body().forEach(search::statement));
    return program.withPacking(new Packing(true, search.addressed));
  }

  private void statement(Stmt statement) {
    switch (statement) {
      case Stmt.Assign assign -> address(assign.target());
      case Stmt.Pin pin -> address(pin.place());
      // Copying a shared cell takes it that there is one.
      case Stmt.Unshare it when it.place().type().fieldTypes(it.variant()).size() == 1 ->
          address(Place.Field.of(it.place(), it.variant(), 0));
      default -> {}
    }
    statement.operands().forEach(operand -> operand.forEach(this::expr));
  }

  private void expr(Expr expr) {
    if (expr instanceof Expr.Borrow borrow) {
      address(borrow.place());
    }
  }

  private void address(Place place) {
    if (place instanceof Place.Field field && field.base().type().isBoxed()) {
      addressed.add(new Packing.Field(field.base().type(), field.variant(), field.index()));
    }
  }
}
