package ail.verify;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ail.driver.Owners;
import ail.driver.Sample;
import ail.driver.Sample.LiveFlags;
import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.source.CompilerBug;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** A function's cleanup is moved to just before one use, by default its call of {@code inspect}. */
class EarlyDropTest {
  @Test
  void beforeAUse() {
    assertRejected("fn f(p: Port) { inspect(p); work(); }");
  }

  @Test
  void beforeAFieldIsRead() {
    assertRejected("fn f(p: Port) { inspect(p.id); work(); }");
  }

  @Test
  void beforeAUseThroughABorrow() {
    assertRejected("fn f(p: Port) { let seen = &p; inspect(seen); work(); }");
  }

  @Test
  void beforeAUseThroughABorrowOfAField() {
    assertRejected("fn f(both: Ports) { let seen = &both.left; inspect(seen); work(); }");
  }

  @Test
  void beforeAUseThroughABinder() {
    assertRejected(
        "fn f(slot: Slot) { if let Full(p) = slot { inspect(p); } else { panic(\"\"); } }");
  }

  @Test
  void beforeAUseThroughABinderOfABinder() {
    assertRejected(
        """
        fn f(o: Option<Slot>, c: bool) {
            if let Some(slot) = o { if let Full(p) = slot { inspect(p); if c { take(p); } } }
        }
        """);
  }

  @Test
  void beforeATest() {
    assertRejected("fn f(p: Port) { if p.id == 1 { work(); } }", Stmt.Branch.class::isInstance);
  }

  @Test
  void beforeAPartIsNamed() {
    assertRejected(
        "fn f(s: Slot, c: bool) { if let Full(p) = s { inspect(p); if c { take(p); } } }",
        Stmt.View.class::isInstance);
  }

  @Test
  void beforeAnIndexIsChecked() {
    assertRejected(
        "fn f(ps: [[Port; 2]; 2], i: usize) { inspect(ps[i][{ work(); 1 }]); work(); }",
        Stmt.Pin.class::isInstance);
  }

  @Test
  void beforeACellIsUnshared() {
    assertRejected(
        "fn f(var xs: List) { let ys = &mut xs; if let Cons(n, _) = ys { *n = 1; } }",
        Stmt.Unshare.class::isInstance);
  }

  @Test
  void beforeAnElementIsReplaced() {
    assertRejected("fn f(var ps: [Port; 1]) { ps[0] = open(); }", Stmt.Destroy.class::isInstance);
    assertRejected(
        "fn f(var ps: [Port; 1]) { ps[0].id = 2; }",
        statement -> statement instanceof Stmt.Assign it && it.target() instanceof Place.Step);
  }

  private static boolean callsInspect(Stmt statement) {
    return statement instanceof Stmt.Eval eval
        && eval.value() instanceof Expr.Call call
        && call.callee().def().name().equals("inspect");
  }

  private static void assertRejected(String source) {
    assertRejected(source, EarlyDropTest::callsInspect);
  }

  private static void assertRejected(String source, Predicate<Stmt> isUse) {
    for (LiveFlags flags : LiveFlags.values()) {
      Program program = Owners.sample(source).program(flags);
      Function mutant = cleanUpEarly(Sample.function(program, "f"), isUse);
      assertThatThrownBy(() -> Verifier.verify(mutant, program.facts()))
          .isInstanceOf(CompilerBug.class)
          .hasMessageContaining("is used when it is not live");
    }
  }

  /** The path ends after the use, so that nothing later can be what is rejected. */
  private static Function cleanUpEarly(Function function, Predicate<Stmt> isUse) {
    Rewriter inserter =
        new Rewriter() {
          @Override
          protected void statement(Stmt statement, List<Stmt> out) {
            if (isUse.test(statement)) {
              out.addAll(function.body().cleanup());
              out.add(statement);
              out.add(new Stmt.Unreachable(statement.span()));
            } else {
              super.statement(statement, out);
            }
          }
        };
    return inserter.function(function);
  }
}
