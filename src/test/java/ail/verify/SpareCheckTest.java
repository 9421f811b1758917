package ail.verify;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ail.driver.Sample;
import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.mono.Program;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Faults that the optimiser could make with a spare cell. */
class SpareCheckTest {
  private final Program program =
      Sample.of(
              """
              data List { Nil, Cons(u32, List) }
              fn push(n: u32, rest: List) -> List { Cons(n, rest) }
              fn odd(list: List) -> List {
                  match list {
                      Nil => Nil,
                      Cons(n, rest) => {
                          let rest = odd(rest);
                          if n % 2 == 0 { rest } else { push(n, rest) }
                      }
                  }
              }
              """)
          .program(Sample.LiveFlags.NEEDED);

  @Test
  void aPathThatForgetsIt() {
    assertRefused("odd", freeing(0), "is held on some paths only");
  }

  @Test
  void aPathThatFreesItTwice() {
    assertRefused("odd", freeing(2), "is used when it is not held");
  }

  @Test
  void aCalleeThatAllocatesInstead() {
    Rewriter allocating =
        new Rewriter() {
          @Override
          protected Expr expr(Expr expr) {
            return expr instanceof Expr.Build it
                ? Expr.build(it.variant(), it.values(), it.type(), it.span())
                : expr;
          }
        };
    assertRefused("push", allocating, "is never freed");
  }

  private static Rewriter freeing(int times) {
    return new Rewriter() {
      @Override
      protected void statement(Stmt statement, List<Stmt> out) {
        for (int left = statement instanceof Stmt.FreeSpare ? times : 1; left > 0; left--) {
          super.statement(statement, out);
        }
      }
    };
  }

  private void assertRefused(String function, Rewriter fault, String complaint) {
    Function faulty = fault.function(Sample.function(program, function));
    assertThatThrownBy(() -> Verifier.verify(faulty, program.facts()))
        .hasMessageContaining("a spare cell " + complaint);
  }
}
