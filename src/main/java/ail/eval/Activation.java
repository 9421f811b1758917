package ail.eval;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.types.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call: runs statements, and destroys whatever is still live when a block ends. */
final class Activation {
  /** About how many simple expressions take as long as a call. */
  private static final int CALL_STEPS = 10;

  private final Machine machine;
  private final Memory memory;
  private final Function function;
  private final Evaluator values;
  private final Places places;

  /** For each binder that only shows a part, what makes it independent of its scrutinee. */
  private final Map<Local, Runnable> views = new HashMap<>();

  /** The wholes of the arms that are not yet unpacked. */
  private final BitSet packed = new BitSet();

  private final List<Stmt.Block> openBlocks = new ArrayList<>();

  /** The arguments of a tail call to this function, which is made once its locals have ended. */
  private @Nullable List<Value> again;

  private record Kept(Value.Slot slot, Type type) {}

  /** The shared cells that each arm holds on to, by its whole. */
  private final Map<Local, List<Kept>> kept = new HashMap<>();

  Activation(Machine machine, Function function) {
    this.machine = machine;
    this.memory = machine.memory;
    this.function = function;
    this.values = new Evaluator(machine, function);
    this.places = values.places;
  }

  Value run(List<Value> arguments, Optional<Value.Slot> captures) {
    memory.hold(function.localCount());
    captures.ifPresent(tuple -> loadCaptures((Value.Store) Memory.read(tuple)));
    for (List<Value> given = arguments; given != null; given = again) {
      again = null;
      memory.spend(CALL_STEPS);
      for (int i = 0; i < given.size(); i++) {
        Memory.write(places.of(function.parameters().get(i)), given.get(i));
      }
      block(function.body());
    }
    memory.hold(-function.localCount());
    return Memory.read(places.of(function.result()));
  }

  private void loadCaptures(Value.Store tuple) {
    Function.Captures closure = function.closure().orElseThrow();
    for (int i = 0; i < closure.locals().size(); i++) {
      Local local = closure.locals().get(i);
      Value.Slot field = new Value.Slot(tuple, i);
      Memory.write(
          places.of(local),
          closure.isStored(local) ? Memory.borrow(field, local.type()) : Memory.read(field));
    }
  }

  /** Gives the jump that left the block, if one did. */
  private Stmt.@Nullable Jump block(Stmt.Block block) {
    Stmt.Jump jump = null;
    openBlocks.add(block);
    for (int i = 0; jump == null && i < block.statements().size(); i++) {
      jump = statement(block.statements().get(i));
    }
    for (int i = block.locals().size() - 1; i >= 0; i--) {
      end(block.locals().get(i));
    }
    openBlocks.removeLast();
    return jump;
  }

  private void end(Local local) {
    Value.Slot slot = places.of(local);
    List<Kept> cells = kept.remove(local);
    if (cells != null) {
      cells.forEach(cell -> machine.lifetimes.destroy(cell.slot(), cell.type()));
    }
    if (!stopViewing(local)) {
      machine.lifetimes.destroy(slot, local.type());
    }
    places.end(local);
  }

  private boolean stopViewing(Local local) {
    Runnable release = views.remove(local);
    if (release != null) {
      release.run();
    }
    return release != null;
  }

  private Stmt.@Nullable Jump statement(Stmt statement) {
    return switch (statement) {
      case Stmt.Simple simple -> {
        step(simple);
        yield null;
      }
      case Stmt.Block block -> block(block);
      case Stmt.Branch branch -> branch(branch);
      case Stmt.Loop loop -> loop(loop);
      case Stmt.Jump jump -> jump;
    };
  }

  private boolean holds(Optional<Expr> test) {
    return test.isEmpty() || ((Value.Bool) values.of(test.get())).value();
  }

  private Stmt.@Nullable Jump branch(Stmt.Branch branch) {
    int chosen = 0;
    while (!holds(branch.arms().get(chosen).test())) {
      chosen++;
    }
    return block(branch.arms().get(chosen).body());
  }

  private Stmt.@Nullable Jump loop(Stmt.Loop loop) {
    while (holds(loop.condition())) {
      memory.spend(1);
      Stmt.Jump jump = block(loop.body());
      if (jump instanceof Stmt.Break it && it.label().equals(loop.label())) {
        break;
      }
      if (jump != null && !(jump instanceof Stmt.Continue it && it.label().equals(loop.label()))) {
        return jump;
      }
      loop.step().forEach(this::step);
    }
    return null;
  }

  private void step(Stmt.Simple statement) {
    switch (statement) {
      case Stmt.Assign assign -> assign(assign);
      case Stmt.TailCall call -> tailCall(call);
      case Stmt.Eval eval -> values.of(eval.value());
      case Stmt.Drop drop ->
          machine.lifetimes.destroy(places.toChange(drop.place()), drop.place().type());
      case Stmt.Pin pin -> places.use(pin.place(), false);
      case Stmt.Unpin ignored -> {}
      case Stmt.Unshare it ->
          machine.lifetimes.unshare(places.toChange(it.place()), it.place().type());
      case Stmt.View view -> {
        packed.set(view.whole().id());
        for (Stmt.Part binder : view.binders()) {
          views.put(binder.local(), places.view(binder.local(), binder.source()));
        }
      }
      case Stmt.Unpack unpack -> unpack(unpack);
      case Stmt.Open open -> open(open);
      default -> throw new CompilerBug("cleanup has run before evaluation");
    }
  }

  private void tailCall(Stmt.TailCall tail) {
    if (!(tail.value() instanceof Expr.Call call)
        || !isItself(call)
        || !tail.borrowed().isEmpty()) {
      Memory.write(places.of(function.result()), values.of(tail.value()));
      return;
    }
    List<Value> arguments = values.arguments(call);
    if (openBlocks.stream().flatMap(it -> it.locals().stream()).anyMatch(this::mustWait)) {
      Memory.write(places.of(function.result()), machine.call(call.callee(), arguments));
    } else {
      again = arguments;
    }
  }

  private boolean isItself(Expr.Call call) {
    return !call.callee().def().isConstant() && FnKey.of(call.callee()).equals(function.key());
  }

  /** Whether it could be seen if a local were destroyed before a call and not after it. */
  private boolean mustWait(Local local) {
    return Memory.peek(places.of(local)) != null
        && !machine.program.facts().isMemoryOnly(local.type());
  }

  private void assign(Stmt.Assign assign) {
    Value value = values.of(assign.value());
    Value.Slot target = places.toChange(assign.target());
    if (assign.replaces()) {
      machine.lifetimes.destroy(target, assign.target().type());
    }
    Memory.write(target, value);
  }

  private void unpack(Stmt.Unpack unpack) {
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

  private void open(Stmt.Open open) {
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
