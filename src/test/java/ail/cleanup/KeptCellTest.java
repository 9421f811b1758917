package ail.cleanup;

import static ail.driver.Owners.assertBody;
import static ail.driver.Sample.LiveFlags.NEEDED;

import org.junit.jupiter.api.Test;

/** When an arm holds on to a cell that may be shared, and for how long. */
class KeptCellTest {
  private static final String WORDS =
      """
      data Words { End, Word(Str, Words) }
      fn shared(words: &Words) -> Words { words.clone() }
      fn size(text: &Str) -> Int { 0 }
      fn same(n: Int) -> Int { n }
      """;

  @Test
  void pastATailCallThatBorrowsFromIt() {
    assertArm(
        "let seen: &Str = &text; drop rest; size(seen)",
        """
        view (text); seen = &text
        kept = share<Words>(&words); open words into (text, rest); destroy rest
        result = size(seen)
        cleanup: destroy text; destroy kept
        """);
  }

  @Test
  void untilATailCallThatDoesNot() {
    assertArm(
        "let seen: &Str = &text; drop rest; let n = size(seen); same(n)",
        """
        view (text); seen = &text
        kept = share<Words>(&words); open words into (text, rest); destroy rest
        n = size(seen); destroy text; destroy kept; result = same(n)
        """);
  }

  @Test
  void notForABorrowOfAnotherCell() {
    assertArm(
        "let seen = &rest; drop text; inspect(seen); 0",
        """
        view (rest); seen = &rest
        open words into (text, rest); destroy text
        inspect<Words>(seen); result = 0
        cleanup: destroy rest
        """);
  }

  private static void assertArm(String arm, String expected) {
    assertBody(
        NEEDED,
        WORDS
            + "fn f(words: Words) -> Int { match words { Word(text, rest) => { %s } End => 0 } }"
                .formatted(arm),
        "if words is Word { " + expected + " } else { result = 0; destroy words }");
  }
}
