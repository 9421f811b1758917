package ail.c;

import ail.c.model.C;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.Place;
import ail.mir.Spare;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the statements that hold no control flow, with the source line of each move and drop. */
final class StepWriter {
  private final FunctionWriter writer;
  private final CFile file;
  private final Variables variables;
  private Optional<String> hole = Optional.empty();
  private int quotedLine;

  StepWriter(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.variables = writer.variables;
  }

  /** From here on the result is written through a pointer, which a loop moves from cell to cell. */
  void buildResultInPlace() {
    Local result = writer.function.result();
    String name = variables.freshName("hole");
    variables.emit(
        new CStmt.Comment("Where the rest of the result goes: a field of its last cell."));
    variables.emit(
        CStmt.declare(
            file.types.of(result.type()).pointer(), name, variables.read(result).address()));
    hole = Optional.of(name);
  }

  boolean buildsInPlace() {
    return hole.isPresent();
  }

  /** Writes an inner block, whose quotations say nothing to a reader of what follows it. */
  void nested(Runnable block) {
    int outer = quotedLine;
    block.run();
    quotedLine = outer;
  }

  /** Quotes the source of a statement that makes, moves or drops an owner. */
  void quote(Stmt statement) {
    boolean concernsOwner =
        switch (statement) {
          case Stmt.Destroy ignored -> true;
          case Stmt.IfFlag ignored -> true;
          case Stmt.Assign assign
              when assign.target().root().kind() != Local.Kind.RESULT
                  && file.facts.needsDrop(assign.target().type()) ->
              true;
          default ->
              MovePaths.consumedBy(statement).stream()
                  .anyMatch(place -> file.facts.needsDrop(place.type()));
        };
    if (concernsOwner && statement.span().line() != quotedLine) {
      quotedLine = statement.span().line();
      variables.emit(new CStmt.Comment(file.citations.quotation(statement.span())));
    }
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

  private void assign(Place target, Expr value) {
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
    } else if (local.kind() == Local.Kind.RESULT && hole.isPresent()) {
      variables.emit(variables.read(hole.get()).dereference().assign(value));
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

  /**
   * Gives the parameters their next values, as if all at once, and links the cell if there is one.
   */
  void handOver(Stmt.Repeat repeat) {
    variables.emit(
        new CStmt.Comment(
            "The self call is the loop's next round, which takes over the arguments."));
    repeat
        .link()
        .ifPresent(
            link -> {
              CExpr pointer = variables.read(hole.orElseThrow());
              variables.emit(pointer.dereference().assign(writer.exprs.value(link.cell())));
              variables.emit(
                  pointer.assign(
                      file.words
                          .field(
                              pointer.dereference(),
                              (Type.Adt) link.cell().type(),
                              link.cell().variant(),
                              link.hole())
                          .address()));
            });
    List<Local> parameters = writer.function.parameters();
    List<Expr> arguments = repeat.arguments();
    Map<Local, CExpr> deferred = new LinkedHashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      Local parameter = parameters.get(i);
      Expr argument = arguments.get(i);
      if (isUnchanged(argument, parameter)) {
        continue;
      }
      if (arguments.subList(i + 1, arguments.size()).stream()
          .anyMatch(later -> mayRead(later, parameter))) {
        String name = variables.freshName("next_" + variables.name(parameter));
        variables.emit(
            CStmt.declare(file.types.of(parameter.type()), name, writer.exprs.value(argument)));
        deferred.put(parameter, variables.read(name));
      } else {
        assign(parameter.place(), argument);
      }
    }
    deferred.forEach(variables::assign);
    repeat.handover().forEach(this::write);
  }

  private static boolean isUnchanged(Expr argument, Local parameter) {
    Place same =
        argument instanceof Expr.Borrow && parameter.type().isBorrow()
            ? Place.Follow.of(parameter.place())
            : parameter.place();
    return argument instanceof Expr.Access access
        && !(access instanceof Expr.Is)
        && access.place().equals(same);
  }

  /** Besides its own name, a borrow that was made in this call may lead to a parameter. */
  private boolean mayRead(Expr expr, Local parameter) {
    if (expr instanceof Expr.Access access) {
      Local root = access.place().root();
      boolean fromCaller = root.kind() == Local.Kind.PARAMETER && !root.mutable();
      boolean followed = access.place().lastFollow().isPresent();
      if (root.equals(parameter) || (followed && !fromCaller)) {
        return true;
      }
    }
    boolean passesBorrows =
        (expr instanceof Expr.Call || expr instanceof Expr.Invoke)
            && expr.operands().stream()
                .anyMatch(operand -> file.facts.mayHoldBorrow(operand.type()));
    return passesBorrows
        || expr.operands().stream().anyMatch(operand -> mayRead(operand, parameter));
  }
}
