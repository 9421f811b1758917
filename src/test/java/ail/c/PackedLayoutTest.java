package ail.c;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Sample;
import org.junit.jupiter.api.Test;

/** What goes into a value's word, or beside its count. The test programs check that it works. */
class PackedLayoutTest {
  private static final String TERM =
      """
      data Term { Small(u32), Large(u64), Pair(Term, Term) }
      fn main() { var term = Pair(Small(1), Large(2)); %s }
      """;

  private static final String TREE =
      """
      data Tree { Leaf, Node(bool, Tree, %s) }
      fn main() { var tree = Node(true, Leaf, 1); let _copy = tree.clone(); %s }
      """;

  @Test
  void aPayloadOfUpToThirtyTwoBitsNeedsNoCell() {
    assertThat(Sample.of(TERM.formatted("")).c())
        .contains("AIL_WORD(Term_Small_tag")
        .doesNotContain("AIL_WORD(Term_Large_tag");
  }

  @Test
  void aPayloadThatIsBorrowedKeepsItsCell() {
    assertThat(Sample.of(TERM.formatted("if let Small(n) = &mut term { *n = 2; }")).c())
        .contains("ail_tagged(cell, Term_Small_tag)")
        .doesNotContain("AIL_WORD(Term_Small_tag");
  }

  @Test
  void aFlagSharesTheWordOfTheCountOnlyToSaveRoom() {
    assertThat(Sample.of(TREE.formatted("u32", "")).c())
        .contains("bool _0 AIL_BITS(1);", "ail_count holders AIL_BITS(31);");
    assertThat(Sample.of(TREE.formatted("u16", "")).c()).doesNotContain("AIL_BITS");
  }

  @Test
  void aFlagThatIsBorrowedKeepsItsByte() {
    String change = "if let Node(flag, _, _) = &mut tree { *flag = false; }";
    assertThat(Sample.of(TREE.formatted("u32", change)).c()).doesNotContain("AIL_BITS");
  }
}
