package ail.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class PlantedFaultTest {
  @Test
  void eachFaultStillHasOnePlaceInTheSource() throws IOException {
    assertThat(PlantedFault.NO_VERIFIER.source())
        .containsOnlyOnce(PlantedFault.NO_VERIFIER.right());
    for (PlantedFault fault : PlantedFault.ALL) {
      assertThat(fault.source()).as(fault.effect()).containsOnlyOnce(fault.right());
    }
  }
}
