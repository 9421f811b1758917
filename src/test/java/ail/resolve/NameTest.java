package ail.resolve;

import static ail.syntax.Trees.find;
import static ail.syntax.Trees.items;
import static org.assertj.core.api.Assertions.assertThat;

import ail.syntax.Expr;
import ail.syntax.Item;
import ail.syntax.Pattern;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameTest {
  @TempDir private Path folder;
  private Project project;

  @BeforeEach
  void createProject() throws IOException {
    project = Project.withGeo(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '$',
      textBlock =
          """
      fn f(x: i32) { let x = x; } ~ x ~ variable at 6/1
      fn f(x: i32) { { let x = 1; } x } ~ x ~ variable at 6/1
      fn f(f: i32) { f } ~ f ~ variable at 6/1
      fn x() { if let Some(x) = 1 {} else { x } } ~ x ~ x/1
      fn x() { let Some(x) = 1 else { x }; } ~ x ~ x/1
      fn f() { match 1 { (a, 0) | (0, a) => a } } ~ a ~ variable at 21/1
      impl Str { fn f(&self) { self } } ~ self ~ variable at 17/1
      impl Str { fn f() { Self::new() } } ~ Self::new ~ Self/1
      fn f<T>() { T::new() } ~ T::new ~ parameter T/1
      fn f<const N: usize>(a: [u8; N]) {} ~ N ~ parameter N/1
      fn f() { u8::MAX } ~ u8::MAX ~ primitive u8/1
      extern "a.h" { fn g(); } fn f() { g() } ~ g ~ g/1
      fn f() { None } ~ None ~ variant of [Option]/1
      enum A { None } enum B { None } fn f() { None } ~ None ~ variant of [A, B]/1
      data E { Str(Str) } fn f() { Str(1) } ~ Str ~ variant of [E]/1
      data E { Str(Str) } fn f(s: Str) {} ~ Str ~ Str/1
      data Box { Box(i32) } fn f(Box(x): i32) {} ~ Box ~ variant of [Box]/1
      struct A; enum E { A } fn f() { A } ~ A ~ A/1
      enum E { A } fn f<A>() { A } ~ A ~ variant of [E]/1
      use geo; use geo::Shape; fn f() { Circle } ~ Circle ~ variant of [Shape]/1
      use geo::Form; fn f() { Circle } ~ Circle ~ variant of [Shape]/1
      use geo; fn f() { geo::Circle } ~ geo::Circle ~ variant of [Shape]/2
      use geo::area; fn f() { Circle } ~ Circle ~ variant of []/1
      type A = B; type B = A; fn f() { C } ~ C ~ variant of []/1
      """)
  void findsTheMeaningOfAName(String source, String path, String meaning) throws IOException {
    assertThat(project.meaning(source, path)).isEqualTo(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '$',
      textBlock =
          """
      fn f() { x } ~ 1:10 unknown-name: cannot find `x` in this scope
      fn f(x: T) {} ~ 1:9 unknown-name: cannot find the type or trait `T` in this scope
      fn f() -> Self {} ~ 1:11 unknown-name: `Self` exists only inside an `impl`, a trait or a type
      fn f() { self } ~ 1:10 unknown-name: `self` exists only in a method that takes it
      fn f() { i32(1) } ~ 1:10 unknown-name: `i32` is a type, not a value
      fn f() {} struct f; ~ 1:18 duplicate-name: the name `f` is defined twice
      enum E { A, A } ~ 1:13 duplicate-name: the variant `A` is defined twice
      struct S { a: u8, a: u8 } ~ 1:19 duplicate-name: the field `a` is defined twice
      impl<T> Str { fn f<T>() {} } ~ 1:20 duplicate-name: the generic parameter `T` is defined twice
      trait T { fn f(); fn f(); } ~ 1:22 duplicate-name: the member `f` is defined twice
      fn f(a: u8, a: u8) {} ~ 1:13 duplicate-name: `a` is bound twice
      fn f() { let (None | Some(a)) = 1; a } ~ 1:15 bad-pattern: this alternative does not bind `a`
      fn f() { let (A(a) | B(var a)) = 1; } ~ 1:24 bad-pattern: `a` must be `var` in every alternative or in none
      fn f() { break; } ~ 1:10 bad-jump: `break` is outside any loop
      fn f() { loop { continue 'a; } } ~ 1:26 bad-jump: no loop around this has the label `'a`
      fn f() { 'a: loop { || break 'a; } } ~ 1:24 bad-jump: `break` cannot leave a closure
      fn f() { while true { break 1; } } ~ 1:23 bad-jump: only a `loop` can be left with a value
      fn f() { while break {} } ~ 1:16 bad-jump: `break` cannot be in the condition of its own loop
      pub struct S; #[hinted] fn f() {} ~ 1:17 bad-attribute: unknown attribute `hinted`
      pub struct S; #[derive(Eq)] fn f() {} ~ 1:17 bad-attribute: `derive` goes on a `struct`, `enum` or `data`
      """)
  void reportsBadNames(String source, String error) throws IOException {
    assertThat(project.errors(source)).containsExactly(error);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '$',
      textBlock =
          """
      fn f(count: u8) { cuont } ~ did you mean `count`?
      fn f(s: String) {} ~ Ail calls it `Str`
      use geo; fn f() { area() } ~ did you mean `geo::area`?
      fn f() { env::args() } ~ import it with `use std::env;`
      use env; ~ did you mean `std::env`?
      """)
  void suggestsWhatWasMeant(String source, String hint) throws IOException {
    project.attempt(source);
    assertThat(project.diagnostics().getFirst().hint()).contains(hint);
  }

  @Test
  void tiesJumpsToTheirLoops() throws IOException {
    ResolvedProgram program =
        project.resolve("fn f() { 'a: loop { for i in 1 { break 'a; continue; } } }");
    List<Item> items = program.root().items();
    assertThat(program.loopOf(find(Expr.Break.class, items).getFirst()))
        .containsSame(find(Expr.Loop.class, items).getFirst());
    assertThat(program.loopOf(find(Expr.Continue.class, items).getFirst()))
        .containsSame(find(Expr.For.class, items).getFirst());
  }

  @Test
  void nestedAlternativesDeclareOneVariable() throws IOException {
    ResolvedProgram program = project.resolve("fn f() { let (A(x) | B(C(x) | D(x))) = 1; }");
    List<Pattern.Binding> bindings = find(Pattern.Binding.class, program.root().items());
    assertThat(bindings).map(program::declaration).containsOnly(bindings.getFirst());
  }

  @Test
  void aFunctionThatUsesAFailedImportHasErrors() throws IOException {
    ResolvedProgram program =
        project.attempt("use geo::nope; fn a() { nope() } fn b() { a() }").orElseThrow();
    assertThat(find(Item.Function.class, program.root().items()))
        .map(program::hasErrors)
        .containsExactly(true, false);
  }
}
