package ail.scaling;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Repeats a piece of source text. */
public final class Lines {
  private Lines() {}

  /** So many lines, with {@code #} standing for the line's number and {@code $} for the next. */
  public static String of(int count, String pattern) {
    return of(count, index -> pattern);
  }

  public static String of(int count, IntFunction<String> patterns) {
    return IntStream.range(0, count)
        .mapToObj(index -> numbered(patterns.apply(index), index) + "\n")
        .collect(Collectors.joining());
  }

  static String numbered(String pattern, int index) {
    return pattern.replace("#", Integer.toString(index)).replace("$", Integer.toString(index + 1));
  }
}
