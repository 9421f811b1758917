package ail.generate;

import java.util.function.Supplier;

/** Bounds the length of a body, and estimates the work of running it. */
final class Budget {
  private static final int MAX_DEPTH = 5;
  private static final int MAX_COST = 220;

  private int fuel;
  private int depth;
  private int repeats = 1;
  private int cost;

  Budget(int fuel) {
    this.fuel = fuel;
  }

  void refuel(int amount) {
    fuel = amount;
  }

  /** Whether there is room for something with parts. */
  boolean hasRoom() {
    return fuel > 0 && depth < MAX_DEPTH;
  }

  /** A weight that counts only while there is room. */
  int ifRoom(int weight) {
    return hasRoom() ? weight : 0;
  }

  <T> T nested(Supplier<T> make) {
    fuel--;
    charge(1);
    depth++;
    T made = make.get();
    depth--;
    return made;
  }

  <T> T repeated(int times, Supplier<T> make) {
    repeats *= times;
    T made = make.get();
    repeats /= times;
    return made;
  }

  boolean isRepeated() {
    return repeats > 1;
  }

  boolean canLoop() {
    return hasRoom() && repeats <= 3;
  }

  boolean affords(int work) {
    return cost + work * repeats <= MAX_COST;
  }

  void charge(int work) {
    cost += work * repeats;
  }

  int cost() {
    return cost;
  }
}
