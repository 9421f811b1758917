package ail.eval;

import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.types.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The arms that one call is in: their binders, first as views and then as owners. */
final class Matches {
  private record Kept(Value.Slot slot, Type type) {}

  private final Machine machine;
  private final Memory memory;
  private final Evaluator values;
  private final Places places;

  /** For each binder that only shows a part, what makes it independent of its scrutinee. */
  private final Map<Local, Runnable> views = new HashMap<>();

  /** The wholes of the arms that are not yet unpacked. */
  private final BitSet packed = new BitSet();

  /** The shared cells that each arm holds on to, by its whole. */
  private final Map<Local, List<Kept>> kept = new HashMap<>();

  Matches(Machine machine, Evaluator values) {
    this.machine = machine;
    this.memory = machine.memory;
    this.values = values;
    this.places = values.places;
  }

  void view(Stmt.View view) {
    packed.set(view.whole().id());
    for (Stmt.Part binder : view.binders()) {
      views.put(binder.local(), places.view(binder.local(), binder.source()));
    }
  }

  /** Ends a local's part in its arm. True if it was only a view, and so has nothing to destroy. */
  boolean end(Local local) {
    List<Kept> cells = kept.isEmpty() ? null : kept.remove(local);
    if (cells != null) {
      cells.forEach(cell -> machine.lifetimes.destroy(cell.slot(), cell.type()));
    }
    return !views.isEmpty() && stopViewing(local);
  }

  private boolean stopViewing(Local local) {
    Runnable release = views.remove(local);
    if (release != null) {
      release.run();
    }
    return release != null;
  }

  void unpack(Stmt.Unpack unpack) {
    if (!packed.get(unpack.whole().id())) {
      return;
    }
    packed.clear(unpack.whole().id());
    for (Stmt.Simple step : unpack.steps()) {
      if (step instanceof Stmt.Open open) {
        open.parts().forEach(part -> stopViewing(part.local()));
      } else {
        stopViewing(((Stmt.Assign) step).target().root());
      }
    }
    for (Stmt.Simple step : unpack.steps()) {
      if (step instanceof Stmt.Open open) {
        keepIfBorrowed(open.place(), unpack);
        open(open);
      } else {
        // A borrow of the binder outlasts its change from a view to an owner.
        Stmt.Assign whole = (Stmt.Assign) step;
        Memory.write(places.of(whole.target().root()), values.of(whole.value()));
      }
    }
  }

  /** A borrow of a part keeps its cell alive until the arm ends. */
  private void keepIfBorrowed(Place place, Stmt.Unpack unpack) {
    if (!unpack.borrowed().isEmpty() && machine.program.counted().contains(place.type())) {
      Value.Slot holder =
          memory.box(machine.lifetimes.share((Value.Store) places.read(place)), false);
      kept.computeIfAbsent(unpack.whole(), unused -> new ArrayList<>())
          .add(new Kept(holder, place.type()));
    }
  }

  void open(Stmt.Open open) {
    Value.Slot place = places.toChange(open.place());
    machine.lifetimes.unshare(place, open.place().type());
    for (Stmt.Part part : open.parts()) {
      Memory.write(places.of(part.local()), memory.copy(places.read(part.source())));
    }
    if (Memory.read(place) instanceof Value.Store cell && cell.onHeap) {
      memory.free(cell);
    }
    Memory.write(place, null);
  }
}
