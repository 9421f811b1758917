package ail.c;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The C depends on what the program says, and on nothing else. */
class StableOutputTest {
  private static final String PROGRAM =
      """
      data List { Nil, Cons(Int, List) }

      /// Counts down.
      fn build(n: Int) -> List {
          if n == 0 { Nil } else { Cons(n, build(n - 1)) }
      }

      fn edited(n: Int) -> Int {
          n + 1
      }

      fn sum(xs: &List,
             start: Int) -> Int {
          match xs { Nil => start, Cons(x, rest) => sum(rest, start + x) }
      }

      fn main() {
          let xs = build(edited(2));
          let twice = |n: Int| n + n;
          println(f"{twice(sum(xs, 0))} {sum(build(1), 0)}");
      }
      """;

  /** Each compilation has its own folder, and its own objects with their own identity hashes. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "examples/ports.ail",
        "examples/series_sma.ail",
        "examples/tree_capture.ail",
        "test-suite/bench/deriv.ail",
        "test-suite/data/sharing.ail",
        "test-suite/data/deep_drops.ail",
        "test-suite/types/traits.ail"
      })
  void everyRunInAnyFolderGivesTheSameBytes(String path) throws IOException {
    String source = Files.readString(Path.of(path));
    String first = Sample.of(source).c();
    for (int run = 0; run < 3; run++) {
      assertThat(Sample.of(source).c()).isEqualTo(first);
    }
  }

  @Test
  void instancesForTypesOfOneNameKeepTheirOrder() {
    String source =
        "fn keep<T>(value: T) -> T { value }\nfn main() {\n"
            + "{ struct Same { n: Int } println(keep(Same { n: 1 }).n); }\n".repeat(8)
            + "}\n";
    assertThat(Sample.of(source).c()).isEqualTo(Sample.of(source).c());
  }

  @Test
  void editingOneFunctionChangesOnlyItsC() {
    String body = "let xs = build(n); if n > 1 { drop xs; } sum(build(n), 0) + sum(build(1), 1)";
    List<String> before = paragraphs(PROGRAM);
    List<String> after = paragraphs(PROGRAM.replace("n + 1", body));
    assertThat(after).isNotEqualTo(before);
    before.removeIf(paragraph -> paragraph.contains(": fn edited("));
    after.removeIf(paragraph -> paragraph.contains(": fn edited("));
    assertThat(after).isEqualTo(before);
  }

  @Test
  void helloWorldHoldsNoAllocator() {
    String c = Sample.of("fn main() { println(\"Hello, world\"); }").c();
    assertThat(c)
        .contains("Hello, world")
        .doesNotContainPattern("\\b(malloc|realloc|free|ail_pool)\\b");
    assertThat(Sample.of(PROGRAM).c()).contains("malloc(", "ail_pool");
  }

  @Test
  void carriageReturnsChangeNothing() {
    assertSameC(PROGRAM.replace("\n", "\r\n"));
  }

  @Test
  void aByteOrderMarkChangesNothing() {
    assertSameC(Character.toString(0xFEFF) + PROGRAM);
  }

  @Test
  void tabsChangeNothing() {
    assertSameC(PROGRAM.replace("    ", "\t"));
  }

  @Test
  void aMissingLastNewlineChangesNothing() {
    assertSameC(PROGRAM.stripTrailing());
  }

  private static void assertSameC(String respelled) {
    assertThat(Sample.of(respelled).c()).isEqualTo(Sample.of(PROGRAM).c());
  }

  private static List<String> paragraphs(String source) {
    return new ArrayList<>(List.of(Sample.of(source).c().split("\n\n", -1)));
  }
}
