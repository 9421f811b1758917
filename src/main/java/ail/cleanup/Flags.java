package ail.cleanup;

import ail.mir.Flag;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.TypeFacts;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses the places that get a live flag. This is all that the two modes differ in. */
final class Flags {
  private final MovePaths paths;
  private final TypeFacts facts;
  private final boolean everyOwner;
  private final Set<Local> destroyed = new HashSet<>();
  private final BitSet promoted = new BitSet();

  Flags(Liveness liveness, TypeFacts facts, boolean everyOwner) {
    this.paths = liveness.paths();
    this.facts = facts;
    this.everyOwner = everyOwner;
    liveness.function().body().forEach(statement -> promoteFor(statement, liveness));
  }

  private void promoteFor(Stmt statement, Liveness liveness) {
    liveness.dropOf(statement).ifPresent(this::promoteFor);
    if (statement instanceof Stmt.Block block) {
      liveness.dropsAtEnd(block).forEach(this::promoteFor);
    } else if (statement instanceof Stmt.Unpack unpack) {
      paths
          .of(unpack.whole())
          .filter(liveness.at(unpack)::dependsOnPath)
          .ifPresent(path -> promoted.set(path.id()));
    }
  }

  /** A flag is declared at the top of its block and kept from there, so all branches share it. */
  private void promoteFor(PendingDrop drop) {
    for (MovePaths.Path path : within(drop.place())) {
      if (drop.status().mayBeLive(path)) {
        destroyed.add(path.place().root());
      }
      if (drop.status().dependsOnPath(path) && facts.needsDrop(path.place().type())) {
        promoted.set(path.id());
      }
    }
  }

  private List<MovePaths.Path> within(Place place) {
    return paths.exact(place).map(paths::within).orElse(List.of());
  }

  /** A temporary that every path passes on is only part of an expression, and is no owner. */
  boolean guardsEveryDrop(MovePaths.Path path) {
    Local root = path.place().root();
    return everyOwner && (root.kind() != Local.Kind.TEMPORARY || destroyed.contains(root));
  }

  boolean has(MovePaths.Path path) {
    return promoted.get(path.id())
        || (guardsEveryDrop(path) && facts.needsDrop(path.place().type()));
  }

  /** The flags of a place and of the parts of it that are moved on their own. */
  List<Flag> of(Place place) {
    return within(place).stream().filter(this::has).map(path -> new Flag(path.place())).toList();
  }

  List<Stmt.Simple> set(Place place, boolean live, Span span) {
    return of(place).stream().<Stmt.Simple>map(flag -> new Stmt.SetFlag(flag, live, span)).toList();
  }
}
