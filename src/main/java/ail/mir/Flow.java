package ail.mir;

import static java.util.Objects.requireNonNull;

import ail.types.Term;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Carries a state forwards along every path through a function, until loops add nothing to it. The
 * jumps that leave a block for one target are merged before the block ends, so the work is linear.
 * A state of null means that nothing gets there.
 *
 * @param <S> a mutable state
 */
public abstract class Flow<S> {
  private record Target(Class<?> jump, Optional<Term.Label> loop) {}

  private static final Target FUNCTION_END = new Target(Stmt.Return.class, Optional.empty());

  private final IdentityHashMap<Stmt.Loop, S> loopHeads = new IdentityHashMap<>();
  private Map<Target, S> jumps = new LinkedHashMap<>();

  protected abstract S copy(S state);

  /** Widens a state to cover another too, and says whether it grew. */
  protected abstract boolean merge(S into, S other);

  protected abstract void step(Stmt.Simple statement, S state);

  /** Evaluates the test of an arm or the condition of a loop. */
  protected abstract void test(Expr test, S state);

  protected abstract void enter(Stmt.Block block, S state);

  /** Ends a block, for one of the ways out of it. */
  protected abstract void leave(Stmt.Block block, S state);

  /** Sees a block that runs to its end, before it is left that way. */
  protected void reachEnd(Stmt.Block block, S state) {}

  /** Follows the last of the ways out of a block. */
  protected void close(Stmt.Block block) {}

  /** Sees each jump before it is taken. */
  protected void jump(Stmt.Jump jump, S state) {}

  /** Follows one arm, and gives the state in which it reaches the join. */
  protected @Nullable S arm(Stmt.Branch branch, Stmt.Arm arm, S state) {
    return block(arm.body(), state);
  }

  /** The state in which the function returns. */
  protected final @Nullable S run(Function function, S start) {
    return join(block(function.body(), start), jumps.remove(FUNCTION_END));
  }

  private @Nullable S join(@Nullable S state, @Nullable S other) {
    if (state != null && other != null) {
      merge(state, other);
    }
    return state == null ? other : state;
  }

  private @Nullable S block(Stmt.Block block, S start) {
    Map<Target, S> outer = jumps;
    jumps = new LinkedHashMap<>();
    enter(block, start);
    S state = start;
    for (Stmt statement : block.statements()) {
      state = state == null ? null : statement(statement, state);
    }
    Map<Target, S> leaving = jumps;
    jumps = outer;
    if (!leaving.isEmpty()) {
      leaving.forEach(
          (target, jumper) -> {
            leave(block, jumper);
            jumpTo(target, jumper);
          });
    }
    if (state != null) {
      reachEnd(block, state);
      leave(block, state);
    }
    close(block);
    return state;
  }

  private void jumpTo(Target target, S state) {
    S waiting = jumps.putIfAbsent(target, state);
    if (waiting != null) {
      merge(waiting, state);
    }
  }

  private @Nullable S statement(Stmt statement, S state) {
    return switch (statement) {
      case Stmt.Simple simple -> {
        step(simple, state);
        yield state;
      }
      case Stmt.Block block -> block(block, state);
      case Stmt.Branch branch -> branch(branch, state);
      case Stmt.Loop loop -> loop(loop, state);
      case Stmt.Jump jump -> {
        jump(jump, state);
        targetOf(jump).ifPresent(target -> jumpTo(target, state));
        yield null;
      }
    };
  }

  private static Optional<Target> targetOf(Stmt.Jump jump) {
    return switch (jump) {
      case Stmt.Break it -> Optional.of(new Target(Stmt.Break.class, Optional.of(it.label())));
      case Stmt.Continue it ->
          Optional.of(new Target(Stmt.Continue.class, Optional.of(it.label())));
      case Stmt.Return ignored -> Optional.of(FUNCTION_END);
      case Stmt.Unreachable ignored -> Optional.empty();
      case Stmt.Repeat ignored -> Optional.empty();
    };
  }

  private @Nullable S branch(Stmt.Branch branch, S state) {
    S joined = null;
    for (Stmt.Arm arm : branch.arms()) {
      arm.test().ifPresent(test -> test(test, state));
      joined = join(joined, arm(branch, arm, arm.test().isPresent() ? copy(state) : state));
    }
    return joined;
  }

  private @Nullable S loop(Stmt.Loop loop, S entry) {
    // An inner loop starts from what it learnt in the last pass of the outer one.
    S head = requireNonNull(join(loopHeads.get(loop), entry));
    loopHeads.put(loop, head);
    Optional<Term.Label> label = Optional.of(loop.label());
    while (true) {
      S state = copy(head);
      S finished = null;
      if (loop.condition().isPresent()) {
        test(loop.condition().get(), state);
        finished = copy(state);
      }
      S again =
          join(block(loop.body(), state), jumps.remove(new Target(Stmt.Continue.class, label)));
      finished = join(finished, jumps.remove(new Target(Stmt.Break.class, label)));
      if (again == null) {
        return finished;
      }
      loop.step().forEach(assign -> step(assign, again));
      if (!merge(head, again)) {
        return finished;
      }
    }
  }
}
