package ail.suite;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.cc.Readiness;
import ail.toolchain.target.Target;
import ail.toolchain.target.Targets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Lets a test that needs a cross compiler or an emulator be skipped where there is none. */
public final class Tools {
  private static final Map<String, Optional<String>> OBSTACLES = new ConcurrentHashMap<>();

  private Tools() {}

  public static void assumeReady(String targetName) throws EnvironmentFault {
    Target target = Targets.find(targetName);
    Optional<String> obstacle =
        OBSTACLES.computeIfAbsent(targetName, name -> Readiness.obstacle(target, System.getenv()));
    assumeTrue(obstacle.isEmpty(), obstacle::orElseThrow);
  }
}
