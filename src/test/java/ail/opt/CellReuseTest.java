package ail.opt;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Sample;
import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Spare;
import ail.mono.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Which constructors get an old cell, and which of its fields they leave alone. */
class CellReuseTest {
  private static final String TREE = "data Tree { Leaf, Node(Tree, u32, Tree) }\n";
  private static final String SHARED = "fn copy(tree: &Tree) -> Tree { tree.clone() }\n";
  private static final String JOIN =
      "fn join(a: Tree, key: u32, b: Tree) -> Tree { Node(a, key, b) }\n";

  @Test
  void storesOnlyWhatChanges() {
    assertThat(cellsOf("f", arm("Node(a, key +% 1, b)"))).containsExactly("OLD_CELL [0, 2]");
    assertThat(cellsOf("f", arm("Node(b, key, a)"))).containsExactly("OLD_CELL [1]");
  }

  @Test
  void storesAPartThatMayHaveChanged() {
    assertThat(cellsOf("f", arm("var c = a; if key == 0 { c = Leaf; } Node(c, key, b)")))
        .containsExactly("OLD_CELL [1, 2]");
    assertThat(cellsOf("f", arm("var k = key; let at = &mut k; *at = 1; Node(a, k, b)")))
        .containsExactly("OLD_CELL [0, 2]");
  }

  @Test
  void copiesASharedCellOnlyIfEveryPathReplacesIt() {
    assertThat(cellsOf("f", SHARED + arm("Node(b, key, a)"))).containsExactly("OLD_CELL [1]");
    assertThat(
            cellsOf("f", SHARED + arm("let c = f(a); if key == 0 { c } else { Node(c, key, b) }")))
        .containsExactly("PERHAPS_ABSENT []");
  }

  @Test
  void passesTheCellToACalleeThatAlwaysBuildsOne() {
    assertThat(cellsOf("join", JOIN + arm("join(f(a), key, b)")))
        .containsExactly("OLD_CELL [1, 2]");
  }

  @Test
  void aCalleeKeepsOnlyTheFieldsThatAllCallersKeep() {
    String arm = arm("if key == 0 { join(f(a), key, b) } else { join(a, key, f(b)) }");
    assertThat(cellsOf("join", JOIN + arm)).containsExactly("OLD_CELL [1]");
  }

  @Test
  void aCallerWithNoSpareCellGivesABlankOne() {
    String single = "fn single() -> Tree { join(Leaf, 1, Leaf) }\n";
    assertThat(cellsOf("join", JOIN + single + arm("join(f(a), key, b)")))
        .containsExactly("BLANK []");
  }

  @Test
  void aCalleeThatMayBuildNothingIsLeftAlone() {
    String join =
        "fn join(a: Tree, key: u32, b: Tree) -> Tree { if key == 0 { a } else { Node(a, key, b) } }";
    Function callee = Sample.function(program(join + arm("join(f(a), key, b)")), "join");
    assertThat(callee.parameters()).extracting(Local::name).containsExactly("a", "key", "b");
  }

  @Test
  void waitsThroughALoopUnlessAnInnerOneHasAnExitThatBuildsNothing() {
    String search =
        "let c = a; 'search: loop { for i in 0..9 { if i == key { break 'search; } } %s } Node(c, 1, b)";
    assertThat(cellsOf("f", arm(search.formatted("")))).containsExactly("OLD_CELL [0, 2]");
    assertThat(cellsOf("f", arm(search.formatted("return Leaf;")))).containsExactly("new");
  }

  private static String arm(String body) {
    return "fn f(tree: Tree) -> Tree { match tree { Leaf => Leaf, Node(a, key, b) => { %s } } }"
        .formatted(body);
  }

  private static Program program(String source) {
    return Sample.of(TREE + source).program(Sample.LiveFlags.NEEDED);
  }

  private static List<String> cellsOf(String function, String source) {
    List<String> cells = new ArrayList<>();
    Sample.function(program(source), function)
        .body()
        .forEachExpr(
            expr -> {
              if (expr instanceof Expr.Build build && !build.values().isEmpty()) {
                cells.add(build.reuse().map(CellReuseTest::describe).orElse("new"));
              }
            });
    return cells;
  }

  private static String describe(Spare.Use use) {
    return use.spare().state() + " " + new TreeSet<>(use.kept());
  }
}
