package ail.types;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** {@link TypeFacts#ownsAny} for one test that is asked of many types, which share the work. */
public final class PartSearch {
  private final Predicate<Type> test;
  private final Function<Type, List<Type>> parts;
  private final Map<Type, Boolean> known = new HashMap<>();

  public PartSearch(Predicate<Type> test) {
    this(test, TypeFacts::ownedParts);
  }

  /** Takes its own idea of what the parts of a type are. */
  PartSearch(Predicate<Type> test, Function<Type, List<Type>> parts) {
    this.test = test;
    this.parts = parts;
  }

  public boolean isIn(Type type) {
    Boolean answer = known.get(type);
    if (answer != null) {
      return answer;
    }
    Set<Type> seen = new HashSet<>();
    boolean found = search(type, seen);
    // In a cycle, a part is known to lack it only once the whole search has failed.
    if (!found) {
      seen.forEach(part -> known.put(part, false));
    }
    return found;
  }

  private boolean search(Type type, Set<Type> seen) {
    Boolean answer = known.get(type);
    if (answer != null || !seen.add(type)) {
      return Boolean.TRUE.equals(answer);
    }
    boolean found = test.test(type) || searchParts(type, seen);
    if (found) {
      known.put(type, true);
    }
    return found;
  }

  private boolean searchParts(Type type, Set<Type> seen) {
    for (Type part : parts.apply(type)) {
      if (search(part, seen)) {
        return true;
      }
    }
    return false;
  }
}
