package ail.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The first seeds of {@code make fuzz}. */
@Execution(ExecutionMode.CONCURRENT)
class FuzzSliceTest {
  private static Campaign clean(Kind kind, int seeds) throws IOException, EnvironmentFault {
    Campaign campaign = new Campaign(kind, new Corpus(), Duration.ofSeconds(20));
    for (int seed = 0; seed < seeds; seed++) {
      assertThat(campaign.attempt(seed)).isEmpty();
    }
    return campaign;
  }

  @Test
  void theCOfAGeneratedProgramDoesAsTheOracleDoes() throws IOException, EnvironmentFault {
    assertThat(clean(Kind.GENERATED, 8).reached(Trial.Stage.COMPARED)).isEqualTo(8);
  }

  @Test
  void whatIsAcceptedWithOtherMovesAndBorrowsRunsClean() throws IOException, EnvironmentFault {
    assertThat(clean(Kind.OWNERSHIP, 40).reached(Trial.Stage.COMPARED)).isBetween(4L, 36L);
  }

  @Test
  void aMutatedSourceGetsADiagnosticOrRunsClean() throws IOException, EnvironmentFault {
    assertThat(clean(Kind.TOKENS, 200).reached(Trial.Stage.ACCEPTED)).isBetween(10L, 100L);
  }
}
