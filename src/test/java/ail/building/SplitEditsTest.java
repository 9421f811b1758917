package ail.building;

import static org.assertj.core.api.Assertions.assertThat;

import ail.c.CPart;
import ail.cli.Arguments;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An edit inside one module changes that module's C and no other. */
class SplitEditsTest {
  private static final String MAIN =
      """
      use first;
      use shapes;
      use second;

      fn main() {
          let item = shapes::Item { size: shapes::LIMIT };
          println(f"{first::run(1)} {second::run(2)} {shapes::area(&item)}");
          println(shapes::last(&[1, 2][..]) + shapes::halve(4));
      }
      """;

  private static final String SHAPES =
      """
      pub fn area(item: &Item) -> Int {
          // edit
          item.size * item.size
      }

      pub const LIMIT: Int = 10;
      pub static PRIMES: [Int; 2] = [2, 3];
      pub struct Item { pub size: Int }
      pub fn last<T: Copy>(items: &[T]) -> T { items[items.len() - 1] }
      pub fn unused<T: Copy>(items: &[T]) -> T { items[0] }

      #[inline]
      pub fn halve(n: Int) -> Int { 100 / n }

      pub fn apply(step: &fn(Int) -> Int, n: Int) -> Int { step(n) }
      """;

  private static final String USER =
      """
      use shapes;

      struct Item { count: Int }

      pub fn run(n: Int) -> Int {
          // edit
          let item = Item { count: shapes::last(&shapes::PRIMES[..]) };
          shapes::apply(&|it| it + item.count, n)
      }
      """;

  @TempDir Path folder;

  /** What follows a bar is added to the end of the module. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n\n\n",
        "var all: Vec<u16> = Vec::new(); all.push(3); all.push(1); all.sort(); println(f\"{all:?}\");",
        "var all = std::collections::Map::<Str, f64>::new(); all.insert(\"a\", 0.5); eprintln(all.len());",
        "let _n = helper(3); ¦ fn helper(n: Int) -> Int { n + 1 }",
        "let _n = own::last(&[1u8][..]) + own::unused(&[2u8][..]);",
        "let _n = own::apply(&|it| it * 2, own::LIMIT) + own::halve(own::PRIMES[0]);",
        "let _n = Link(1, End); ¦ data Chain { End, Link(Int, Chain) }"
      })
  void anEditChangesOneFile(String edit) throws IOException, EnvironmentFault {
    Files.writeString(folder.resolve("main.ail"), MAIN);
    Files.writeString(folder.resolve("second.ail"), USER);
    List<CPart> before = partsOf(USER, SHAPES);
    assertThat(namesOfNew(partsOf(edited(USER, edit, "shapes::"), SHAPES), before))
        .containsExactly("first.c");
    assertThat(namesOfNew(partsOf(USER, edited(SHAPES, edit, "")), before))
        .containsExactly("shapes.c");
  }

  private static String edited(String module, String edit, String pathOfShapes) {
    String[] halves = (edit.replace("own::", pathOfShapes) + "¦").split("¦", -1);
    return module.replace("// edit", halves[0] + "\n") + halves[1];
  }

  private List<CPart> partsOf(String first, String shapes) throws IOException, EnvironmentFault {
    Files.writeString(folder.resolve("first.ail"), first);
    Files.writeString(folder.resolve("shapes.ail"), shapes);
    Request.Compile request =
        (Request.Compile) Arguments.parse(List.of("emit", folder.resolve("main.ail").toString()));
    Compilation compilation = Compiler.compile(request.options());
    assertThat(compilation.succeeded()).as("%s", compilation.diagnostics()).isTrue();
    return compilation.split();
  }

  private static List<String> namesOfNew(List<CPart> after, List<CPart> before) {
    return after.stream().filter(part -> !before.contains(part)).map(CPart::name).toList();
  }
}
