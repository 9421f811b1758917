package ail.opt.range;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.types.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Carries a state once through a function's statements. Null means that nothing gets there. */
final class Walker {
  /** A jump that has still to reach its target. */
  private record Pending(Stmt.Jump jump, State state) {}

  private final Frame frame;
  private final List<Pending> pending = new ArrayList<>();

  Walker(Frame frame) {
    this.frame = frame;
  }

  /** Walks a function for its verdicts alone. */
  void visit() {
    block(frame.function().body(), new State(new Store(), Facts.none()));
  }

  /** The state in which the function returns. */
  @Nullable State returning(State entry) {
    State end = block(frame.function().body(), entry);
    return Join.of(and(arrivals(0, Stmt.Return.class::isInstance), end));
  }

  private static List<State> and(List<State> states, @Nullable State another) {
    if (another != null) {
      states.add(another);
    }
    return states;
  }

  private List<State> arrivals(int first, Predicate<Stmt.Jump> wanted) {
    List<Pending> recent = pending.subList(first, pending.size());
    List<State> states = new ArrayList<>();
    recent.stream().filter(it -> wanted.test(it.jump())).forEach(it -> states.add(it.state()));
    recent.removeIf(it -> wanted.test(it.jump()));
    return states;
  }

  private @Nullable State block(Stmt.Block block, State entry) {
    int firstJump = pending.size();
    State state = entry;
    for (Stmt statement : block.statements()) {
      state = state == null ? null : statement(statement, state);
    }
    if (!block.cleanup().isEmpty()) {
      Writes cleanup = frame.writes();
      block.cleanup().forEach(cleanup::add);
      List<State> leaving = new ArrayList<>();
      pending.subList(firstJump, pending.size()).forEach(it -> leaving.add(it.state()));
      and(leaving, state).forEach(it -> it.store.forget(cleanup::touch));
    }
    if (state != null && !block.locals().isEmpty()) {
      Set<Local> ended = new HashSet<>(block.locals());
      ended.remove(frame.function().result());
      state.store.forget(path -> ended.contains(path.root()));
    }
    return state;
  }

  private @Nullable State statement(Stmt statement, State state) {
    return switch (statement) {
      case Stmt.Simple simple -> {
        simple(simple, state);
        yield state;
      }
      case Stmt.Block block -> block(block, state);
      case Stmt.Branch branch -> branch(branch, state);
      case Stmt.Loop loop -> loop(loop, state);
      // These lead nowhere, or to the start of the function, where nothing is taken as known.
      case Stmt.Unreachable ignored -> null;
      case Stmt.Repeat repeat -> {
        new Values(frame, state).all(repeat.operands());
        yield null;
      }
      case Stmt.Jump jump -> {
        pending.add(new Pending(jump, state));
        yield null;
      }
    };
  }

  private void simple(Stmt.Simple statement, State state) {
    switch (statement) {
      case Stmt.Assign assign -> assign(assign.target(), assign.value(), state);
      case Stmt.TailCall call -> assign(frame.function().result().place(), call.value(), state);
      case Stmt.Eval eval -> new Values(frame, state).of(eval.value());
      case Stmt.Pin pin -> new Values(frame, state).places.locate(pin.place());
      case Stmt.SetFlag ignored -> {}
      default -> state.store.forget(frame.writes().add(statement)::touch);
    }
  }

  private void assign(Place target, Expr value, State state) {
    List<Expr> operands =
        target.operands().isEmpty()
            ? List.of(value)
            : List.of(value, Expr.shared(target, value.span()));
    Amount stored = new Values(frame, state).all(operands).getFirst();
    state.store.forget(frame.writes().addTarget(target)::touch);
    if (Widths.isMeasured(target.type())) {
      Path.of(target).ifPresent(path -> state.store.write(path, stored));
    }
  }

  /** Evaluates a test, leaves the state as it is if that fails, and gives the one if it holds. */
  private State split(Expr test, State state) {
    Amount answer = new Values(frame, state).of(test);
    State holds = state.copy();
    holds.assume(answer, true);
    state.assume(answer, false);
    return holds;
  }

  private @Nullable State branch(Stmt.Branch branch, State state) {
    List<State> ends = new ArrayList<>();
    for (Stmt.Arm arm : branch.arms()) {
      State entry = arm.test().map(test -> split(test, state)).orElse(state);
      and(ends, block(arm.body(), entry));
    }
    return Join.of(ends);
  }

  private @Nullable State loop(Stmt.Loop loop, State state) {
    int firstJump = pending.size();
    Term.Label label = loop.label();
    LoopHead head = new LoopHead(frame, loop, state);
    State entry = loop.condition().map(test -> split(test, state)).orElse(state);
    head.boundCounter(entry);
    State end = block(loop.body(), entry);
    List<State> repeats =
        arrivals(firstJump, jump -> jump instanceof Stmt.Continue it && it.label().equals(label));
    for (State again : and(repeats, end)) {
      loop.step().forEach(step -> simple(step, again));
      head.verify(again);
    }
    List<State> exits =
        arrivals(firstJump, jump -> jump instanceof Stmt.Break it && it.label().equals(label));
    if (loop.condition().isPresent()) {
      exits.addFirst(state);
    }
    return Join.of(exits);
  }
}
