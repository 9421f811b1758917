package ail.verify;

import ail.mir.Expr;
import ail.mir.Flow;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Spare;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that on every path each spare cell is filled, passed on or freed exactly once. */
final class SpareCheck extends Flow<Set<Local>> {
  private final Function function;

  private SpareCheck(Function function) {
    this.function = function;
  }

  static void verify(Function function) {
    Set<Local> given = new HashSet<>(function.parameters());
    given.removeIf(local -> local.kind() != Local.Kind.SPARE);
    SpareCheck check = new SpareCheck(function);
    Set<Local> left = check.run(function, given);
    check.require(left == null || left.isEmpty(), "is never freed", function.span());
  }

  private void require(boolean holds, String fault, Span span) {
    if (!holds) {
      throw new CompilerBug(
          "verify: a spare cell " + fault + " in " + function.key() + " at " + span);
    }
  }

  @Override
  protected Set<Local> copy(Set<Local> held) {
    return new HashSet<>(held);
  }

  @Override
  protected boolean merge(Set<Local> into, Set<Local> other) {
    require(into.equals(other), "is held on some paths only", function.span());
    return false;
  }

  @Override
  protected void step(Stmt.Simple statement, Set<Local> held) {
    statement.operands().forEach(operand -> test(operand, held));
    if (statement instanceof Stmt.FreeSpare free) {
      consume(free.spare(), free.span(), held);
    } else if (statement instanceof Stmt.Open open && open.spare().isPresent()) {
      require(held.add(open.spare().get().local()), "is overwritten", open.span());
    }
  }

  @Override
  protected void test(Expr test, Set<Local> held) {
    test.forEach(
        expr -> {
          if (expr instanceof Expr.Build build) {
            build.reuse().ifPresent(use -> consume(use.spare(), build.span(), held));
          } else if (expr instanceof Expr.Memory memory) {
            memory.spare().ifPresent(spare -> consume(spare, memory.span(), held));
          }
        });
  }

  private void consume(Spare spare, Span span, Set<Local> held) {
    require(held.remove(spare.local()), "is used when it is not held", span);
  }

  @Override
  protected void enter(Stmt.Block block, Set<Local> held) {}

  @Override
  protected void leave(Stmt.Block block, Set<Local> held) {
    List<Local> ending = held.isEmpty() ? List.of() : block.locals();
    require(ending.stream().noneMatch(held::contains), "is never freed", block.span().last());
  }

  @Override
  protected void jump(Stmt.Jump jump, Set<Local> held) {
    if (jump instanceof Stmt.Repeat repeat) {
      repeat.operands().forEach(operand -> test(operand, held));
      require(held.isEmpty(), "is never freed", repeat.span());
    }
  }
}
