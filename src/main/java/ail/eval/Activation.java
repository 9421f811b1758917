package ail.eval;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import java.util.ArrayList;
import java.util.List;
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

  private final Matches matches;
  private final List<Stmt.Block> openBlocks = new ArrayList<>();

  /** The arguments of a tail call to this function, which is made once its locals have ended. */
  private @Nullable List<Value> again;

  Activation(Machine machine, Function function) {
    this.machine = machine;
    this.memory = machine.memory;
    this.function = function;
    this.values = new Evaluator(machine, function);
    this.places = values.places;
    this.matches = new Matches(machine, values);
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
    if (!matches.end(local)) {
      machine.lifetimes.destroy(places.of(local), local.type());
    }
    places.end(local);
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
      case Stmt.View view -> matches.view(view);
      case Stmt.Unpack unpack -> matches.unpack(unpack);
      case Stmt.Open open -> matches.open(open);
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
}
