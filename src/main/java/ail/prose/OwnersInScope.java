package ail.prose;

import static java.util.Objects.requireNonNull;

import ail.mir.Local;
import ail.mir.Stmt;
import ail.types.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The owners in scope during a walk through a function, to tell which of them a jump leaves. */
public final class OwnersInScope {
  private final List<Local> owners = new ArrayList<>();
  private final Map<Term.Label, Integer> outsideLoops = new HashMap<>();

  /** Walks a block that declares these owners. */
  public void within(List<Local> declared, Runnable walk) {
    int outside = owners.size();
    owners.addAll(declared);
    walk.run();
    owners.subList(outside, owners.size()).clear();
  }

  public void enter(Stmt.Loop loop) {
    outsideLoops.put(loop.label(), owners.size());
  }

  /** Those whose scopes a jump leaves, the oldest first. */
  public List<Local> leftBy(Stmt.Jump jump) {
    int outside =
        switch (jump) {
          case Stmt.Break it -> requireNonNull(outsideLoops.get(it.label()));
          case Stmt.Continue it -> requireNonNull(outsideLoops.get(it.label()));
          default -> 0;
        };
    return List.copyOf(owners.subList(outside, owners.size()));
  }
}
