package ail.mir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from small numbers, for the states of a {@link Flow}. It is a trie whose
 * versions share what they have in common, so a fork is free, and a join costs only as much as the
 * paths have changed.
 *
 * @param <V> an immutable value
 */
public final class IdMap<V> {
  private static final int BITS = 4;
  private static final int WIDTH = 1 << BITS;

  /** At level 0 the slots hold values, and above that nodes. No node is empty. */
  private static final class Node {
    final @Nullable Object[] slots;

    /**
     * The last node that was joined into this one. Many exits join one target, each much like the
     * last, and this keeps what they have in common from being joined again.
     */
    @Nullable Node covered;

    Node(@Nullable Object[] slots) {
      this.slots = slots;
    }

    /** Under the quick JIT, {@code clone} is a call into the JVM. */
    @Nullable Object[] copyOfSlots() {
      @Nullable Object[] copy = new Object[WIDTH];
      System.arraycopy(slots, 0, copy, 0, WIDTH);
      return copy;
    }
  }

  private final BinaryOperator<V> join;
  private final int level;
  private final @Nullable Node root;

  private IdMap(BinaryOperator<V> join, int level, @Nullable Node root) {
    this.join = join;
    this.level = level;
    this.root = root;
  }

  /** Makes a map whose values join with an operator, which must cover both of its operands. */
  public static <V> IdMap<V> empty(BinaryOperator<V> join) {
    return new IdMap<>(join, 0, null);
  }

  public boolean isEmpty() {
    return root == null;
  }

  public boolean has(int id) {
    return find(id) != null;
  }

  public V getOrDefault(int id, V absent) {
    Object found = find(id);
    return found == null ? absent : value(found);
  }

  private @Nullable Object find(int id) {
    Object found = id < 0 || !hasRoomFor(id) ? null : root;
    for (int at = level; at >= 0 && found != null; at--) {
      found = ((Node) found).slots[slotOf(id, at)];
    }
    return found;
  }

  public IdMap<V> with(int id, V value) {
    return hasRoomFor(id) ? rooted(put(root, level, id, value)) : taller().with(id, value);
  }

  public IdMap<V> without(int id) {
    return hasRoomFor(id) ? rooted(put(root, level, id, null)) : this;
  }

  /** A map that covers both. It is this very one if the other adds nothing. */
  public IdMap<V> joined(IdMap<V> other) {
    if (level > other.level) {
      return joined(other.taller());
    }
    if (level == other.level) {
      return rooted((Node) joined(root, other.root, level));
    }
    IdMap<V> taller = taller();
    IdMap<V> both = taller.joined(other);
    return both.equals(taller) ? this : both;
  }

  /** The keys, in rising order. */
  public List<Integer> ids() {
    List<Integer> ids = new ArrayList<>();
    visitFalling(ids::add);
    return ids.reversed();
  }

  /** Visits the keys from the highest down, while the visitor answers true. */
  public boolean visitFalling(IntPredicate visitor) {
    return root == null || visitFalling(root, level, 0, visitor);
  }

  private static boolean visitFalling(Node node, int level, int prefix, IntPredicate visitor) {
    for (int slot = WIDTH - 1; slot >= 0; slot--) {
      Object held = node.slots[slot];
      int id = prefix << BITS | slot;
      if (held != null
          && !(level == 0 ? visitor.test(id) : visitFalling((Node) held, level - 1, id, visitor))) {
        return false;
      }
    }
    return true;
  }

  private boolean hasRoomFor(int id) {
    return id >> (BITS * level) < WIDTH;
  }

  private static int slotOf(int id, int level) {
    return (id >> (BITS * level)) % WIDTH;
  }

  private IdMap<V> rooted(@Nullable Node other) {
    return Objects.equals(root, other) ? this : new IdMap<>(join, level, other);
  }

  private IdMap<V> taller() {
    return new IdMap<>(join, level + 1, replaced(null, 0, root));
  }

  private static @Nullable Node put(
      @Nullable Node node, int level, int id, @Nullable Object value) {
    int slot = slotOf(id, level);
    Object old = node == null ? null : node.slots[slot];
    Object fresh = level == 0 ? value : put((Node) old, level - 1, id, value);
    return isSame(old, fresh) ? node : replaced(node, slot, fresh);
  }

  private static @Nullable Node replaced(@Nullable Node node, int slot, @Nullable Object content) {
    @Nullable Object[] slots = node == null ? new Object[WIDTH] : node.copyOfSlots();
    slots[slot] = content;
    for (Object each : slots) {
      if (each != null) {
        return new Node(slots);
      }
    }
    return null;
  }

  private @Nullable Object joined(@Nullable Object mine, @Nullable Object theirs, int at) {
    if (mine == null || theirs == null || isSame(mine, theirs)) {
      return mine == null ? theirs : mine;
    }
    if (at < 0) {
      V both = join.apply(value(mine), value(theirs));
      return mine.equals(both) ? mine : both;
    }
    Node node = (Node) mine;
    Node other = (Node) theirs;
    if (!other.equals(node.covered)) {
      for (int slot = 0; slot < WIDTH; slot++) {
        Object both = joined(node.slots[slot], other.slots[slot], at - 1);
        if (!isSame(both, node.slots[slot])) {
          node = node.equals(mine) ? new Node(node.copyOfSlots()) : node;
          node.slots[slot] = both;
        }
      }
      node.covered = other;
    }
    return node;
  }

  @SuppressWarnings("ReferenceEquality") // Sharing is the point, and equality may be slow.
  private static boolean isSame(@Nullable Object one, @Nullable Object other) {
    return one == other;
  }

  @SuppressWarnings("unchecked") // Only values are put at level 0.
  private V value(Object slot) {
    return (V) slot;
  }
}
