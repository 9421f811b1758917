package ail.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest extends AtDesk {
  private static final String GEO =
      """
      pub struct Point { pub x: Int, pub y: Int, secret: Int }
      impl Point {
          pub const SIDES: Int = 0;
          /// The origin.
          pub fn zero() -> Point { Point { x: 0, y: 0, secret: 0 } }
          pub fn norm(&self) -> Int { self.hidden() }
          fn hidden(&self) -> Int { self.secret }
      }
      pub enum Shape { Dot, Line(Int) }
      fn inner() {}
      """;

  @BeforeEach
  void saveModule() throws IOException {
    desk.save("geo.ail", GEO);
  }

  private List<String> labels(String marked) {
    return Desk.strings(Desk.objects(desk.askAtCursor("completion", MAIN, marked)), "label");
  }

  private List<String> inBody(String code) {
    return labels(
        "use geo;\nuse geo::Point;\nfn f(p: &Point) {\n    let before = 1;\n    %s\n    let after = 2;\n}\nfn g() {}"
            .formatted(code));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "p.‸",
        "p.n‸;",
        "p.‸norm();",
        "let a = p.‸",
        "println(p.‸",
        "println(f\"{p.‸}\");",
        "println(f\"{p.‸",
        "println(f\"{p.‸\");",
        "println(f\"{{ {before} {p.‸ and more\");",
        "let s = f\"{g(p.‸",
        "if before<p.‸",
        "if p.‸",
        "if g(p.‸",
        "if p.‸ {",
        "for i in 0..p.‸",
        "match 1 { 1 => p.‸ }",
        "Point::zero().‸",
        "missing(); p.‸",
        "[1].iter().map(|_n| p.‸"
      })
  void aDotOffersVisibleFieldsAndMethods(String code) {
    assertThat(inBody(code))
        .contains("x", "y", "norm")
        .doesNotContain("secret", "hidden", "zero", "SIDES", "let", "before", "push");
  }

  @Test
  void aDotOffersWhatTheCheckerWouldFind() {
    assertThat(inBody("var v = Vec::new(); v.push(1u8); v.‸"))
        .contains("push", "iter", "sort", "clone")
        .doesNotContain("new", "next");
    assertThat(inBody("(1, true).‸")).contains("0", "1");
    assertThat(inBody("\"text\".‸")).contains("len", "trim");
    assertThat(labels("trait T { fn go(&self); }\nfn f<A: T>(a: A) { a.‸ }"))
        .contains("go")
        .doesNotContain("clone");
  }

  @Test
  void aNameOffersWhatIsInScope() {
    assertThat(inBody("{ let closed = 0; } ‸"))
        .contains("p", "before", "g", "Point", "geo", "println", "Some", "Dot", "while", "u8")
        .doesNotContain("after", "closed", "inner")
        .doesNotHaveDuplicates();
    assertThat(labels("struct Own;\nfn f<T>(a: ‸")).contains("Own", "T", "Vec").doesNotContain("f");
    assertThat(labels("str‸")).contains("struct");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "let z: Vec<Po‸",
        "let z: Option<‸",
        "let z: Option<‸ = None;",
        "let z: Result<Vec<u8>, Vec<(u8, Po‸",
        "let z: Vec<Option<Po‸> = Vec::new();",
        "Vec::<Po‸",
        "let f = |u: &Po‸",
        "let f = |n, u: Vec<Po‸",
        "if 1 < 2 | 3 && g(\"<\", '|', |u: &Po‸",
        "[1].iter().map(|u: &Po‸);"
      })
  void anOpenAngleOrBarInABodyOffersTypes(String code) {
    assertThat(inBody(code)).contains("Point", "u8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fn g(u: Vec<Ow‸",
        "fn g(u: Vec<Ow‸) {}",
        "fn g(u: fn() -> Vec<fn() -> Ow‸",
        "fn g() -> Option<Ow‸",
        "fn g<T: Sh‸",
        "fn g<\n    T: Sh‸",
        "impl<T: Sh‸",
        "struct S<T: Sh‸",
        "struct S { a: Vec<Ow‸",
        "type A = Vec<Ow‸",
        "const A: Option<Ow‸"
      })
  void anOpenAngleInAnItemOffersTypesAndTraits(String code) {
    assertThat(labels("struct Own;\n" + code + "\nfn last() {}"))
        .contains(code.endsWith("Sh‸") ? "Show" : "Own");
  }

  @Test
  void anAttributeOffersItsOwnWords() {
    assertThat(labels("#[‸")).contains("derive", "cfg").doesNotContain("as", "Vec");
    assertThat(labels("#[derive(‸")).contains("Eq", "Show").doesNotContain("break", "Iterator");
    assertThat(labels("#[derive(Eq, ‸)]\nstruct S;")).contains("Show").doesNotContain("Eq");
    assertThat(labels("#[repr(‸)]\nstruct S;")).contains("C", "packed");
    assertThat(labels("#[derive(Eq)] ‸")).contains("struct");
    assertThat(labels("// #[‸")).isEmpty();
  }

  @Test
  void theWordsOfAttributesAreThoseThatTheCompilerLists() {
    assertThat(labels("#[‸")).isEqualTo(listedAfter("#[zzzzzzzz] struct S {}"));
    assertThat(labels("#[derive(‸")).isEqualTo(listedAfter("#[derive(Zzzzzzzz)] struct S {}"));
  }

  /** The words that end the hint of a program's error. */
  private List<String> listedAfter(String program) {
    desk.type(MAIN, program);
    String message = Desk.strings(desk.diagnostics(MAIN), "message").getFirst();
    return List.of(message.replaceFirst("(?s).* are ", "").split(", ", -1));
  }

  @Test
  void colonsOfferMembers() {
    assertThat(inBody("geo::‸")).containsExactlyInAnyOrder("Point", "Shape");
    assertThat(inBody("Point::‸")).contains("zero", "norm", "SIDES").doesNotContain("hidden", "x");
    assertThat(inBody("match geo::Shape::Dot { geo::Shape::‸ }")).contains("Dot", "Line");
    assertThat(inBody("Show::‸")).contains("show");
    assertThat(inBody("std::mem::‸")).contains("swap");
  }

  @Test
  void aUseOffersModulesAndTheirNames() {
    assertThat(labels("use ‸")).contains("geo", "std");
    assertThat(labels("use std::‸")).contains("env", "sync");
    assertThat(labels("use geo::{Point, ‸")).contains("Shape");
    assertThat(labels("use geo::Shape::‸;")).containsExactly("Dot", "Line");
  }

  @Test
  void aLiteralOffersTheFieldsThatItLacks() {
    assertThat(labels("struct S { a: Int, b: Int }\nfn f() { S { a: 1, ‸ }; }"))
        .contains("b")
        .doesNotContain("a", "f");
  }

  @Test
  void anItemHasItsSignatureAndDoc() {
    assertThat(desk.askAtCursor("completion", MAIN, "use geo; fn f() { geo::Point::‸ }").toString())
        .contains("\"detail\":\"fn zero() -> Point\"", "The origin.");
  }

  @Test
  void commentsAndStringsOfferNothing() {
    assertThat(inBody("// p.‸")).isEmpty();
    assertThat(inBody("println(\"p.‸\");")).isEmpty();
  }
}
