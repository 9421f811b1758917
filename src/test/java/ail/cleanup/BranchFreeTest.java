package ail.cleanup;

import static ail.driver.Owners.assertBody;
import static ail.driver.Sample.LiveFlags.ALL;
import static ail.driver.Sample.LiveFlags.NEEDED;

import org.junit.jupiter.api.Test;

/** Where the branch-consume split frees a memory-only value. */
class BranchFreeTest {
  @Test
  void atTheCloseOfTheSibling() {
    assertBody(
        NEEDED,
        "fn f(xs: List, c: bool) { if c { eat(xs); } else { length(xs); } work(); }",
        "if c { eat(move xs) } else { length(&xs); destroy xs } work()");
  }

  @Test
  void inAnElseThatWasNotWritten() {
    assertBody(
        NEEDED,
        "fn f(c: bool) { let xs = Nil; if c { eat(xs); } work(); }",
        "xs = Nil(); if c { eat(move xs) } else { destroy xs } work()");
  }

  @Test
  void inConstructorAndWildcardArms() {
    assertBody(
        NEEDED,
        """
        enum Way { Left, Ahead, Right, Back }
        fn f(xs: List, way: Way) { match way { Left => eat(xs), Ahead => work(), _ => {} } work(); }
        """,
        """
        if way is Left { eat(move xs) }
        else if way is Ahead { work(); destroy xs }
        else { destroy xs }
        work()
        """);
  }

  @Test
  void inAVariableArmAfterItsLocals() {
    assertBody(
        NEEDED,
        "fn f(xs: List, n: Int) { match n { 0 => eat(xs), other => work() } work(); }",
        "if (n == 0) { eat(move xs) } else { { other = n; work() } destroy xs } work()");
  }

  @Test
  void whereASiblingConsumesABinder() {
    assertBody(
        NEEDED,
        """
        fn f(xs: List, c: bool) {
            match xs { Cons(_, rest) => { if c { eat(rest); } work(); } Nil => {} }
        }
        """,
        """
        if xs is Cons {
            { if c { open xs into (rest); eat(move rest) } else { destroy xs } work() }
        } else { destroy xs }
        """);
  }

  @Test
  void onceWhenBranchesNest() {
    assertBody(
        NEEDED,
        "fn f(xs: List, c: bool, d: bool) { if c { eat(xs); } else { if d { eat(xs); } } }",
        "if c { eat(move xs) } else { if d { eat(move xs) } else { destroy xs } }");
  }

  @Test
  void notTheResultOfTheBranch() {
    assertBody(
        NEEDED,
        "fn f(a: List, b: List, c: bool) { let r = if c { a } else { b }; eat(r); }",
        "if c { r = move a; destroy b } else { r = move b; destroy a } eat(move r)");
  }

  @Test
  void onlyWhatIsLeftOfAPartlyMovedValue() {
    assertBody(
        NEEDED,
        "fn f(both: Lists, c: bool) { if c { drop both; } else { eat(both.left); } }",
        "if c { destroy both } else { eat(move both.left); destroy both.right }");
  }

  @Test
  void notForALaterStatement() {
    assertBody(
        NEEDED,
        "fn f(xs: List, c: bool) { if c { work(); } eat(xs); }",
        "if c { work() } else { } eat(move xs)");
  }

  @Test
  void notForASiblingThatReturns() {
    assertBody(
        NEEDED,
        "fn f(xs: List, c: bool) { if c { eat(xs); return; } length(xs); eat(xs); }",
        "if c { eat(move xs); return } else { } length(&xs); eat(move xs)");
  }

  @Test
  void notForASiblingThatBreaks() {
    assertBody(
        NEEDED,
        "fn f(xs: List, c: bool) { loop { if c { eat(xs); break; } length(xs); } }",
        "'loop1: loop { if c { eat(move xs); break 'loop1 } else { } length(&xs) }");
  }

  @Test
  void notForASiblingThatAssignsAgain() {
    assertBody(
        NEEDED,
        "fn f(var xs: List, c: bool) { if c { eat(xs); xs = Nil; } work(); }",
        "if c { eat(move xs); xs = Nil() } else { } work() cleanup: destroy xs");
  }

  @Test
  void aValueThatIsStillBorrowedWaitsForItsFlag() {
    assertBody(
        NEEDED,
        """
        fn f(xs: List, var seen: &List, c: bool) {
            if c { eat(xs); } else { seen = &xs; }
            length(seen);
        }
        """,
        """
        flag xs_live = false; xs_live = true
        if c { eat(move xs); xs_live = false } else { still borrowed: xs; seen = &xs }
        length(seen)
        cleanup: if xs_live { destroy xs }
        """);
  }

  @Test
  void aStringIsMemoryOnly() {
    assertBody(
        NEEDED,
        "fn f(s: Str, c: bool) { if c { drop s; } work(); }",
        "if c { destroy s } else { destroy s } work()");
  }

  @Test
  void aFunctionValueGoesByItsFlag() {
    assertBody(
        NEEDED,
        "fn f(g: fn() -> Int, c: bool) { if c { drop g; } work(); }",
        """
        flag g_live = false; g_live = true
        if c { destroy g; g_live = false } else { }
        work()
        cleanup: if g_live { destroy g }
        """);
  }

  @Test
  void theFreeClearsTheFlagSoThatScopeEndDoesNotRepeatIt() {
    assertBody(
        ALL,
        "fn f(xs: List, c: bool) { if c { eat(xs); } work(); }",
        """
        flag xs_live = false; xs_live = true
        if c { eat(move xs); xs_live = false } else { if xs_live { destroy xs; xs_live = false } }
        work()
        cleanup: if xs_live { destroy xs }
        """);
  }

  @Test
  void severalGoLastFirst() {
    assertBody(
        NEEDED,
        "fn f(a: List, b: List, c: bool) { if c { eat(a); eat(b); } work(); }",
        "if c { eat(move a); eat(move b) } else { destroy b; destroy a } work()");
  }
}
