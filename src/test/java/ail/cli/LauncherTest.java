package ail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
  private static final Outcome VERSION = Outcome.success("ail " + Version.number() + "\n");

  @TempDir Path folder;

  @Test
  void theVersionComesFromTheBuild() {
    assertThat(Version.number()).matches("\\d+\\.\\d+\\.\\d+.*");
  }

  @Test
  void worksThroughAChainOfLinks() throws IOException {
    String script =
        """
        mkdir 'a b' bin
        ln -s "$AIL" 'a b/first'
        ln -s '../a b/first' bin/ail
        PATH=bin:$PATH ail --version && rm 'a b/first' bin/ail
        """;
    assertThat(Shell.run(folder, script)).isEqualTo(VERSION);
  }

  @Test
  void worksWhenMovedToAnAccentedFolderWithoutItsJdkOrArchive() throws IOException {
    String script =
        """
        mkdir -p 'é è/bin' 'é è/lib/ail'
        cp "$AIL" 'é è/bin'
        cp "${AIL%/*}/../lib/ail/ail.jar" "${AIL%/*}/../lib/ail/find-jdk" 'é è/lib/ail'
        echo gone > 'é è/lib/ail/jdk-home'
        echo stale > 'é è/lib/ail/ail.jsa'
        LC_ALL=POSIX 'é è/bin/ail' --version
        """;
    assertThat(Shell.run(folder, script)).isEqualTo(VERSION);
  }

  @Test
  void findsAccentedPathsInThePlainLocale() throws IOException {
    assertThat(Shell.run(folder, "mkdir 'é è'; LANG=C LC_ALL=C \"$AIL\" check 'é è'"))
        .isEqualTo(Outcome.fault("cannot read `é è`: it is a folder"));
  }

  @Test
  void aCopyOfTheLauncherSaysWhatIsWrong() throws IOException {
    Outcome outcome = Shell.run(folder, "cp \"$AIL\" ail; ./ail --version");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.stderr()).contains("link to the launcher").hasLineCount(1);
  }

  /** The launcher's jar has been through {@code src/packaging}, and these classes have not. */
  @ParameterizedTest
  @ValueSource(strings = {"interpreter", "json", "tree_capture", "word_frequency"})
  void theJarWritesTheSameCAsThePlainClasses(String example) throws IOException {
    Path file = Path.of("examples", example + ".ail").toAbsolutePath();
    Files.copy(file, folder.resolve(file.getFileName()));
    Outcome plain = new InProcess(Compiler::compile).run("emit", file.toString());
    assertThat(plain.status()).isZero();
    assertThat(Shell.run(folder, "\"$AIL\" emit ../" + file.getFileName())).isEqualTo(plain);
  }

  @Test
  void aFailedWriteToStdoutIsNotSilent() throws IOException {
    Outcome outcome = Shell.run(folder, "touch file; \"$AIL\" --help 1< file");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.stderr()).startsWith("ail: cannot write to standard output").hasLineCount(1);
  }
}
