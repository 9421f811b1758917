package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The header and the depfile that {@code emit} writes beside the C. */
class EmitOutputsTest {
  @TempDir Path folder;

  private String path(String name) {
    return name.equals("-") ? name : folder.resolve(name).toString();
  }

  @BeforeEach
  void writeLibrary() throws IOException {
    Files.writeString(folder.resolve("a.ail"), "export fn twice(n: u8) -> u8 { n * 2 }\n");
  }

  private Outcome emit(String c, String header, String depfile) {
    return new InProcess(Compiler::compile)
        .run(
            "emit",
            "--lib",
            path("a.ail"),
            "-o",
            path(c),
            "--header",
            path(header),
            "--depfile",
            path(depfile));
  }

  @Test
  void writesAllThree() {
    assertThat(emit("a.c", "a.h", "a.d")).isEqualTo(new Outcome(0, "", ""));
    assertThat(folder.resolve("a.c")).content().contains("twice").doesNotContain("main(");
    assertThat(folder.resolve("a.h")).content().contains("uint8_t twice(uint8_t");
    assertThat(folder.resolve("a.d")).content().startsWith(path("a.c") + " " + path("a.h") + ":");
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          a.c, a.h,   a.ail,    it is the input file
          a.c, ./a.c, a.d,      another output
          a.c, a.h,   none/a.d, its folder does not exist
          -,   a.h,   a.d,      --depfile needs -o
          a.c, -,     -,        only one output
          """)
  void oneBadOutputStopsThemAll(String c, String header, String depfile, String complaint) {
    Outcome outcome = emit(c, header, depfile);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.stdout()).isEmpty();
    assertThat(outcome.stderr()).contains(complaint);
    assertThat(folder.toFile().list()).containsExactly("a.ail");
  }

  @Test
  void makeUnderstandsTheDepfile() throws IOException {
    String script =
        """
        odd='a b#c$d%e:f'
        mkdir "$odd"
        echo 'pub fn one() -> u8 { 1 }' > "$odd/part.ail"
        echo 'use part; fn main() { println(part::one()); }' > a.ail
        "$AIL" emit a.ail -I "$odd" -o a.c --depfile a.d
        printf 'a.c:\\n\\t@true\\ninclude a.d\\n' > Makefile
        unset MAKEFLAGS MAKELEVEL
        make -q; echo "fresh $?"
        touch -t 200001010000 a.c a.ail
        make -q; echo "changed $?"
        rm -r "$odd"
        make; echo "removed $?"
        """;
    assertThat(Shell.run(folder, script))
        .isEqualTo(new Outcome(0, "fresh 0\nchanged 1\nremoved 0\n", ""));
  }
}
