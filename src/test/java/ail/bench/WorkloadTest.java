package ail.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkloadTest {
  @Test
  void readsALineWithInput() {
    Workload workload = Workload.parse("other shapes | lines  echo < rows 3 | a | b");
    assertThat(workload.group()).isEqualTo(Group.OTHER_SHAPES);
    assertThat(workload.run()).isEqualTo(new Invocation("lines", List.of("echo")));
    assertThat(workload.input()).contains(new Invocation("rows", List.of("3")));
    assertThat(workload.lastLine()).isEqualTo("a | b");
  }

  @Test
  void refusesABadLine() {
    assertThatThrownBy(() -> Workload.parse("heap | deriv 3")).hasMessageContaining("last line");
    assertThatThrownBy(() -> Workload.parse("heaps | deriv 3 | 1")).hasMessageContaining("heaps");
  }

  @Test
  void everyWorkloadHasAPeer() throws IOException {
    Builds builds = new Builds(Workload.FOLDER, Workload.FOLDER);
    assertThat(Workload.all())
        .isNotEmpty()
        .allSatisfy(
            workload ->
                assertThat(Language.values())
                    .filteredOn(Language::isPeer)
                    .anyMatch(peer -> builds.hasSource(workload.run().program(), peer)));
  }
}
