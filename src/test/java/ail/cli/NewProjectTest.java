package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compiler;
import ail.toolchain.target.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NewProjectTest {
  private static final Outcome SILENCE = Outcome.success("");

  private final InProcess ail = new InProcess(Compiler::check);
  @TempDir Path folder;

  @Test
  void aProgramRunsAndPassesItsTest() throws IOException {
    String script =
        """
        ail new 'a b'
        cd 'a b'
        printf '# A comment.\\n--opt none\\n' >> ail.flags
        make -s run test build C_OPTIONS='--cflags -O0'
        build/a_b
        """;
    assertThat(new Workspace(folder).lines(script))
        .containsExactly(
            "Made `a b`. Try: ail run 'a b/main.ail'",
            "Hello, world!",
            "ok   greets by name",
            "1 passed, 0 failed",
            "Hello, world!");
  }

  @Test
  void aLibraryIsTestedAndCalledFromC() throws IOException {
    Workspace workspace = new Workspace(folder);
    workspace.write(
        "use.c",
        """
        #include "codec.h"
        int main(void) { return codec_checksum((const uint8_t *)"AB", 2) == 131 ? 0 : 1; }
        """);
    String script =
        """
        ail new codec --lib
        make -s -C codec run test build
        cc $STRICT -I codec/build use.c codec/build/codec.c -o use
        ./use
        """;
    assertThat(workspace.lines(script)).contains("22", "2 passed, 0 failed");
  }

  static List<String> targets() {
    return Targets.names();
  }

  @ParameterizedTest
  @MethodSource("targets")
  void noTargetDrawsAWarning(String target) {
    Path app = folder.resolve("app");
    Path lib = folder.resolve("lib");
    ail.run("new", app.toString(), "--target", target);
    ail.run("new", lib.toString(), "--target", target, "--lib");
    for (Path project : List.of(app, lib)) {
      assertThat(project.resolve("ail.flags")).hasContent("--target " + target);
      assertThat(ail.run("check", project + "/main.ail", "--target", target)).isEqualTo(SILENCE);
    }
  }

  @ParameterizedTest
  @CsvSource({"Café Bus!,cafe_bus", "3d,lib3d", "match,libmatch", "main,libmain", "串口,lib"})
  void anyFolderNameGivesAModule(String name, String module) {
    Path project = folder.resolve(name);
    ail.run("new", project.toString(), "--lib");
    assertThat(project.resolve(module + ".ail")).isRegularFile();
    assertThat(ail.run("check", project + "/main.ail")).isEqualTo(SILENCE);
  }

  @Test
  void aTargetsFileIsFoundFromTheProject() throws IOException {
    Workspace workspace = new Workspace(folder);
    workspace.write("Ada's board.properties", "extends = host\n");
    String script = "ail new apps/one --target Ada*.properties; make -s -C apps/one run";
    assertThat(workspace.lines(script)).endsWith("Hello, world!");
  }

  @Test
  void aFolderInUseIsLeftAlone() throws IOException {
    Path ignored = Files.writeString(folder.resolve(".gitignore"), "mine");
    assertThat(ail.run("new", folder.toString()))
        .isEqualTo(Outcome.fault("`" + folder + "` is not empty: it holds `.gitignore`"));
    assertThat(ail.run("new", ignored.toString()))
        .isEqualTo(Outcome.fault("`" + ignored + "` exists, and is not a folder"));
    assertThat(folder.toFile().list()).containsExactly(".gitignore");
    assertThat(ignored).hasContent("mine");
  }

  @Test
  void aNewRepositoryIsNoObstacle() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    assertThat(ail.run("new", folder.toString()).status()).isZero();
    assertThat(folder.resolve("main.ail")).isRegularFile();
  }

  @Test
  void anUnknownTargetMakesNothing() {
    assertThat(ail.run("new", folder + "/app", "--target", "z80").stderr())
        .startsWith("ail: unknown target `z80`");
    assertThat(folder).isEmptyDirectory();
  }
}
