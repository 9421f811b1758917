package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.c.CPart;
import ail.driver.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code emit --split} does to its folder. */
class SplitFolderTest {
  private static final Outcome SUCCESS = Outcome.success("");
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000);
  private static final String ALONE = "export fn twice(n: u8) -> u8 { n * 2 }\n";

  @TempDir Path folder;
  private Path out;

  @BeforeEach
  void writeLibrary() throws IOException {
    out = folder.resolve("new/out");
    write("a.ail", "use b;\nexport fn twice(n: u8) -> u8 { b::double(n) }\n");
    write("b.ail", "pub fn double(n: u8) -> u8 { n * 2 }\n");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Outcome emit(String root, String... options) {
    List<String> words = new ArrayList<>(List.of("emit", "--lib", "--split", out.toString()));
    words.add(folder.resolve(root).toString());
    for (String word : options) {
      words.add(word.startsWith("-") ? word : folder.resolve(word).toString());
    }
    return new InProcess(Compiler::compile).run(words.toArray(String[]::new));
  }

  private Map<String, String> contents() throws IOException {
    Map<String, String> all = new TreeMap<>();
    for (String name : out.toFile().list()) {
      all.put(name, Files.readString(out.resolve(name)));
    }
    return all;
  }

  @Test
  void onlyWhatChangedIsTouched() throws IOException {
    String[] options = {"--header", "new/out/a.h", "--depfile", "new/out/a.d"};
    assertThat(emit("a.ail", options)).isEqualTo(SUCCESS);
    assertThat(contents()).containsOnlyKeys("a.c", "b.c", "ail-runtime.c", "a.h", "a.d");
    for (String name : contents().keySet()) {
      Files.setLastModifiedTime(out.resolve(name), LONG_AGO);
    }
    write("a.ail", "\n\n" + Files.readString(folder.resolve("a.ail")));
    assertThat(emit("a.ail", options)).isEqualTo(SUCCESS);
    assertThat(out.toFile().list((dir, name) -> isRecent(out.resolve(name))))
        .containsOnly("a.c", "a.d");
    assertThat(out.resolve("a.d")).content().startsWith(out.resolve("a.d") + ":").contains("b.ail");
  }

  private static boolean isRecent(Path file) {
    return file.toFile().lastModified() != LONG_AGO.toMillis();
  }

  @Test
  void onlyItsOwnFilesAreRemoved() throws IOException {
    emit("a.ail");
    write("new/out/mine.c", "int mine;\n");
    write("new/out/empty.c", "");
    Files.copy(out.resolve("b.c"), out.resolve("saved.c"));
    write("a.ail", ALONE);
    assertThat(emit("a.ail")).isEqualTo(SUCCESS);
    assertThat(contents()).containsOnlyKeys("a.c", "ail-runtime.c", "mine.c", "empty.c", "saved.c");
  }

  @Test
  void anotherFileOfAModulesNameStopsEverything() throws IOException {
    write("new/out/b.c", "int mine;\n");
    assertThat(emit("a.ail"))
        .isEqualTo(
            Outcome.fault(
                "cannot write `%s`: it exists, and `ail emit --split` did not write it"
                    .formatted(out.resolve("b.c"))));
    assertThat(contents()).isEqualTo(Map.of("b.c", "int mine;\n"));
  }

  @Test
  void anInputIsKeptEvenIfItLooksLikeAPart() throws IOException {
    String source = CPart.firstLine("a.c") + "\n" + ALONE;
    Files.createDirectories(out);
    Files.createLink(out.resolve("a.c"), write("a.ail", source));
    assertThat(emit("a.ail").stderr()).contains("it is the input file");
    Files.createLink(folder.resolve("other.ail"), out.resolve("a.c"));
    assertThat(emit("other.ail")).isEqualTo(SUCCESS);
    assertThat(out.resolve("a.c")).hasContent(source);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          --header,  new/out/a.c, another output
          --header,  a.ail,       it is the input file
          --depfile, none/a.d,    its folder does not exist
          --depfile, -,           --depfile needs a file
          """)
  void aBadOutputLeavesTheFolderWhole(String option, String value, String complaint)
      throws IOException {
    emit("a.ail");
    Map<String, String> before = contents();
    write("a.ail", ALONE);
    assertThat(emit("a.ail", option, value).stderr()).contains(complaint);
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void anErrorLeavesTheFolderWhole() throws IOException {
    emit("a.ail");
    Map<String, String> before = contents();
    write("a.ail", "export fn twice(n: u8) -> u8 { true }\n");
    assertThat(emit("a.ail").status()).isEqualTo(Status.PROGRAM_HAS_ERRORS);
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void aFileIsNoFolder() throws IOException {
    out = write("file", "");
    assertThat(emit("a.ail"))
        .isEqualTo(Outcome.fault("cannot write into `" + out + "`: it is not a folder"));
  }

  @Test
  void everyModuleGetsAPlainNameOfItsOwn() throws IOException {
    String wordy = "long".repeat(15);
    List<String> modules = List.of("net/tcp", "netTcp", "nettcp", wordy + "1", wordy + "2");
    StringBuilder root = new StringBuilder();
    for (String module : modules) {
      write(module + ".ail", "");
      root.append("use ").append(module.replace("/", "::")).append(";\n");
    }
    write("AIL-runtime.ail", root.toString());
    assertThat(emit("AIL-runtime.ail").status()).isZero();
    assertThat(contents()).hasSize(modules.size() + 2).containsKeys("net.tcp.c", "nettcp.c");
    assertThat(contents().keySet()).allMatch(name -> name.matches("[a-z][a-z0-9.-]*"));

    write(".é x.ail", "");
    assertThat(emit(".é x.ail")).isEqualTo(SUCCESS);
    assertThat(contents()).containsOnlyKeys("___x.c", "ail-runtime.c");
  }
}
