package ail.cleanup;

import ail.mir.Flag;
import ail.mir.MovePaths;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one place where a {@link PendingDrop} becomes statements. */
final class Drops {
  private final MovePaths paths;
  private final Flags flags;
  private final TypeFacts facts;

  Drops(MovePaths paths, Flags flags, TypeFacts facts) {
    this.paths = paths;
    this.flags = flags;
    this.facts = facts;
  }

  List<Stmt.Simple> lower(PendingDrop drop) {
    return lower(drop.place(), paths.exact(drop.place()), true, drop);
  }

  /** A place that is not followed is live whenever what holds it is. */
  private List<Stmt.Simple> lower(
      Place place, Optional<MovePaths.Path> followed, boolean possible, PendingDrop drop) {
    if (!facts.needsDrop(place.type())) {
      return List.of();
    }
    if (followed.isEmpty()) {
      return List.of(new Stmt.Destroy(place, possible, drop.span()));
    }
    MovePaths.Path path = followed.get();
    Status status = drop.status();
    boolean live = status.mayBeLive(path);
    if (!live && !(drop.endsScope() && flags.guardsEveryDrop(path))) {
      return List.of();
    }
    List<Stmt.Simple> body = new ArrayList<>();
    // Nothing is known at the end of a block that only a self call leaves, so each part is asked:
    // the flag of the whole stays set when the call's arguments have moved its fields.
    if (path.isSplit() && (!live || paths.within(path).stream().anyMatch(status::mayBeDead))) {
      List<Type> fields = place.type().fieldTypes(0);
      for (int i = fields.size() - 1; i >= 0; i--) {
        body.addAll(lower(new Place.Field(place, 0, i, fields.get(i)), path.field(i), live, drop));
      }
      if (!drop.endsScope() && flags.has(path)) {
        body.add(new Stmt.SetFlag(new Flag(path.place()), false, drop.span()));
      }
    } else {
      body.add(new Stmt.Destroy(place, live, drop.span()));
      body.addAll(drop.endsScope() ? List.of() : flags.set(place, false, drop.span()));
    }
    boolean guarded = flags.guardsEveryDrop(path) || status.dependsOnPath(path);
    return guarded ? List.of(new Stmt.IfFlag(new Flag(path.place()), body, drop.span())) : body;
  }
}
