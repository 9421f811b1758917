package ail.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final List<Result> HEAP =
      List.of(
          new Result(
              Workload.parse("heap | wide 1 | x"),
              Map.of(
                  Language.AIL, new Usage(1, 10),
                  Language.RUST, new Usage(9, 20),
                  Language.NIM, new Usage(8, 40),
                  Language.LIMIT, new Usage(0.5, 5))),
          new Result(
              Workload.parse("heap | deep 2 | x"),
              Map.of(Language.AIL, new Usage(4, 30), Language.RUST, new Usage(3, 30))));

  @Test
  void comparesWithTheBestPeerAndJudgesEachTarget() {
    assertThat(new Report(Group.HEAP, HEAP).text())
        .isEqualTo(
            """
            | heap | Ail | Rust | Nim | limit.c | fastest peer / Ail | Ail / limit.c \
            | memory, Ail / leanest peer |
            |---|--:|--:|--:|--:|--:|--:|--:|
            | `wide 1` | 1.000 s, 10 MiB | 9.000 s, 20 MiB | 8.000 s, 40 MiB | 0.500 s, 5 MiB \
            | 8.00 | 2.00 missed | 0.50 met |
            | `deep 2` | 4.000 s, 30 MiB | 3.000 s, 30 MiB | - | - | 0.75 | - | 1.00 missed |
            | geometric mean |  |  |  |  | 2.45 met | 2.00 | 0.71 |
            | target for each |  |  |  |  |  | at most 1.10 | below 1.00 |
            | target for the mean |  |  |  |  | at least 2.00 |  |  |
            """);
  }

  @Test
  void drawsBarsToScaleAndNoEmptyPanel() {
    assertThat(Chart.of(HEAP))
        .containsSubsequence("Heap", "wide", "width='390.0'", "8.00", "deep", "width='36.6'")
        .doesNotContain("Kernels");
  }
}
