package ail.suite;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Compiler;
import ail.format.Formats;
import ail.format.Promises;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the formatter over the repository's own Ail. */
class FormattedSourcesTest {
  private static final List<String> FOLDERS = List.of("src", "examples", "test-suite");

  private static List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String folder : FOLDERS) {
      try (Stream<Path> paths = Files.walk(Path.of(folder))) {
        paths.filter(path -> path.toString().endsWith(".ail")).sorted().forEach(sources::add);
      }
    }
    return sources;
  }

  /** A file that does not parse has no format, and must be a test of that error. */
  @Test
  void everyFileIsFormatted() throws IOException {
    List<Path> unformatted = new ArrayList<>();
    for (Path source : sources()) {
      String text = Files.readString(source);
      Optional<String> formatted = Formats.attempt(text);
      if (formatted.isEmpty()) {
        assertThat(Directive.allIn(TestText.of(text)))
            .as("%s", source)
            .anyMatch(Directive::isError);
      } else if (!formatted.get().equals(text)) {
        unformatted.add(source);
      }
    }

    assertThat(unformatted).as("the files to run `ail fmt` on").isEmpty();
  }

  @Test
  void theExamplesInTheDocumentationSurviveFormatting() throws IOException {
    for (Page page : Page.all()) {
      for (Page.Block block : page.blocks()) {
        boolean isText = block.language().equals("ail") && !TestText.of(block.text()).isTree();
        if (isText && Formats.attempt(block.text()).isPresent()) {
          assertThat(Promises.needlesslyLongLines(Promises.check(block.text()))).isEmpty();
        }
      }
    }
  }

  @Test
  void theProgramsInTheTreeNotationPassAsText(@TempDir Path folder)
      throws IOException, EnvironmentFault {
    ProgramCheck.Plan plan =
        new ProgramCheck.Plan(
            Compiler::compile, List.of(Build.GCC), /* bless= */ false, SuiteTest.FAILURE_FOLDER);
    List<Path> programs = Programs.matching(List.of());
    int converted = 0;
    for (Path source : sources()) {
      String tree = Files.readString(source);
      if (TestText.of(tree).isTree() && Formats.attempt(tree).isPresent()) {
        Path text = Files.writeString(folder.resolve(source.getFileName()), Formats.toText(tree));
        if (programs.contains(source)) {
          ProgramCheck.verify(text, plan);
        }
        converted++;
      }
    }

    assertThat(converted).isPositive();
  }
}
