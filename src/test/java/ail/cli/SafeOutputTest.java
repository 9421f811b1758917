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
import org.junit.jupiter.params.provider.ValueSource;

/** No command harms an input, and one that fails or is stopped harms no output. */
class SafeOutputTest {
  @TempDir Path folder;

  @BeforeEach
  void writeProject() throws IOException {
    write("a.ail", "use geo; extern \"bus.h\" { fn poll(); } fn main() { geo::f(); }");
    write("geo.ail", "pub fn f() {}");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  /** A percent sign stands for the folder. */
  private Outcome ail(String line) {
    String[] words = line.split(" ", -1);
    for (int i = 0; i < words.length; i++) {
      words[i] = words[i].replace("%", folder + "/").replace('~', ' ');
    }
    return new InProcess(Compiler::compile).run(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          geo.ail  | audit %a.ail -o %link
          geo.ail  | emit %a.ail -o %a.c --depfile %link
          bus.h    | emit --lib %a.ail -o %a.c --header %link
          bus.c    | build %a.ail -o %link --cflags=%bus.c
          bus.c    | build %a.ail -o %link --cc=cc~%bus.c
          board.ld | build %a.ail -o %link --cflags=-T%board.ld
          board.ld | audit %a.ail -o %link --cflags=-Wl,--script=%board.ld
          libbus.a | build %a.ail -o %link --cflags=-L~%~-lbus
          """)
  void anInputIsRefusedAsAnOutput(String name, String line) throws IOException {
    Path input = write(name, "pub fn f() {}");
    Files.createLink(folder.resolve("link"), input);
    Outcome outcome = ail(line);
    assertThat(outcome.stderr()).contains("link`: it is the input file", name);
    assertThat(outcome.status()).isEqualTo(Status.BAD_USAGE_OR_ENVIRONMENT);
  }

  @Test
  void oneOutputThatFailsLeavesTheOthersAsTheyWere() throws IOException {
    Path output = write("a.c", "old");
    assertThat(ail("emit %a.ail -o %a.c --depfile /dev/full").stderr()).contains("cannot write");
    assertThat(output).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.ail", "geo.ail", "a.c");
  }

  @Test
  void anImportedModuleMustBeUtf8Too() throws IOException {
    Files.write(folder.resolve("geo.ail"), new byte[] {'/', '/', (byte) 0xe9, '\n'});
    assertThat(ail("check %a.ail").stderr())
        .contains("geo.ail:1:3: error[encoding]: this file is not valid UTF-8")
        .endsWith("\n1 error\n");
  }

  /**
   * The child of this C compiler ignores the polite signal, and holds a pipe open until it ends.
   */
  @ParameterizedTest
  @ValueSource(ints = {2, 15})
  void aSignalDuringTheCCompilerLeavesNothingBehind(int signal) throws IOException {
    String script =
        """
        echo 'fn main() {}' > a.ail; echo old > a
        cat > stubborn-cc <<'END'
        #!/bin/sh
        exec 3> pipe
        (trap '' TERM; kill -%d $PPID; sleep 20; echo survived >&3) &
        wait
        END
        chmod +x stubborn-cc; mkfifo pipe
        cat pipe &
        env --default-signal "$AIL" build a.ail --cc ./stubborn-cc
        echo $?; wait; cat a; ls -A . "$TMPDIR" | grep -c ail-
        """
            .formatted(signal);
    Outcome outcome = Shell.run(folder, script);
    assertThat(outcome.stdout().lines()).containsExactly("" + (128 + signal), "old", "0");
    assertThat(outcome.stderr()).isEmpty();
  }

  /** Opening the pipe waits until the compiler is reading its source. */
  @Test
  void aSignalDuringOurCompilerLeavesNothingBehind() throws IOException {
    String script =
        """
        mkfifo a.ail; echo old > a
        "$AIL" build a.ail &
        exec 3> a.ail
        kill $!; wait $!
        echo $?; cat a; ls -A
        """;
    assertThat(Shell.run(folder, script)).isEqualTo(Outcome.success("143\nold\na\na.ail\n"));
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void buildsAtOnceDoNotCollide() throws IOException {
    String script =
        """
        mkdir one two
        echo 'fn main() { println(1); }' > one/a.ail
        echo 'fn main() { println(2); }' > two/a.ail
        "$AIL" build one/a.ail & "$AIL" build two/a.ail & "$AIL" build two/a.ail -o b
        wait; ./a; ./b; ls -A
        """;
    Outcome outcome = Shell.run(folder, script);
    assertThat(outcome.stdout()).matches("[12]\n2\na\nb\none\ntwo\n");
    assertThat(outcome.stderr()).isEmpty();
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }
}
