package ail.prose;

import ail.mir.Expr;
import ail.mir.Flow;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.Place;
import ail.mir.Stmt;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Works out what may have become of each local at each way out of its scope. The C has one cleanup
 * for all the ways out of a scope, and this tells them apart. A state holds a set of the bits below
 * for each local.
 */
public final class Fates extends Flow<byte[]> {
  /**
   * Something of a local is left to destroy.
   *
   * @param isWhole whether no path has moved a part of it
   * @param isCertain whether that is so on every path
   */
  public record Remains(boolean isWhole, boolean isCertain) {}

  private static final byte UNMADE = 1;
  private static final byte WHOLE = 2;
  private static final byte PARTLY_MOVED = 4;
  private static final byte GONE = 8;

  private final IdentityHashMap<Stmt.Jump, byte[]> atJumps = new IdentityHashMap<>();

  private final IdentityHashMap<Stmt.Block, byte[]> atEnds = new IdentityHashMap<>();

  public Fates(Function function) {
    run(function, new byte[function.localCount()]);
  }

  /** Whether some path to a jump has moved or destroyed all of a local. */
  public boolean mayBeGoneAt(Stmt.Jump jump, Local local) {
    return (fateIn(atJumps.get(jump), local) & GONE) != 0;
  }

  public Optional<Remains> at(Stmt.Jump jump, Local local) {
    return remainsOf(fateIn(atJumps.get(jump), local));
  }

  /** What is left of a local on the paths that run to the end of a block. */
  public Optional<Remains> atEnd(Stmt.Block block, Local local) {
    return remainsOf(fateIn(atEnds.get(block), local));
  }

  private static int fateIn(byte @Nullable [] state, Local local) {
    return state == null ? UNMADE : state[local.id()];
  }

  private static Optional<Remains> remainsOf(int fate) {
    return (fate & (WHOLE | PARTLY_MOVED)) == 0
        ? Optional.empty()
        : Optional.of(new Remains((fate & PARTLY_MOVED) == 0, (fate & (UNMADE | GONE)) == 0));
  }

  @Override
  protected byte[] copy(byte[] state) {
    return state.clone();
  }

  @Override
  protected boolean merge(byte[] into, byte[] other) {
    boolean grew = false;
    for (int id = 0; id < into.length; id++) {
      grew |= (other[id] & ~into[id]) != 0;
      into[id] |= other[id];
    }
    return grew;
  }

  @Override
  protected void step(Stmt.Simple statement, byte[] state) {
    MovePaths.consumedBy(statement).forEach(place -> consume(place, state));
    switch (statement) {
      case Stmt.Assign assign when assign.target() instanceof Place.Var(Local local) ->
          state[local.id()] = WHOLE;
      case Stmt.Open open -> open.parts().forEach(part -> state[part.local().id()] = WHOLE);
      case Stmt.Destroy destroy -> consume(destroy.place(), state);
      case Stmt.IfFlag guard -> guarded(guard, state);
      default -> {}
    }
  }

  /** If its flag is clear, what a guard consumes is gone already; what it makes may be too. */
  private void guarded(Stmt.IfFlag guard, byte[] state) {
    for (Stmt.Simple statement : guard.body()) {
      step(statement, state);
      if (statement instanceof Stmt.Open open) {
        open.parts().forEach(part -> state[part.local().id()] |= GONE);
      } else if (statement instanceof Stmt.Assign assign) {
        state[assign.target().root().id()] |= GONE;
      }
    }
  }

  private static void consume(Place place, byte[] state) {
    int id = place.root().id();
    if (place instanceof Place.Var) {
      state[id] = GONE;
    } else if (place.isMovable() && (state[id] & WHOLE) != 0) {
      state[id] = (byte) ((state[id] & ~WHOLE) | PARTLY_MOVED);
    }
  }

  @Override
  protected void test(Expr test, byte[] state) {
    // A test moves nothing.
  }

  @Override
  protected void enter(Stmt.Block block, byte[] state) {
    for (Local local : block.locals()) {
      state[local.id()] = local.kind() == Local.Kind.PARAMETER ? WHOLE : UNMADE;
    }
  }

  @Override
  protected void leave(Stmt.Block block, byte[] state) {
    block.cleanup().forEach(statement -> step(statement, state));
  }

  @Override
  protected void jump(Stmt.Jump jump, byte[] state) {
    atJumps.put(jump, state.clone());
  }

  @Override
  protected void reachEnd(Stmt.Block block, byte[] state) {
    if (!block.cleanup().isEmpty()) {
      atEnds.put(block, state.clone());
    }
  }
}
