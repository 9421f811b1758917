package ail.c;

import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.types.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the self calls that have become rounds of a loop. */
final class SelfCalls {
  private final FunctionWriter writer;
  private final CFile file;
  private final Variables variables;
  private Optional<String> hole = Optional.empty();

  SelfCalls(FunctionWriter writer) {
    this.writer = writer;
    this.file = writer.file;
    this.variables = writer.variables;
  }

  /** If a call stands in a constructor, the result is written through a pointer from here on. */
  void prepare() {
    if (writer.function.body().allStatements().stream()
        .noneMatch(it -> it instanceof Stmt.Repeat repeat && repeat.link().isPresent())) {
      return;
    }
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

  /** That pointer, which the loop moves from cell to cell. */
  CExpr hole() {
    return variables.read(hole.orElseThrow());
  }

  /**
   * Gives the parameters their next values, as if all at once, and links the cell if there is one.
   */
  void handOver(Stmt.Repeat repeat) {
    variables.emit(
        new CStmt.Comment(
            "The self call is the loop's next round, which takes over the arguments."));
    repeat.link().ifPresent(this::link);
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
        writer.steps.assign(parameter.place(), argument);
      }
    }
    deferred.forEach(variables::assign);
    repeat.handover().forEach(writer.steps::write);
  }

  private void link(Stmt.Link link) {
    CExpr last = hole().dereference();
    variables.emit(last.assign(writer.exprs.value(link.cell())));
    Type.Adt type = (Type.Adt) link.cell().type();
    CExpr field = file.words.field(last, type, link.cell().variant(), link.hole());
    variables.emit(hole().assign(field.address()));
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
