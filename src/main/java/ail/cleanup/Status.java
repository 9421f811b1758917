package ail.cleanup;

import ail.mir.IdMap;
import ail.mir.MovePaths;
import java.util.function.IntPredicate;

/**
 * For each followed place, whether some path leaves it live and whether some path leaves it dead.
 */
final class Status {
  private IdMap<Boolean> live = IdMap.empty(Boolean::logicalOr);
  private IdMap<Boolean> dead = live;

  Status copy() {
    Status copy = new Status();
    copy.live = live;
    copy.dead = dead;
    return copy;
  }

  boolean merge(Status other) {
    Status before = copy();
    live = live.joined(other.live);
    dead = dead.joined(other.dead);
    return !live.equals(before.live) || !dead.equals(before.dead);
  }

  /** Widens this to cover what another says of one path and those inside it. */
  void mergePath(Status other, MovePaths.Path path) {
    for (int id = path.id(); id < path.end(); id++) {
      live = other.live.getOrDefault(id, false) ? live.with(id, true) : live;
      dead = other.dead.getOrDefault(id, false) ? dead.with(id, true) : dead;
    }
  }

  void set(MovePaths.Path path, boolean isLive) {
    for (int id = path.id(); id < path.end(); id++) {
      live = isLive ? live.with(id, true) : live.without(id);
      dead = isLive ? dead.without(id) : dead.with(id, true);
    }
  }

  void forget(MovePaths.Path path) {
    for (int id = path.id(); id < path.end(); id++) {
      live = live.without(id);
      dead = dead.without(id);
    }
  }

  /** Visits the paths that may be live, newest first, while the visitor answers true. */
  boolean visitLive(IntPredicate visitor) {
    return live.visitFalling(visitor);
  }

  boolean mayBeLive(MovePaths.Path path) {
    return live.getOrDefault(path.id(), false);
  }

  boolean mayBeDead(MovePaths.Path path) {
    return dead.getOrDefault(path.id(), false);
  }

  boolean dependsOnPath(MovePaths.Path path) {
    return mayBeLive(path) && mayBeDead(path);
  }
}
