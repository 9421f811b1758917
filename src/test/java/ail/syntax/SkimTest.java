package ail.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ail.source.CompilerBug;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkimTest {
  @Test
  void givesTheSameTreesAsReadingForTheWholeLibrary() throws IOException {
    try (Stream<java.nio.file.Path> files = Files.walk(java.nio.file.Path.of("src/std"))) {
      for (java.nio.file.Path file : files.filter(Files::isRegularFile).toList()) {
        assertSkimsAsItReads(Files.readString(file));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"}\"",
        "'}'",
        "b'{'",
        "r#\"\"}\"#",
        "f\"{a} }}\"",
        "a/* } */",
        "a// }\n",
        "a/b",
        "'outer: loop { break 'outer; }",
        "\"std::a\" // std::b\n",
        "a.std_like"
      })
  void aBodyWaitsWhateverItsQuotesAndCommentsHold(String body) {
    String text = "fn first() {" + body + "} /// Doc.\nfn second();";
    assertSkimsAsItReads(text);
    assertThat(skim(text)).hasSize(2).allMatch(SkimTest::canWait);
    assertThat(skim(text).getLast().header().doc()).containsExactly("Doc.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fn f() { std::a::b() }",
        "fn f() { std :: a :: b() }",
        "fn f() { f\"{std::a::b()}\" }",
        "fn f(a: std::a::B) {}",
        "fn f() -> std::a::B;"
      })
  void aFunctionWithAPathIntoTheLibraryDoesNotWait(String text) {
    assertSkimsAsItReads(text);
    assertThat(skim(text)).singleElement().matches(item -> !canWait(item));
  }

  @Test
  void aLaterDropFunctionChangesWhatABodyMeans() {
    assertSkimsAsItReads("fn f() { std::a::b(); drop(x) } fn g() { drop(x) } fn drop(x: T) {}");
  }

  @Test
  void membersWaitUnlessOneIsADestructorOrHasAPathIntoTheLibrary() {
    String text =
        """
        impl A { fn f(self) { drop self; } const B: u8 = '}'; }
        impl A { drop(&mut self) {} }
        impl A { fn f() { std::a::b() } }
        """;
    assertSkimsAsItReads(text);
    assertThat(skim(text))
        .extracting(item -> ((Item.Impl) item).membersCanWait())
        .containsExactly(true, false, false);
  }

  @Test
  void anErrorInABodyIsABugOnceTheBodyIsNeeded() {
    Item.Function function = (Item.Function) skim("fn f() { let; }").getFirst();
    assertThatThrownBy(function::body).isInstanceOf(CompilerBug.class);
  }

  private static boolean canWait(Item item) {
    return item instanceof Item.Function function && function.definition().canWait();
  }

  private static void assertSkimsAsItReads(String text) {
    Diagnostics diagnostics = new Diagnostics();
    List<Item> read = Reader.read(fileOf(text), Set.of(), diagnostics);
    assertThat(diagnostics.sorted()).isEmpty();
    assertThat(Trees.show(skim(text))).isEqualTo(Trees.show(read));
  }

  private static List<Item> skim(String text) {
    return Reader.skim(fileOf(text), Set.of(), new Diagnostics());
  }

  private static SourceFile fileOf(String text) {
    return new SourceFile("t.ail", "t.ail", text);
  }
}
