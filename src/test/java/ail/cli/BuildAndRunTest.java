package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ail.toolchain.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that use the C compiler, on C that the tests supply. */
class BuildAndRunTest {
  private static final String EXITS_WITH_ARGC =
      "int main(int argc, char **argv) { (void)argv; return 40 + argc; }\n";

  @TempDir Path folder;
  @TempDir Path temporary;

  @AfterEach
  void nothingTemporaryIsLeft() {
    assertThat(temporary).isEmptyDirectory();
  }

  private InProcess yielding(String c) {
    InProcess ail = InProcess.yielding(c);
    ail.environment.put("TMPDIR", temporary.toString());
    return ail;
  }

  /** A stand-in for a C compiler, which prints its name and arguments and fails. */
  private Path echoingCompiler(String name) throws IOException {
    Path script = folder.resolve(name);
    Files.writeString(script, "#!/bin/sh\necho \"${0##*/}\" \"$@\"\nexit 1\n");
    return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void buildsAnExecutable() throws IOException {
    String output = folder.resolve("my program").toString();
    assertThat(yielding(EXITS_WITH_ARGC).run("build", "a.ail", "-g", "-o", output))
        .isEqualTo(Outcome.success(""));
    assertThat(Processes.run(new ProcessBuilder(output))).isEqualTo(41);
  }

  @Test
  void gccSplitsALargeProgramAndCanDoWithout() throws IOException {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "there is only one core");
    Path log = folder.resolve("log");
    Path script = folder.resolve("cc without lto");
    Files.writeString(
        script,
        """
        #!/bin/sh
        case "$*" in
            --version) echo 'Free Software Foundation' ;;
            *-flto=*) echo split >> "${0%/*}/log"; exit 1 ;;
            *) echo whole >> "${0%/*}/log"; exec cc -o "$(printf '%s\\n' "$@" | grep '[.]out$')" \\
                "$(printf '%s\\n' "$@" | grep '[.]c$')" ;;
        esac
        """);
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    InProcess large = yielding(EXITS_WITH_ARGC + "\n".repeat(500_000));
    String cc = script.toString();

    assertThat(large.run("run", "a.ail", "--cc", cc).status()).isEqualTo(41);
    assertThat(Files.readAllLines(log)).containsExactly("split", "whole");
    large.run("run", "a.ail", "--cc", cc, "--cflags=-O1");
    yielding(EXITS_WITH_ARGC).run("run", "a.ail", "--cc", cc);
    assertThat(Files.readAllLines(log)).containsExactly("split", "whole", "whole", "whole");
    assertThat(large.run("run", "a.ail")).isEqualTo(new Outcome(41, "", ""));
  }

  @Test
  void runPassesOnArgumentsAndTheStatus() {
    assertThat(yielding(EXITS_WITH_ARGC).run("run", "a.ail", "--", "-x", "y z"))
        .isEqualTo(new Outcome(43, "", ""));
  }

  @Test
  void theUsersFlagsFollowOurs() throws IOException {
    String cc = "'" + echoingCompiler("my cc") + "' --own";
    Outcome outcome =
        yielding("").run("run", "a.ail", "--cc", cc, "--sanitize", "--cflags=-O0 -lx");
    assertThat(outcome.stderr())
        .endsWith(
            "  my cc --own -std=c99 -ffp-contract=off -O2 -fsanitize=address,undefined"
                + " -fno-sanitize-recover=all -DAIL_MALLOC -o trivial.out trivial.c -O0 -lx -lm\n");
  }

  @Test
  void onlyGccIsTuned() throws IOException {
    String other = echoingCompiler("gcc").toString();
    String gcc = "'" + other + "' Free Software Foundation";
    InProcess ail = yielding("");
    assertThat(ail.run("run", "a.ail", "--cc", gcc).stderr()).contains("-funroll-loops");
    assertThat(ail.run("run", "a.ail", "--cc", gcc, "-g").stderr())
        .contains("-O0")
        .doesNotContain("-funroll-loops");
    assertThat(ail.run("run", "a.ail", "--cc", other).stderr()).contains("-O2 -o");
  }

  @Test
  void theOptionBeatsTheVariableWhichBeatsThePath() throws IOException {
    InProcess ail = yielding("");
    ail.environment.put("PATH", folder.toString());
    echoingCompiler("clang");
    assertThat(ail.run("run", "a.ail").stderr()).contains("\n  clang -std");
    ail.environment.put("CC", echoingCompiler("from variable").toString());
    assertThat(ail.run("run", "a.ail").stderr()).contains("\n  from variable -std");
    assertThat(ail.run("run", "a.ail", "--cc=clang").stderr()).contains("\n  clang -std");
  }

  @Test
  void aMissingOrBrokenCompilerIsOneLine() {
    InProcess ail = yielding(EXITS_WITH_ARGC);
    assertThat(ail.run("run", "a.ail", "--cc", "no-such-cc -m32"))
        .isEqualTo(Outcome.fault("cannot find the C compiler `no-such-cc`, named by --cc"));
    assertThat(ail.run("run", "a.ail", "--cc", "true"))
        .isEqualTo(Outcome.fault("the C compiler `true` cannot build even a trivial program"));
    ail.environment.put("PATH", folder.toString());
    assertThat(ail.run("run", "a.ail"))
        .isEqualTo(
            Outcome.fault("no C compiler found: install gcc or clang, or name one with --cc"));
  }

  @Test
  void badFlagsAreTheUsersFault() {
    Outcome outcome = yielding(EXITS_WITH_ARGC).run("run", "a.ail", "--cflags", "--no-such-flag");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.stderr()).contains("fails with --cflags `--no-such-flag`\n");
  }

  @Test
  void rejectedCIsOurFaultAndLeavesTheOldOutput() throws IOException {
    String source = Files.writeString(folder.resolve("a.ail"), "").toString();
    Path output = Files.writeString(folder.resolve("out"), "old");
    Outcome outcome = yielding("not C").run("build", source, "-o", output.toString());
    assertThat(outcome.status()).isEqualTo(70);
    assertThat(outcome.stderr()).contains("rejected the generated C:\n", "a.c:1:");
    assertThat(output).hasContent("old");
  }
}
