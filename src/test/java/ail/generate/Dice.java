package ail.generate;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Seeded chance, with a taste: each seed favours some features and neglects others. */
final class Dice {
  private static final int[] TASTES = {1, 3, 4, 4, 4, 6, 12};

  private final Random random;
  private final Map<String, Integer> tastes = new HashMap<>();

  Dice(long seed) {
    // Random starts alike for seeds that are close.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  int below(int limit) {
    return random.nextInt(limit);
  }

  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  BigInteger between(BigInteger least, BigInteger most) {
    return new BigInteger(80, random).mod(most.subtract(least).add(BigInteger.ONE)).add(least);
  }

  boolean percent(int chance) {
    return below(100) < chance;
  }

  <T> T pick(List<T> items) {
    return items.get(below(items.size()));
  }

  String oneOf(String... items) {
    return items[below(items.length)];
  }

  /** Leans to the end of the list, where the newest things are. */
  <T> Optional<T> recent(List<T> items) {
    return items.isEmpty() ? Optional.empty() : Optional.of(items.get(higherOfTwo(items.size())));
  }

  private int higherOfTwo(int limit) {
    int first = below(limit);
    return Math.max(first, below(limit));
  }

  <T> Menu<T> menu(String title) {
    return new Menu<>(title);
  }

  /** Weighted ways to make something. */
  final class Menu<T> {
    private record Way<T>(int weight, Supplier<Optional<T>> make) {}

    private final String title;
    private final List<Way<T>> ways = new ArrayList<>();

    private Menu(String title) {
      this.title = title;
    }

    Menu<T> add(int weight, Supplier<T> make) {
      return attempt(weight, () -> Optional.of(make.get()));
    }

    /** Adds a way that may decline, which it must do before it changes anything. */
    Menu<T> attempt(int weight, Supplier<Optional<T>> make) {
      int taste = tastes.computeIfAbsent(title + ways.size(), key -> TASTES[below(TASTES.length)]);
      ways.add(new Way<>(weight * taste, make));
      return this;
    }

    T choose() {
      return tryAll().orElseThrow();
    }

    Optional<T> tryAll() {
      ways.removeIf(way -> way.weight() == 0);
      while (!ways.isEmpty()) {
        int roll = below(ways.stream().mapToInt(Way::weight).sum());
        int index = 0;
        while (roll >= ways.get(index).weight()) {
          roll -= ways.get(index++).weight();
        }
        Optional<T> made = ways.remove(index).make().get();
        if (made.isPresent()) {
          return made;
        }
      }
      return Optional.empty();
    }
  }
}
