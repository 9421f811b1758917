package ail.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  private static void write(Path path) throws EnvironmentFault {
    OutputFile file = OutputFile.at(path, List.of());
    try (OutputFile.Draft draft = file.draft("new".getBytes(UTF_8), /* executable= */ false)) {
      draft.commit();
    }
  }

  @Test
  void replacesAFileWithNormalPermissionsAndLeavesNoDraft() throws Exception {
    Path ordinary = Files.writeString(folder.resolve("ordinary"), "");
    Path output = Files.writeString(folder.resolve("out.c"), "old and longer");
    write(output);
    assertThat(output).hasContent("new");
    assertThat(Files.getPosixFilePermissions(output))
        .isEqualTo(Files.getPosixFilePermissions(ordinary));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ordinary", "out.c");
  }

  @Test
  void writesThroughALink() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
    write(link);
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("real")).hasContent("new");
  }

  @Test
  void refusesAnInputUnderAnyName() throws Exception {
    Path input = Files.writeString(folder.resolve("a.ail"), "source");
    Path symbolic = Files.createSymbolicLink(folder.resolve("symbolic"), input);
    Path hard = Files.createLink(folder.resolve("hard"), input);
    for (Path output : List.of(input, folder.resolve("./a.ail"), symbolic, hard)) {
      assertThatThrownBy(() -> OutputFile.at(output, List.of(input)))
          .hasMessage("cannot write `%s`: it is the input file `%s`", output, input);
    }
  }

  @Test
  void refusesHopelessPaths() throws Exception {
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertThatThrownBy(() -> write(folder)).hasMessageEndingWith("it is a folder");
    assertThatThrownBy(() -> write(folder.resolve("no/out")))
        .hasMessageEndingWith("its folder does not exist");
    assertThatThrownBy(() -> write(loop)).hasMessageEndingWith("form a loop");
  }

  @Test
  void writesIntoASpecialFileWithoutReplacingIt() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(Processes.run(new ProcessBuilder("mkfifo", pipe.toString()))).isZero();
    Process reader = new ProcessBuilder("cat", pipe.toString()).start();
    try {
      write(pipe);
      assertThat(Files.isRegularFile(pipe)).isFalse();
      assertThat(reader.getInputStream()).hasContent("new");
    } finally {
      reader.destroy();
    }
  }
}
