package ail.driver;

import ail.c.CSettings;
import ail.effects.Restrictions;
import ail.source.Platform;
import java.nio.file.Path;
import java.util.List;

/**
 * What a compilation is asked for.
 *
 * @param searchPath the {@code -I} folders
 * @param flagEveryOwner {@code --live-flags=all} rather than {@code needed}
 */
public record Options(
    Path root,
    List<Path> searchPath,
    Platform platform,
    Restrictions restrictions,
    boolean flagEveryOwner,
    CSettings settings,
    Goal goal) {

  /** What the root file is compiled as. */
  public enum Goal {
    PROGRAM,
    /** A module that needs no {@code main}, and whose C holds what it exports. */
    LIBRARY,
    /** A program that runs its {@code test} blocks. */
    TESTS
  }

  /** The platform, with what these options themselves set for {@code #[cfg]}. */
  public Platform configured() {
    Platform tested = goal == Goal.TESTS ? platform.with("test") : platform;
    Platform small = restrictions.noHeap() ? tested.with("no_heap") : tested;
    return restrictions.noRecursion() ? small.with("no_recursion") : small;
  }

  public Options with(Path otherRoot, Platform otherPlatform, Goal otherGoal) {
    return new Options(
        otherRoot, searchPath, otherPlatform, restrictions, flagEveryOwner, settings, otherGoal);
  }
}
