package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.spelling.Scalars;
import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Spare;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;

/** Writes the statements that hold no control flow. */
final class StepWriter {
  private final FunctionWriter writer;
  private final CFile file;
  private final Variables variables;

  StepWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.variables = writer.variables;
  }

  void write(Stmt.Simple statement) {
    variables.at(statement, statement.span(), () -> writeHere(statement));
  }

  private void writeHere(Stmt.Simple statement) {
    switch (statement) {
      case Stmt.Assign assign -> assign(assign.target(), assign.value());
      case Stmt.Eval eval -> writer.exprs.effect(eval.value()).ifPresent(variables::emit);
      case Stmt.View view -> view.binders().forEach(this::take);
      case Stmt.Open open -> open(open);
      case Stmt.Pin pin when pin.place().isPacked() ->
          variables.emit(writer.places.read(pin.place()).discard());
      case Stmt.Pin pin ->
          variables.emit(
              writer.places.borrow(pin.place(), new Type.Ref(false, pin.place().type())).discard());
      case Stmt.Destroy destroy ->
          variables.emit(
              file.drops.destroy(writer.places.update(destroy.place()), destroy.place().type()));
      case Stmt.SetFlag set ->
          variables.emit(CExpr.word(variables.name(set.flag())).assign(CExpr.bool(set.value())));
      case Stmt.IfFlag guard -> guarded(guard);
      case Stmt.Unshare it -> {
        if (file.types.layout(it.place().type()).isCounted()) {
          CExpr place = writer.places.update(it.place());
          variables.emit(
              file.cells.unshare(
                  place, (Type.Adt) it.place().type(), it.variant(), writer.location(it.span())));
        }
      }
      case Stmt.FreeSpare it -> free(it.spare());
      default -> throw new CompilerBug("cleanup left a statement at " + statement.span());
    }
  }

  private void guarded(Stmt.IfFlag guard) {
    CExpr flag = variables.read(variables.name(guard.flag()));
    variables.open();
    guard.body().forEach(this::write);
    List<CStmt> body = variables.close();
    boolean brief = body.size() <= 2 && body.stream().allMatch(CStmt.Evaluate.class::isInstance);
    variables.emit(brief ? new CStmt.Guard(flag, body) : CStmt.when(flag, body));
  }

  void assign(Place target, Expr value) {
    if (CTypes.isNothing(target.type()) && target.operands().isEmpty()) {
      writer.exprs.effect(value).ifPresent(variables::emit);
    } else if (value instanceof Expr.Fill fill) {
      fill(target, fill);
    } else {
      store(target, writer.exprs.value(value));
    }
  }

  private void store(Place target, CExpr value) {
    if (!(target instanceof Place.Var(Local local))) {
      variables.emit(writer.places.target(target).assign(value));
    } else if (local.kind() == Local.Kind.RESULT && writer.selfCalls.buildsInPlace()) {
      variables.emit(writer.selfCalls.hole().dereference().assign(value));
    } else if (value.equals(CExpr.word(variables.name(local)))) {
      variables.emit(value.discard());
    } else {
      variables.assign(local, value);
    }
  }

  private void fill(Place target, Expr.Fill fill) {
    CExpr length = CTypes.length(C.NULL, fill.type());
    // A loop is smaller than an initialiser, whose zeros GCC may keep in flash to copy from.
    if (target instanceof Place.Var(Local local) && !length.equals(Scalars.size(0))) {
      variables.reserve(local);
    }
    CExpr items = CTypes.start(writer.places.target(target), fill.type());
    if (length.equals(Scalars.size(0))) {
      return;
    }
    String index = variables.freshName("i");
    CStmt store = items.element(CExpr.word(index)).assign(writer.exprs.value(fill.element()));
    variables.emit(CStmt.counting(index, length, List.of(store)));
  }

  private void take(Stmt.Part part) {
    assign(part.local().place(), new Expr.Copy(part.source(), part.local().span()));
  }

  private void free(Spare spare) {
    CExpr cell = variables.read(spare.local());
    CStmt free = file.cells.free(cell, spare.shape().type(), spare.shape().variant());
    variables.emit(spare.isCertain() ? free : CStmt.when(cell.isNull().not(), List.of(free)));
  }

  private void open(Stmt.Open open) {
    if (!(open.place().type() instanceof Type.Adt type && type.isBoxed())) {
      open.parts().forEach(this::take);
    } else if (file.types.layout(type).packsPayload(open.variant())) {
      open.parts().forEach(this::take);
      variables.emit(
          file.cells.giveUpPayload(writer.places.read(open.place()), type, open.variant()));
    } else {
      openCell(open, type);
    }
  }

  private void openCell(Stmt.Open open, Type.Adt type) {
    String fate = open.spare().isPresent() ? "kept for a cell of its size" : "freed";
    variables.emit(
        new CStmt.Comment("The pattern takes the fields, and the cell is " + fate + "."));
    open.parts().forEach(this::take);
    CExpr value = writer.places.read(open.place());
    CExpr cell = file.words.memory(value, type, open.variant());
    CStmt giveUp =
        open.spare()
            .map(spare -> variables.mention(spare.local()).assign(cell))
            .orElseGet(() -> file.cells.free(cell, type, open.variant()));
    if (!file.types.layout(type).isCounted() || open.spare().filter(Spare::isCertain).isPresent()) {
      variables.emit(giveUp);
      return;
    }
    List<CStmt> clones = new ArrayList<>();
    for (Stmt.Part part : open.parts()) {
      if (!TypeFacts.isCopy(part.local().type())) {
        CExpr local = variables.read(part.local());
        clones.add(local.assign(file.cells.cloneOf(local, part.local().type())));
      }
    }
    CExpr isOnlyHolder = file.counts.release(value, type, open.variant());
    variables.emit(new CStmt.If(List.of(new CStmt.Clause(isOnlyHolder, List.of(giveUp))), clones));
  }
}
