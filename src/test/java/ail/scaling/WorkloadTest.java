package ail.scaling;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.Sample;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadTest {
  @TempDir Path folder;

  @Test
  void eachIsAProgram() throws IOException {
    for (Workload workload : Workload.ALL) {
      assertThat(Sample.compile(workload.write(8, folder)).diagnostics())
          .as(workload.title())
          .isEmpty();
    }
  }
}
