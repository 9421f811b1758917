package ail.cleanup;

import static ail.driver.Owners.assertBody;
import static ail.driver.Sample.LiveFlags.ALL;
import static ail.driver.Sample.LiveFlags.NEEDED;

import org.junit.jupiter.api.Test;

/** What is freed before a tail call, and which self-calls become loops. */
class TailCallTest {
  @Test
  void anOwnedParameterIsFreedBeforeTheCall() {
    assertBody(
        NEEDED,
        "fn f(xs: List, n: Int) -> Int { if n == 0 { eat(xs); 0 } else { f(Nil, 0) } }",
        "if (n == 0) { eat(move xs); result = 0 } else { destroy xs; repeat(Nil(), 0) }");
  }

  @Test
  void alsoUnderALet() {
    assertBody(
        NEEDED,
        """
        fn f(xs: List, n: Int) -> Int {
            if n == 0 { eat(xs); 0 } else { let m = n - 1; f(Nil, m) }
        }
        """,
        """
        if (n == 0) { eat(move xs); result = 0 }
        else { { m = (n - 1); destroy xs; repeat(Nil(), m) } }
        """);
  }

  @Test
  void alsoWhenAnotherFunctionIsCalled() {
    assertBody(
        NEEDED,
        "fn one() -> Int { 1 } fn f(xs: List) -> Int { one() }",
        "destroy xs; result = one()");
  }

  @Test
  void anArgumentThatReadsTheValueComesFirst() {
    assertBody(
        NEEDED,
        "fn same(n: Int) -> Int { n } fn f(xs: List) -> Int { same(length(xs)) }",
        "temp = length(&xs); destroy xs; result = same(temp)");
  }

  @Test
  void whatTheCalleeBorrowsWaits() {
    assertBody(
        NEEDED, "fn f(xs: List) -> Int { length(xs) }", "result = length(&xs) cleanup: destroy xs");
  }

  @Test
  void whatAPendingDestructorBorrowsWaits() {
    assertBody(
        NEEDED,
        """
        struct Watch { of: &List }
        impl Watch { drop(&mut self) { length(self.of); } }
        fn one() -> Int { 1 }
        fn f(xs: List, ys: List) -> Int { let watch = Watch { of: &xs }; one() }
        """,
        "watch = Watch(&xs); destroy ys; result = one() cleanup: destroy watch; destroy xs");
  }

  @Test
  void aDestructorWaitsAndKeepsTheCallACall() {
    assertBody(
        NEEDED, "fn f(p: Port) -> Int { f(open()) }", "result = f(open()) cleanup: destroy p");
  }

  @Test
  void theFreeClearsTheFlag() {
    assertBody(
        ALL,
        "fn one() -> Int { 1 } fn f(xs: List) -> Int { one() }",
        """
        flag xs_live = false; xs_live = true
        if xs_live { destroy xs; xs_live = false }
        result = one()
        cleanup: if xs_live { destroy xs }
        """);
  }

  @Test
  void whatTheCalleeDoesNotBorrowGoesAhead() {
    assertBody(
        NEEDED,
        "fn f(xs: List, ys: List) -> Int { length(xs) }",
        "destroy ys; result = length(&xs) cleanup: destroy xs");
  }

  @Test
  void aPartlyMovedValueIsJudgedByWhatIsLeft() {
    String mixed = "struct Mixed { port: Port, xs: List, n: Int } fn one() -> Int { 1 }";
    assertBody(
        NEEDED,
        mixed + "fn f(m: Mixed) -> Int { take(m.port); one() }",
        "take(move m.port); destroy m.xs; result = one()");
    assertBody(
        NEEDED,
        mixed + "fn f(m: Mixed) -> Int { eat(m.xs); one() }",
        "eat(move m.xs); result = one() cleanup: destroy m.port");
    assertBody(
        NEEDED,
        mixed + "fn f(m: Mixed, c: bool) -> Int { if c { take(m.port); } one() }",
        """
        flag m.port_live = false; m.port_live = true
        if c { take(move m.port); m.port_live = false } else { }
        result = one()
        cleanup: destroy m.xs; if m.port_live { destroy m.port }
        """);
  }

  @Test
  void aLoopWithNoOtherWayOutHandsOverItsGuardedDrops() {
    assertBody(
        ALL,
        "fn f(xs: List) -> Int { f(xs) }",
        """
        flag xs_live = false; xs_live = true
        repeat(move xs) { xs_live = false; if xs_live { destroy xs } }
        """);
  }

  @Test
  void aFieldBeforeTheCallIsEvaluatedBeforeTheFree() {
    assertBody(
        NEEDED,
        "fn f(xs: List) -> List { Cons(length(xs), f(Nil)) }",
        "temp = length(&xs); destroy xs; repeat(Nil()) into field 1 of Cons(temp)");
  }

  @Test
  void literalsAndVariablesMayFollowTheCall() {
    assertBody(
        NEEDED,
        """
        data Tree { Leaf, Node(Tree, Int, Int, List, List) }
        fn f(n: Int, xs: List) -> Tree { Node(f(n, Nil), n, 1, Nil, xs) }
        """,
        "repeat(n, Nil()) into field 0 of Node(n, 1, Nil(), move xs)");
  }

  @Test
  void anythingElseAfterTheCallKeepsItACall() {
    assertBody(
        NEEDED,
        "data Tree { Leaf, Node(Tree, bool) } fn f(c: bool) -> Tree { Node(f(c), !c) }",
        "result = Node(f(c), !c)");
  }

  @Test
  void aFieldThatTheCallMayChangeIsReadAfterIt() {
    assertBody(
        NEEDED,
        "data Tree { Leaf, Node(Tree, Int) } fn f(n: &mut Int) -> Tree { Node(f(n), *n) }",
        "temp = f(&mut (*n)); result = Node(move temp, (*n))");
  }

  @Test
  void aCallOfAnotherFunctionUnderAConstructorIsNoTailCall() {
    assertBody(
        NEEDED,
        "fn none() -> List { Nil } fn f(xs: List) -> List { Cons(1, none()) }",
        "result = Cons(1, none()) cleanup: destroy xs");
  }

  @Test
  void aBlockThatOnlyRepeatsAsksOfEachMovedField() {
    assertBody(
        ALL,
        "fn f(p: Lists) { f(Lists { left: p.right, right: p.left }); }",
        """
        flag p_live = false; flag p.left_live = false; flag p.right_live = false
        p_live = true; p.left_live = true; p.right_live = true
        repeat(Lists(move p.right, move p.left)) {
            p.right_live = false; p.left_live = false
            if p_live { if p.right_live { destroy p.right }; if p.left_live { destroy p.left } }
        }
        """);
  }
}
