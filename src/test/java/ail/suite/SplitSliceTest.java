package ail.suite;

import static org.assertj.core.api.Assertions.assertThat;

import ail.toolchain.target.Targets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A little of the {@code split} lane of {@code make check-targets}, and on chips too. */
@Execution(ExecutionMode.CONCURRENT)
class SplitSliceTest {
  @ParameterizedTest
  @CsvSource({
    "host, imports/shared_between_modules.ail",
    "cortex-m3, imports/shared_between_modules.ail",
    "avr, imports/shared_between_modules.ail",
    "host, firmware/panic_handler.ail",
    "host, firmware/fixed_heap.ail",
    "cortex-m3, boards/trap_in_interrupt.ail"
  })
  void aSplitProgramDoesAsTheWholeOne(String target, String name, @TempDir Path folder)
      throws Exception {
    assertPasses(Lane.split(Targets.find(target)), name, folder);
  }

  @Test
  void aChipWithNoCLibraryFindsMemsetAfterLinkTimeOptimisation(@TempDir Path folder)
      throws Exception {
    Lane lane = Lane.split(Targets.find("cortex-m0"), "--cflags=-flto");
    assertPasses(lane, "imports/shared_between_modules.ail", folder);
  }

  private static void assertPasses(Lane lane, String name, Path folder) throws Exception {
    Tools.assumeReady(lane.target().name());
    TestFile file = TestFile.read(Path.of("test-suite", name));
    new TargetCheck(file, new TestProgram(file, new SharedCompiler()), lane, folder).run();
    assertThat(lane.row()).as("passed, failed and left out").matches("split +1 +0 +0");
  }
}
