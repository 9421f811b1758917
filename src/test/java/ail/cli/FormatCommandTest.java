package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatCommandTest {
  private static final String MESSY = "fn main(){\n\tprint(\"a\nb\");}";
  private static final String TIDY = "fn main() {\n    print(\"a\nb\");\n}\n";
  private static final String TREE = "; One.\n(module m   (const A (type (con Int)) (body 1)))";

  private final InProcess ail = InProcess.yielding("");
  private final Path folder;

  FormatCommandTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling("."));
    return Files.writeString(file, text);
  }

  @Test
  void aFolderIsFormattedApartFromHiddenFoldersAndOtherFiles() throws IOException {
    Path deep = write("a b/é/main.ail", MESSY);
    Path hidden = write(".cache/main.ail", MESSY);
    Path other = write("notes.txt", MESSY);

    assertThat(ail.run("fmt", folder.toString())).isEqualTo(Outcome.success(""));
    assertThat(deep).hasContent(TIDY);
    assertThat(hidden).hasContent(MESSY);
    assertThat(other).hasContent(MESSY);
  }

  @Test
  void checkNamesEachUnformattedFileOnceAndWritesNothing() throws IOException {
    Path messy = write("a.ail", MESSY);
    Path tidy = write("b.ail", TIDY);
    Files.createSymbolicLink(folder.resolve("c.ail"), messy);
    Files.createSymbolicLink(folder.resolve("loop"), folder);

    assertThat(ail.run("fmt", "--check", folder.toString(), messy.toString()))
        .isEqualTo(new Outcome(1, messy + "\n", ""));
    assertThat(Files.readString(messy)).isEqualTo(MESSY);
    assertThat(ail.run("fmt", "--check", tidy.toString())).isEqualTo(Outcome.success(""));
  }

  @Test
  void aFileThatDoesNotParseIsLeftAndTheOthersAreFormatted() throws IOException {
    Path broken = write("a.ail", "fn  main( {}");
    Path messy = write("b.ail", MESSY);

    Outcome outcome = ail.run("fmt", folder.toString());

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.stderr()).startsWith(broken + ":1:11: error[syntax]");
    assertThat(broken).hasContent("fn  main( {}");
    assertThat(messy).hasContent(TIDY);
  }

  @Test
  void aMissingFileDoesNotStopTheOthers() throws IOException {
    Path messy = write("b.ail", MESSY);

    Outcome outcome = ail.run("fmt", folder.resolve("a.ail").toString(), messy.toString());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.stderr()).contains("cannot read").contains("a.ail");
    assertThat(messy).hasContent(TIDY);
  }

  @Test
  void aFormattedFileIsNotWritten() throws IOException {
    Path tidy = Files.setLastModifiedTime(write("a.ail", TIDY), FileTime.fromMillis(0));

    assertThat(ail.run("fmt", tidy.toString())).isEqualTo(Outcome.success(""));
    assertThat(Files.getLastModifiedTime(tidy)).isEqualTo(FileTime.fromMillis(0));
  }

  @Test
  void linksAndPermissionsStay() throws IOException {
    Path target = write("real/a.ail", MESSY);
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwxrw----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.ail"), target);

    assertThat(ail.run("fmt", link.toString())).isEqualTo(Outcome.success(""));
    assertThat(link).isSymbolicLink();
    assertThat(target).hasContent(TIDY);
    assertThat(Files.getPosixFilePermissions(target))
        .isEqualTo(PosixFilePermissions.fromString("rwxrw----"));
    assertThat(folder.resolve("real").toFile().list()).containsExactly("a.ail");
  }

  @Test
  void aReadOnlyFileIsRefusedAndTheOthersAreFormatted() throws IOException {
    Path locked = write("a.ail", MESSY);
    Path messy = write("b.ail", MESSY);
    Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r--r--r--"));

    // Root may write any file, unless it gives that right up.
    String script =
        """
        if [ -w ../a.ail ]; then set -- setpriv --bounding-set=-dac_override; fi
        "$@" test ! -w ../a.ail || exit 77
        "$@" "$AIL" fmt ../a.ail ../b.ail
        """;
    Outcome outcome = Shell.run(folder, script);
    assumeTrue(outcome.status() != 77, "no file is read-only to this user");

    assertThat(outcome)
        .isEqualTo(new Outcome(2, "", "ail: cannot write `../a.ail`: it is read-only\n"));
    assertThat(locked).hasContent(MESSY);
    assertThat(messy).hasContent(TIDY);
  }

  @Test
  void linesEndAsTheFirstDidAndAByteOrderMarkGoes() throws IOException {
    Path file = write("a.ail", "\uFEFF" + MESSY.replaceFirst("\n", "\r\n"));

    assertThat(ail.run("fmt", file.toString())).isEqualTo(Outcome.success(""));
    assertThat(Files.readString(file)).isEqualTo(TIDY.replace("\n", "\r\n"));
    assertThat(ail.run("fmt", "--check", file.toString())).isEqualTo(Outcome.success(""));
  }

  @Test
  void aDashFormatsStandardInput() {
    ail.stdin = MESSY.getBytes(UTF_8);
    assertThat(ail.run("fmt", "-")).isEqualTo(Outcome.success(TIDY));
    assertThat(ail.run("fmt", "--check", "-")).isEqualTo(new Outcome(1, "<stdin>\n", ""));

    ail.stdin = TIDY.getBytes(UTF_8);
    assertThat(ail.run("fmt", "-")).isEqualTo(Outcome.success(TIDY));

    ail.stdin = "fn".getBytes(UTF_8);
    Outcome refused = ail.run("fmt", "-");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.stdout()).isEmpty();
  }

  @Test
  void theTreeNotationChangesOnlyOnRequest() throws IOException {
    Path file = write("a.ail", TREE);

    assertThat(ail.run("fmt", file.toString())).isEqualTo(Outcome.success(""));
    assertThat(Files.readString(file)).isEqualTo(TREE);
    assertThat(ail.run("fmt", "--to", "text", file.toString())).isEqualTo(Outcome.success(""));
    assertThat(file).hasContent("// One.\n\npub const A: Int = 1;\n");
  }
}
