package ail.c;

import ail.mir.Stmt;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/** Finds the ways by which control can leave each statement. */
final class WaysOut {
  private final IdentityHashMap<Stmt, Set<Way>> known = new IdentityHashMap<>();

  Set<Way> of(Stmt statement) {
    if (statement instanceof Stmt.Simple) {
      return Set.of(Way.ONWARDS);
    }
    Set<Way> ways = known.get(statement);
    if (ways == null) {
      ways = find(statement);
      known.put(statement, ways);
    }
    return ways;
  }

  private Set<Way> find(Stmt statement) {
    Set<Way> ways = new HashSet<>();
    switch (statement) {
      case Stmt.Break jump -> ways.add(Way.leaving(jump.label()));
      case Stmt.Continue jump -> ways.add(Way.repeating(jump.label()));
      case Stmt.Return ignored -> ways.add(Way.RETURN);
      case Stmt.Branch branch -> branch.arms().forEach(arm -> ways.addAll(of(arm.body())));
      case Stmt.Block block -> {
        ways.add(Way.ONWARDS);
        for (Stmt inner : block.statements()) {
          if (ways.remove(Way.ONWARDS)) {
            ways.addAll(of(inner));
          }
        }
      }
      case Stmt.Loop loop -> {
        ways.addAll(of(loop.body()));
        ways.removeAll(Set.of(Way.ONWARDS, Way.repeating(loop.label())));
        if (ways.remove(Way.leaving(loop.label())) || loop.condition().isPresent()) {
          ways.add(Way.ONWARDS);
        }
      }
      default -> {}
    }
    return ways;
  }

  boolean goesOn(Stmt statement) {
    return of(statement).contains(Way.ONWARDS);
  }
}
