package ail.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Arguments;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationTest extends AtDesk {
  private static final String GEO =
      """
      /// A place.
      pub struct Point {
          /// Across.
          pub x: Int,
      }
      pub enum Shape { Dot(Point), Blank }
      pub trait Named {
          /// What it is called.
          fn name(&self) -> &Str;
      }
      impl Named for Point { fn name(&self) -> &Str { "point" } }
      /// The longer one.
      pub fn longer(a: &Str, b: &Str) -> &Str { if a.len() > b.len() { a } else { b } }
      impl Point { pub fn zero() -> Self { Point { x: 0 } } }
      """;
  private static final String IMPORTS = "use geo;\nuse geo::{Point, Shape as Form};\n";

  @BeforeEach
  void saveModule() throws IOException {
    desk.save("geo.ail", GEO);
  }

  private static String inMain(String code) {
    return IMPORTS + "fn main() {\n" + code + "\n}\n";
  }

  private String hover(String marked) {
    JsonElement hover = desk.askAtCursor("hover", MAIN, marked);
    return hover.isJsonNull()
        ? ""
        : hover.getAsJsonObject().getAsJsonObject("contents").get("value").getAsString();
  }

  private List<String> definition(String marked) {
    return Desk.places(desk.askAtCursor("definition", MAIN, marked));
  }

  @Test
  void hoverGivesSignatureDocAndBorrows() {
    assertThat(hover(inMain("geo::lon‸ger(\"a\", \"b\");")))
        .startsWith("```ail\nfn longer(a: &Str, b: &Str) -> &Str\n```\n\nThe longer one.\n\n- ")
        .contains("The result may", "`a` or `b`");
    assertThat(hover(inMain("Point::zero().‸x;"))).contains("x: Int", "Across.");
    assertThat(hover(inMain("Point::zero().na‸me();"))).contains("What it is called.");
  }

  @Test
  void hoverGivesInferredTypesAndWhatBecomesOfAValue() {
    assertThat(hover(inMain("var ‸all = Vec::new();\nall.push(1u8);\nlet _other = all;")))
        .contains("var all: Vec<u8>", "Line 6: `all` is moved to `_other`.");
    assertThat(hover(inMain("let _sum = 1u16 ‸+ 2;"))).isEqualTo("```ail\nu16\n```");
    assertThat(hover(inMain("// a ‸comment"))).isEmpty();
  }

  @Test
  void hoverIsPlainForAnEditorWithoutMarkdown() throws IOException {
    try (Desk plain = new Desk(parent, "{}", Arguments::checkOptions)) {
      assertThat(plain.askAtCursor("hover", MAIN, "/// Doc.\nfn ‸f() {}").toString())
          .contains("{\"kind\":\"plaintext\",\"value\":\"fn f()\\n\\nDoc.\"}");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "missing(1);",
        "let b: bool = 1;",
        "let b = ;",
        "if true {",
        "}",
        "println(\"open);",
        "println(f\"{a",
        "/* open",
        "geo::longer(a,"
      })
  void anErrorNearbyLeavesHoverWorking(String fault) {
    String text = inMain("    let a = 1u8;\n    " + fault + "\n    let _c = ‸a;");
    assertThat(hover(text + "fn other() { println(\"x\"); }")).contains("a: u8");
  }

  @Test
  void definitionFindsEachKindOfName() {
    assertThat(definition(inMain("let a = 1; let a = a; ‸a;")))
        .containsExactly("main.ail 3:15-3:16");
    assertThat(definition(inMain("geo::longer‸(\"\", \"\");")))
        .containsExactly("geo.ail 12:7-12:13");
    assertThat(definition(inMain("‸geo::longer(\"\", \"\");"))).containsExactly("geo.ail 0:0-0:0");
    assertThat(definition(inMain("let _: ‸Form = Blank;"))).containsExactly("geo.ail 5:9-5:14");
    assertThat(definition(inMain("let _: Form = ‸Blank;"))).containsExactly("geo.ail 5:29-5:34");
    assertThat(definition(inMain("let Point { ‸x: _ } = Point::zero();")))
        .containsExactly("geo.ail 3:8-3:9");
    assertThat(definition(inMain("Point::zero().‸name();"))).containsExactly("geo.ail 10:26-10:30");
    assertThat(definition("use geo::‸Point;")).containsExactly("geo.ail 1:11-1:16");
    assertThat(definition("fn f<T>(_t: ‸T) {}")).containsExactly("main.ail 0:5-0:6");
    assertThat(definition("struct S;\nimpl S { fn f(_s: ‸Self) {} }"))
        .containsExactly("main.ail 0:7-0:8");
    assertThat(definition("fn f(n: Int) { println(f\"é {‸n}\"); }"))
        .containsExactly("main.ail 0:5-0:6");
  }

  @Test
  void theLibraryOpensAsReadOnlyFilesThatCanBeExploredInTurn() throws IOException {
    JsonObject place =
        Desk.objects(desk.askAtCursor("definition", MAIN, "fn f(v: &mut Vec<u8>) { v.‸push(1); }"))
            .getFirst();
    Path copy = Desk.fileOf(place);
    assertThat(copy).startsWith(desk.cache).hasSameBinaryContentAs(Path.of("src/std/vec.ail"));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)))
        .isEqualTo("r--r--r--");

    String uri = place.get("uri").getAsString();
    desk.client.open(uri, 1, Files.readString(copy));
    assertThat(desk.client.awaitDiagnostics(uri, 1)).isEmpty();
    JsonObject start = place.getAsJsonObject("range").getAsJsonObject("start");
    int line = start.get("line").getAsInt();
    int column = start.get("character").getAsInt();
    assertThat(desk.askAt("hover", uri, line, column).toString()).contains("fn push(&mut self");
    assertThat(Desk.places(desk.askAt("references", uri, line, column)))
        .contains("main.ail 0:26-0:30");
  }

  @Test
  void aCacheThatCannotBeWrittenIsExplained() throws IOException {
    Files.writeString(desk.cache, "a file");
    assertThat(definition("fn f(_v: ‸Vec<u8>) {}")).isEmpty();
    assertThat(desk.client.heard("window/showMessage").toString()).contains("cannot write");
  }

  @Test
  void referencesCrossModulesAndMindShadowing() {
    String code = "let x = 1; let p = Point { x }; p.‸x; let x = 2; x;";
    assertThat(Desk.places(desk.askAtCursor("references", MAIN, inMain(code))))
        .containsExactlyInAnyOrder(
            "geo.ail 3:8-3:9", "geo.ail 13:45-13:46", "main.ail 3:27-3:28", "main.ail 3:34-3:35");
    assertThat(Desk.places(desk.askAt("references", desk.uri(MAIN), 3, 4)))
        .containsExactly("main.ail 3:4-3:5", "main.ail 3:27-3:28");
  }

  @Test
  void referencesToATraitsMethodIncludeItsImpls() throws IOException {
    desk.save(MAIN, inMain("Point::zero().name();"));
    String marked = GEO.replaceFirst("fn name", "fn ‸name");
    assertThat(Desk.places(desk.askAtCursor("references", "geo.ail", marked)))
        .containsExactly("geo.ail 8:7-8:11", "geo.ail 10:26-10:30", "main.ail 3:14-3:18");
  }

  @Test
  void symbolsNestEvenInAHalfWrittenFile() {
    desk.type(MAIN, "#[derive(Eq)] struct S { a: Int }\nimpl S {\n    fn f() {\n}\ntest \"t\" {}");
    List<JsonObject> symbols =
        Desk.objects(desk.client.result("textDocument/documentSymbol", desk.about(MAIN)));
    assertThat(Desk.strings(symbols, "name")).containsExactly("S", "impl S", "test \"t\"");
    assertThat(Desk.strings(Desk.objects(symbols.get(1).get("children")), "name"))
        .containsExactly("f");
  }

  @Test
  void symbolsAreFlatForAnEditorThatCannotNestThem() throws IOException {
    try (Desk plain = new Desk(parent, "{}", Arguments::checkOptions)) {
      plain.type(MAIN, "struct S { a: Int }");
      List<JsonObject> symbols =
          Desk.objects(plain.client.result("textDocument/documentSymbol", plain.about(MAIN)));
      assertThat(Desk.strings(symbols, "containerName")).containsExactly("", "S");
      assertThat(Desk.rangeOf(symbols.getLast().get("location"))).isEqualTo("0:11-0:17");
    }
  }

  @Test
  void workspaceSymbolsComeFromClosedAndUnsavedFiles() {
    desk.type(MAIN, "fn long_gone_error() {}");
    JsonElement found = desk.client.result("workspace/symbol", Map.of("query", "LONGER"));
    assertThat(Desk.strings(Desk.objects(found), "name"))
        .containsExactly("longer", "long_gone_error");
  }
}
