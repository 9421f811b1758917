package ail.cli;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.cc.Readiness;
import ail.toolchain.target.Target;
import ail.toolchain.target.Targets;
import java.util.Optional;

/** What {@code ail targets} prints. */
final class TargetList {
  private static final String ROW = "%-12s%-11s%s\n";

  private TargetList() {}

  static void print(Host host) throws EnvironmentFault {
    for (String name : Targets.names()) {
      Target target = Targets.find(name);
      Optional<String> obstacle = Readiness.obstacle(target, host.environment());
      String state = obstacle.isEmpty() ? "ready" : "not ready";
      host.print(String.format(ROW, name, state, target.summary()));
      if (obstacle.isPresent()) {
        host.print(String.format(ROW, "", "", obstacle.get()));
      }
    }
  }
}
