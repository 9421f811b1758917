package ail.verify;

import static java.util.Objects.requireNonNull;

import ail.mir.Flag;
import ail.mir.IdMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * For each leaf, every combination of its true state and the values of its flags that some path
 * gives. Keeping the combinations, not the two apart, is what shows a flag to be right.
 */
final class Worlds {
  /** What is truly so of a leaf. */
  enum Life {
    DEAD,
    LIVE,
    /** It shows something that another leaf owns. */
    VIEW
  }

  private record World(Life life, long flags) {}

  /** Numbers each distinct set once, so that states hold numbers and compare quickly. */
  private static final class Sets {
    private final List<Set<World>> all = new ArrayList<>();
    private final Map<Set<World>, Integer> numbers = new HashMap<>();
    private final Map<Long, Integer> unions = new HashMap<>();

    int number(Set<World> set) {
      Integer known = numbers.putIfAbsent(set, all.size());
      if (known == null) {
        all.add(set);
      }
      return known == null ? all.size() - 1 : known;
    }

    int union(int a, int b) {
      return unions.computeIfAbsent(
          (long) a << Integer.SIZE | b,
          unused ->
              number(
                  Stream.concat(all.get(a).stream(), all.get(b).stream())
                      .collect(Collectors.toSet())));
    }
  }

  private final Sets sets;
  private IdMap<Integer> byLeaf;

  Worlds(int leaves) {
    this.sets = new Sets();
    this.byLeaf = IdMap.empty(sets::union);
    int dead = sets.number(Set.of(new World(Life.DEAD, 0)));
    for (int id = 0; id < leaves; id++) {
      byLeaf = byLeaf.with(id, dead);
    }
  }

  private Worlds(Worlds other) {
    this.sets = other.sets;
    this.byLeaf = other.byLeaf;
  }

  Worlds copy() {
    return new Worlds(this);
  }

  boolean merge(Worlds other) {
    IdMap<Integer> before = byLeaf;
    byLeaf = byLeaf.joined(other.byLeaf);
    return !byLeaf.equals(before);
  }

  private int numberOf(Leaves.Leaf leaf) {
    return byLeaf.getOrDefault(leaf.id(), 0);
  }

  private void put(Leaves.Leaf leaf, int number) {
    byLeaf = byLeaf.with(leaf.id(), number);
  }

  private Set<World> of(Leaves.Leaf leaf) {
    return sets.all.get(numberOf(leaf));
  }

  boolean may(Leaves.Leaf leaf, Life life) {
    for (World world : of(leaf)) {
      if (world.life() == life) {
        return true;
      }
    }
    return false;
  }

  void change(Leaves.Leaf leaf, UnaryOperator<Life> change) {
    map(leaf, world -> new World(change.apply(world.life()), world.flags()));
  }

  void setFlag(Leaves.Leaf leaf, Flag flag, boolean value) {
    long bit = bit(leaf, flag);
    map(leaf, world -> new World(world.life(), value ? world.flags() | bit : world.flags() & ~bit));
  }

  private void map(Leaves.Leaf leaf, UnaryOperator<World> change) {
    Set<World> changed = new HashSet<>();
    of(leaf).forEach(world -> changed.add(change.apply(world)));
    put(leaf, sets.number(changed));
  }

  private static long bit(Leaves.Leaf leaf, Flag flag) {
    return 1L << leaf.flags().indexOf(flag);
  }

  /** Runs something in the worlds where a flag is set, and leaves the others as they are. */
  void whereSet(Flag flag, Collection<Leaves.Leaf> leaves, Runnable body) {
    Map<Leaves.Leaf, Set<World>> unset = new HashMap<>();
    for (Leaves.Leaf leaf : leaves) {
      long bit = bit(leaf, flag);
      Map<Boolean, Set<World>> parts =
          of(leaf).stream()
              .collect(
                  Collectors.partitioningBy(
                      world -> (world.flags() & bit) != 0, Collectors.toSet()));
      put(leaf, sets.number(requireNonNull(parts.get(true))));
      unset.put(leaf, requireNonNull(parts.get(false)));
    }
    body.run();
    unset.forEach((leaf, rest) -> put(leaf, sets.union(numberOf(leaf), sets.number(rest))));
  }
}
