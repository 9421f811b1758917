package ail.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import ail.source.Diagnostics;
import ail.source.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleTest {
  @TempDir private Path folder;
  private Project project;

  @BeforeEach
  void createProject() throws IOException {
    project = Project.withGeo(folder);
    project.write("net/frame.ail", "pub use geo::Point as P; pub use geo; use geo::area;");
    project.write("ring.ail", "pub use main::x;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '$',
      textBlock =
          """
      use geo; fn f() { geo::area() } ~ geo::area ~ area/2
      use geo as g; fn f() { g::Point::new() } ~ g::Point::new ~ Point/2
      use geo::{area as size}; fn f() { size() } ~ size ~ area/1
      use geo; use geo; use geo::geo; fn f() { geo(geo::area) } ~ geo::area ~ area/2
      use net::frame; fn f(p: frame::P) {} ~ frame::P ~ Point/2
      use net::frame::geo::area; fn f() { area() } ~ area ~ area/1
      use std::env; fn f(env: i32) { env::args() } ~ env::args ~ args/2
      fn f() { std::env::args() } ~ std::env::args ~ args/3
      fn f() { mem::swap() } ~ mem::swap ~ swap/2
      use main; fn f() { main::f() } ~ main::f ~ f/2
      (module m (import geo) (const c (type T) (body geo/area)) (data T)) ~ geo::area ~ area/2
      """)
  void followsImports(String source, String path, String meaning) throws IOException {
    assertThat(project.meaning(source, path)).isEqualTo(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '$',
      textBlock =
          """
      use nope::{a, B}; fn f(b: B) { a() } ~ 1:5 module-not-found: cannot find the module `nope`
      use net::nope; ~ 1:5 module-not-found: cannot find the module `net::nope`
      fn f() { std::nope::g() } ~ 1:10 module-not-found: cannot find the module `std::nope`
      use geo::area::x; ~ 1:10 module-not-found: `area` is not a module, an `enum` or a `data`
      use geo::secret; fn f() { secret() } ~ 1:10 private: `secret` is private to the module `geo`
      use net::frame::area; ~ 1:17 private: `area` is private to the module `net::frame`
      fn f() { std::env::raw() } ~ 1:20 private: `raw` is private to the module `std::env`
      use geo::aera; ~ 1:10 unknown-name: cannot find `aera` in the module `geo`
      pub use ring::x; ~ 1:15 unknown-name: the imports of `x` go round in a circle
      use geo; fn f() { geo } ~ 1:19 unknown-name: `geo` is a module, not a value
      use geo::area; fn area() {} ~ 1:19 duplicate-name: the name `area` is defined twice
      use geo; use net::frame as geo; ~ 1:28 duplicate-name: the module name `geo` is defined twice
      """)
  void reportsBadImports(String source, String error) throws IOException {
    assertThat(project.errors(source)).containsExactly(error);
  }

  @Test
  void namesModulesByTheirPlaceInASearchFolder() throws IOException {
    project.write("include/geo.ail", "this one is hidden by the root's neighbour");
    project.write("include/deep/extra.ail", "use main; use geo;");
    ResolvedProgram program = project.resolve("use deep::extra;");
    assertThat(program.root().name()).isEqualTo("main");
    assertThat(program.modules())
        .filteredOn(module -> !module.isLibrary())
        .map(module -> module.name() + " " + module.file().name())
        .containsExactly("main main.ail", "deep::extra deep/extra.ail", "geo geo.ail");
  }

  @Test
  void readsEveryModuleBeforeGivingUp() throws IOException {
    project.write("bad.ail", "fn");
    Files.write(folder.resolve("binary.ail"), new byte[] {-1});
    assertThat(project.attempt("use bad; use binary; fn f() { unknown + }")).isEmpty();
    assertThat(project.errors())
        .containsExactly(
            "1:2 syntax: expected the name of the function, found the end of the file",
            "1:1 encoding: this file is not valid UTF-8",
            "1:41 syntax: expected an expression, found `}`");
  }

  @Test
  void aMissingRootIsNotADiagnostic() {
    Path root = folder.resolve("absent.ail");
    assertThatIOException()
        .isThrownBy(
            () ->
                Resolver.resolve(
                    root, List.of(), Platform.complete(), Project.LIBRARY, new Diagnostics()));
  }
}
