package ail.cleanup;

import static ail.driver.Owners.assertBody;
import static ail.driver.Sample.LiveFlags.NEEDED;

import org.junit.jupiter.api.Test;

/** When a binder is a view of its scrutinee, and when the scrutinee is opened. */
class BinderTest {
  @Test
  void aViewForTheArgumentOfALoop() {
    assertBody(
        NEEDED,
        """
        struct Plain { n: Int }
        fn f(o: Option<Plain>, n: Int) -> Int {
            match o { Some(p) => if n == 0 { let q = p; 0 } else { f(None, p.n) }, None => n }
        }
        """,
        """
        if o is Some {
            view (p)
            if (n == 0) { open o into (p); q = move p; result = 0 } else { repeat(None(), p.n) }
        } else { result = n }
        """);
  }

  @Test
  void aViewForAnInnerMatch() {
    assertBody(
        NEEDED,
        """
        fn f(t: (Ports, Int)) {
            match t { (both, _) => match both { Ports { left, right } => { take(left); } } }
        }
        """,
        """
        view (both); open t into (both); open both into (left, right); take(move left)
        cleanup: destroy right
        """);
  }

  @Test
  void aViewForTheCheckOfAnIndex() {
    assertBody(
        NEEDED,
        """
        fn f(t: ([[Port; 2]; 2], Int), i: usize) {
            match t { (ps, _) => { inspect(ps[i][{ drop ps; return; }]); } }
        }
        """,
        "view (ps); pin ps[i]; open t into (ps); destroy ps; return");
  }

  @Test
  void whatIsOpenForCertainIsNotOpenedAgain() {
    assertBody(
        NEEDED,
        "fn f(t: (Port, Port)) { match t { (a, b) => { take(a); take(b); } } }",
        "open t into (a, b); take(move a); take(move b)");
  }

  @Test
  void whatMayBeOpenIsOpenedByItsFlag() {
    assertBody(
        NEEDED,
        """
        fn f(t: (Port, Port), c: bool) { match t { (a, b) => { if c { take(a); } take(b); } } }
        """,
        """
        flag t_live = false; flag t_whole_live = false; flag a_live = false
        t_live = true; t_whole_live = true
        if c {
            open t into (a, b); t_live = false; a_live = true; t_whole_live = false
            take(move a); a_live = false
        } else { still borrowed: t }
        if t_whole_live { open t into (a, b); t_live = false; a_live = true; t_whole_live = false }
        take(move b)
        cleanup: if a_live { destroy a } if t_live { destroy t }
        """);
  }
}
