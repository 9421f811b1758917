package ail.c.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import ail.suite.Executable;
import ail.suite.Executable.Cc;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuntimeLibraryTest {
  private static final String PROGRAM =
      """
      static void ail_panic_handler(ail_bytes cause, ail_bytes file, uint32_t line) {
          (void)cause;
          (void)file;
          (void)line;
      }
      int main(void) { return ail_finish(7); }
      """;

  @Test
  void noFileDefinesANameTwice() throws IOException {
    for (String file : files()) {
      assertThat(namesIn(file)).as(file).isNotEmpty().doesNotHaveDuplicates();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "GCC, program trap-info=full, -DAIL_BUILTINS=0",
    "CLANG, program trap-info=full panic-handler, -DAIL_MALLOC",
    "GCC, program trap-info=line panic-handler, -DAIL_HEAP_SIZE=4096",
    "CLANG, program trap-info=none, -DAIL_HEAP_SIZE=1000000",
    "GCC, library trap-info=none panic-handler, -DAIL_BUILTINS=1"
  })
  void allPiecesTogetherAreStrictC99(Cc cc, String settings, String macro)
      throws IOException, EnvironmentFault {
    RuntimeLibrary runtime = new RuntimeLibrary();
    for (String file : files()) {
      if (!(file.equals("pool.c") && settings.contains("library"))) {
        namesIn(file).forEach(runtime::use);
      }
    }
    String c = RuntimeSource.of(runtime, Set.of(settings.split(" ", -1))) + PROGRAM;
    try (Executable program = Executable.build(cc, c, macro, "-Wno-unused")) {
      assertThat(program.run(List.of()).status()).isEqualTo(7);
    }
  }

  private static List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("crt"))) {
      return files.filter(Files::isRegularFile).map(it -> it.getFileName().toString()).toList();
    }
  }

  private static List<String> namesIn(String file) {
    return RuntimeFile.read(file).pieces().stream().flatMap(it -> it.names().stream()).toList();
  }
}
