package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.source.Limits;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real programs through the real launcher. */
class EndToEndTest {
  private static final String HELLO = "echo 'fn main() { println(\"hi\"); }' > hello.ail\n";

  @TempDir Path folder;

  private Outcome shell(String script) throws IOException {
    Outcome outcome = Shell.run(folder, HELLO + script);
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    return outcome;
  }

  @Test
  void runsAnAccentedFileInThePlainLocale() throws IOException {
    assertThat(shell("mv hello.ail 'é è.ail'; LC_ALL=C \"$AIL\" run 'é è.ail'"))
        .isEqualTo(Outcome.success("hi\n"));
  }

  @Test
  void passesOnTheProgramsStatus() throws IOException {
    assertThat(shell("echo 'fn main() -> i32 { 7 }' > a.ail; \"$AIL\" run a.ail"))
        .isEqualTo(new Outcome(7, "", ""));
  }

  @Test
  void namesTheExecutableAfterTheFile() throws IOException {
    assertThat(shell("\"$AIL\" build hello.ail && ./hello")).isEqualTo(Outcome.success("hi\n"));
  }

  @Test
  void emittedCStandsAlone() throws IOException {
    assertThat(shell("\"$AIL\" emit hello.ail -o a.c && cc -std=c99 a.c -lm && ./a.out"))
        .isEqualTo(Outcome.success("hi\n"));
  }

  @Test
  void writesToDevices() throws IOException {
    String script =
        """
        "$AIL" emit hello.ail -o /dev/null
        "$AIL" emit hello.ail -o /dev/fd/3 3> a.c
        "$AIL" emit hello.ail -o /dev/stdout | cmp - a.c
        """;
    assertThat(shell(script)).isEqualTo(Outcome.success(""));
  }

  @Test
  void reportsErrors() throws IOException {
    Outcome outcome = shell("echo 'fn main() { nothing(); }' > a.ail; \"$AIL\" check a.ail");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.stderr()).startsWith("a.ail:1:13: error[unknown-name]: ");
  }

  @Test
  void aMissingFileIsOneLine() throws IOException {
    assertThat(shell("\"$AIL\" check a.ail"))
        .isEqualTo(Outcome.fault("cannot read `a.ail`: no such file or folder"));
  }

  @Test
  void neverWritesOverAnImportedModule() throws IOException {
    String script =
        """
        echo 'pub fn f() {}' > geo.ail
        echo 'use geo; fn main() { geo::f(); }' > a.ail
        ln -s geo.ail link
        "$AIL" emit a.ail -o link
        """;
    assertThat(shell(script).stderr()).startsWith("ail: cannot write `link`: it is the input");
  }

  @Test
  void childrenSeeTheUsersLocale() throws IOException {
    String script =
        """
        printf '#!/bin/sh\\necho "$LC_ALL"; exec cc "$@"\\n' > telling-cc
        chmod +x telling-cc
        LC_ALL=POSIX "$AIL" build hello.ail --cc ./telling-cc
        """;
    assertThat(shell(script)).isEqualTo(new Outcome(0, "", "POSIX\n"));
  }

  @Test
  void clangTakesTheDeepestNesting() throws IOException {
    Workspace project = new Workspace(folder);
    project.assumeInstalled("clang");
    int depth = Limits.TREE_NESTING - 1;
    String nest = "(if (app gt k 0) ".repeat(depth) + "k" + " 0)".repeat(depth);
    project.write(
        "deep.ail",
        "(module deep (fn f (type (fn-type (params (own (con Int))) (ret (own (con Int)))))"
            + " (params k) (body %s)))".formatted(nest));
    project.write("a.ail", "use deep; fn main() { println(deep::f(1)); }");
    assertThat(project.output("ail run a.ail --cc clang --cflags -O0")).isEqualTo("1\n");
  }
}
