package ail.format;

import static org.assertj.core.api.Assertions.assertThat;

import ail.source.Limits;
import ail.syntax.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StyleTest {
  /** Each has its formatted text beside it, in a file that ends in {@code .after}. */
  static List<Path> samples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/ail/format"))) {
      return files.filter(file -> file.toString().endsWith(".before")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aSampleComesOutAsShown(Path sample) throws IOException {
    Path expected = Path.of(sample.toString().replace(".before", ".after"));

    assertThat(Promises.check(Files.readString(sample))).isEqualTo(Files.readString(expected));
  }

  @Test
  void aFileWithNoItemsKeepsOnlyItsComments() {
    assertThat(Formats.format(" \n\n")).isEmpty();
    assertThat(Formats.format("\n /* a */ // b")).isEqualTo("/* a */ // b\n");
  }

  @Test
  void aLineMayBeExactlyAsWideAsThePage() {
    String name = "é".repeat(Room.WIDTH - "const A: T = f(\"\");".length());

    assertThat(Formats.format("const A: T = f(\"" + name + "\");")).hasLineCount(1);
    assertThat(Formats.format("const A: T = f(\"é" + name + "\");")).hasLineCount(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "0x00, 0x01, 0x02, 0x03 @ 0x04, 0x05, 0x06, 0x07",
        "[1, 2, 3] @ [4, 5, 6]",
        "f(1), f(2) @ f(3)",
        "/* a */ 1, 2 @ 3, 4"
      })
  void aTableKeepsARowThatStartsOnTheLineOfItsOpener(String first, String second) {
    assertThat(Promises.check("const A: T = [%s,\n %s];".formatted(first, second)))
        .isEqualTo("const A: T = [\n    %s,\n    %s,\n];\n".formatted(first, second));
  }

  @Test
  void aCommaDoesNotHandADocCommentToTheNextField() {
    String formatted = Promises.check("struct S { a: u8 /// stray\n, b: u8 }");

    Item.TypeDef type = (Item.TypeDef) Formats.read(formatted).items().getFirst();
    assertThat(type.variants().getFirst().fields().getLast().header().doc()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'f(', ')'", "'[', ']'", "'{ ', ' }'", "'x.m(1).n(|y| ', ')'", "'P { a: ', ' }'"})
  void nestingMayGoToTheLimit(String opener, String closer) {
    int depth = Limits.NESTING / (opener.contains("|") ? 2 : 1);
    String text = "const A: T = " + opener.repeat(depth) + "0" + closer.repeat(depth) + ";";

    assertThat(Formats.format(text).replaceAll("[\\s,]", "")).isEqualTo(text.replace(" ", ""));
  }

  @ParameterizedTest
  @CsvSource({"' + x'", "'.call()'", "'.field'", "' as u8'"})
  void aChainMayGoToTheLimit(String link) {
    String text = "const A: T = x" + link.repeat(Limits.EXPRESSION_DEPTH - 2) + ";";

    assertThat(Formats.format(text).lines()).allMatch(line -> line.length() <= Room.WIDTH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "const A: T = (a,); @ const A: T = (a);",
        "const A: T = a - (b - c); @ const A: T = a - b - c;",
        "#[cfg(x)] fn f() { a; } @ #[cfg(x)] fn f() { a }",
        "fn f(x: impl A) {} @ fn f(x: impl B) {}"
      })
  void theCheckOfTheTreeSeesADifference(String one, String other) {
    SameTree same = new SameTree(UnaryOperator.identity());
    List<Item> items = Formats.read(one).items();

    assertThat(same.holds(items, Formats.read(" " + one).items())).isTrue();
    assertThat(same.holds(items, Formats.read(other).items())).isFalse();
  }
}
