package ail.generate;

import java.util.ArrayList;
import java.util.List;

/** What the bodies of one program share while they are written. */
final class Program {
  final Dice dice;
  final Size size;
  final Types types;

  /** The functions so far. A body calls only these, so the only recursion is the planned one. */
  final List<Signature> functions = new ArrayList<>();

  private int ids;
  private int names;

  Program(long seed, Size size) {
    this.size = size;
    dice = new Dice(seed);
    types = new Types(dice, size);
  }

  /** Ids start again in each function, to be short; the hundreds tell neighbours apart. */
  void startFunction() {
    ids = 100 * (functions.size() % 9);
    names = 0;
  }

  int ids(int count) {
    int first = ids + 1;
    ids += count;
    return first;
  }

  String name(String prefix) {
    return prefix + ++names;
  }
}
