package ail.fuzz;

import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Makes a failing source smaller, while it fails in the same way. */
final class Shrinker {
  private Shrinker() {}

  static Specimen shrink(Specimen failing, Way way, Failure failure, Duration allowed)
      throws IOException, EnvironmentFault {
    Instant deadline = Instant.now().plus(allowed);
    Specimen best = failing;
    List<Specimen> cuts = best.smaller().toList();
    // After a cut that works the search goes on from there, since the earlier ones just failed.
    int position = 0;
    int failedInARow = 0;
    while (failedInARow < cuts.size() && Instant.now().isBefore(deadline)) {
      position %= cuts.size();
      Specimen cut = cuts.get(position);
      if (cut.text().length() < best.text().length() && failsAlike(cut, way, failure)) {
        boolean halved = cut.text().length() < best.text().length() * 3 / 4;
        best = cut;
        cuts = best.smaller().toList();
        position = halved ? 0 : position;
        failedInARow = 0;
      } else {
        position++;
        failedInARow++;
      }
    }
    return best;
  }

  private static boolean failsAlike(Specimen cut, Way way, Failure failure)
      throws IOException, EnvironmentFault {
    return Trial.of(cut, way).failure().filter(it -> it.kind().equals(failure.kind())).isPresent();
  }
}
