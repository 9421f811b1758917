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
import ail.source.Span;
import ail.syntax.Literal;
import ail.types.Type;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Faults other than a misplaced drop or flag, each written into IR that was right. */
class FaultTest {
  @Test
  void aResultThatIsNeverGiven() {
    assertRejected(
        "fn f() -> Port { open() }",
        changing(Stmt.Assign.class, assign -> List.of()),
        "`result` is used when it is not live");
  }

  @Test
  void anOwnerThatIsThrownAway() {
    assertRejected(
        "fn f() -> Port { open() }",
        changing(Stmt.Assign.class, it -> List.of(new Stmt.Eval(it.value(), it.span()), it)),
        "`a result` is never destroyed");
  }

  @Test
  void anOwnerThatIsOverwritten() {
    assertRejected(
        "fn f() -> Port { open() }",
        changing(Stmt.Assign.class, assign -> List.of(assign, assign)),
        "`result` is overwritten without being destroyed");
  }

  @Test
  void anOwnerThatIsCopied() {
    Rewriter copier =
        new Rewriter() {
          @Override
          protected Expr expr(Expr expr) {
            return expr instanceof Expr.Move it ? new Expr.Copy(it.place(), it.span()) : expr;
          }
        };
    assertRejected("fn f(p: Port) -> Port { p }", copier, "`p` is copied");
  }

  @Test
  void aMoveOutOfABorrow() {
    assertRejected(
        "fn f(p: &mut Port) { *p = open(); }",
        changing(
            Stmt.Destroy.class,
            it -> List.of(new Stmt.Eval(new Expr.Move(it.place(), it.span()), it.span()))),
        "`p` is moved out of");
  }

  @Test
  void aBorrowedPlaceThatIsLeftEmpty() {
    Rewriter vacater =
        changing(
            Stmt.Eval.class,
            it ->
                it.value().operands().getFirst() instanceof Expr.Borrow borrow
                    ? List.of(new Stmt.Destroy(borrow.place(), true, it.span()))
                    : List.of(it));
    for (String body :
        List.of("inspect(p); inspect(p);", "inspect(p); let other = n;", "inspect(p); f(p, n)")) {
      assertRejected("fn f(p: &mut Port, n: Int) { " + body + " }", vacater, "left empty");
    }
  }

  @Test
  void aBorrowedPlaceThatIsReplacedByHalves() {
    String source = "fn f(p: &mut Port) { *p = open(); }";
    assertRejected(
        source, changing(Stmt.Destroy.class, it -> List.of(sometimes(it))), "is left empty");
    assertRejected(
        source,
        changing(
            Stmt.Assign.class,
            it -> List.of(it.target() instanceof Place.Follow ? sometimes(it) : it)),
        "is left empty");
  }

  @Test
  void aFieldThatIsGivenToNobody() {
    assertRejected(
        "struct Named { id: Int, port: Port } fn f(n: Named) { let Named { id, port } = n; }",
        changing(Stmt.Open.class, it -> List.of(Stmt.Open.empty(it.place(), 0, it.span()))),
        "`n` loses a field");
  }

  @Test
  void aDestructorThatIsSkippedForItsFields() {
    assertRejected(
        """
        struct Guard { port: Port }
        impl Guard { drop(&mut self) { work(); } }
        fn f(g: Guard) { drop g; }
        """,
        changing(
            Stmt.Destroy.class,
            it -> List.of(new Stmt.Destroy(Place.Field.of(it.place(), 0, 0), true, it.span()))),
        "`g.-1` is never destroyed");
  }

  @Test
  void aMoveInATest() {
    assertRejected(
        "fn f(p: Port) -> bool { accept(p) }",
        changing(Stmt.Assign.class, it -> List.of(onlyIf(it.value(), List.of()))),
        "`a test` moves a value");
  }

  @Test
  void aDropThatWasNotLowered() {
    assertRejected(
        "fn f(p: Port) { drop p; }",
        changing(Stmt.Destroy.class, it -> List.of(new Stmt.Drop(it.place(), it.span()), it)),
        "`Drop` was not lowered");
  }

  private static Stmt sometimes(Stmt statement) {
    Expr test = new Expr.Const(new Literal.Bool(true), Type.Basic.BOOL, statement.span());
    return onlyIf(test, List.of(statement));
  }

  private static Stmt onlyIf(Expr test, List<Stmt> statements) {
    Span span = test.span();
    Stmt.Arm taken = Stmt.Arm.of(Optional.of(test), Stmt.Block.of(List.of(), statements, span));
    Stmt.Arm other = Stmt.Arm.of(Optional.empty(), Stmt.Block.of(List.of(), List.of(), span));
    return new Stmt.Branch(List.of(taken, other), span);
  }

  private static <T extends Stmt> Rewriter changing(
      Class<T> kind, java.util.function.Function<T, List<Stmt>> change) {
    return new Rewriter() {
      @Override
      protected void statement(Stmt statement, List<Stmt> out) {
        if (kind.isInstance(statement)) {
          out.addAll(change.apply(kind.cast(statement)));
        } else {
          super.statement(statement, out);
        }
      }
    };
  }

  private static void assertRejected(String source, Rewriter fault, String message) {
    Program program = Owners.sample(source).program(LiveFlags.NEEDED);
    Function faulty = fault.function(Sample.function(program, "f"));
    assertThatThrownBy(() -> Verifier.verify(faulty, program.facts()))
        .isInstanceOf(CompilerBug.class)
        .hasMessageContaining(message);
  }
}
