package ail.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | fn main() { let unused = 1; }
          true  | pure fn one() -> i32 { 1 } fn main() { println(one()); }
          false | fn main() { let a = Str::from("a"); drop a; drop a; }
          false | const A: u8 = 200 + 200; fn main() { println(A); }
          false | struct P; impl P { drop(&mut self) { println(1); } } pure fn f(p: P) {} fn main() {}
          false | fn say() { println(1); } fn via() { say(); } pure fn f() { via(); } fn main() {}
          false | fn say() { println(1); } pure fn f() -> fn() { say } fn main() {}
          false | fn say() { println(1); } const F: fn() = say; pure fn f() -> fn() { F } fn main() {}
          true  | fn say() { println(1); } pure fn f(g: &fn()) { g(); } fn main() { f(say); }
          """)
  void checkingReportsWhatCompilingDoes(boolean accepted, String source, @TempDir Path folder)
      throws IOException {
    Options options = Sample.options(Files.writeString(folder.resolve("demo.ail"), source));
    Compilation checked = Compiler.check(options);

    assertThat(checked.succeeded()).isEqualTo(accepted);
    assertThat(reportsOf(checked)).isEqualTo(reportsOf(Compiler.compile(options)));
  }

  private static List<String> reportsOf(Compilation compilation) {
    return compilation.diagnostics().stream().map(it -> it.span() + it.message()).toList();
  }
}
