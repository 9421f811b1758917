package ail.c.render;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Remembers what each node of the C model was written for. */
public final class Origins {
  private final List<Origin> all = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();

  public <T> T note(T node, Origin origin) {
    if (numbers.putIfAbsent(node, all.size()) == null) {
      all.add(origin);
    }
    return node;
  }

  /** Gives a node the origin of the one that it replaces. */
  public <T> T inherit(T node, Object old) {
    numberOf(old).ifPresent(number -> numbers.put(node, number));
    return node;
  }

  Optional<Integer> numberOf(Object node) {
    return Optional.ofNullable(numbers.get(node));
  }

  public List<Origin> all() {
    return all;
  }
}
