package ail.source;

import java.util.List;

/** Small pieces of English for messages. */
public final class Words {
  private Words() {}

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String given(int number) {
    return number + (number == 1 ? " was given" : " were given");
  }

  public static String didYouMean(String name) {
    return "did you mean `" + name + "`?";
  }

  /** Such as "a, b or c". */
  public static String series(List<String> items, String conjunction) {
    if (items.size() == 1) {
      return items.getFirst();
    }
    String leading = String.join(", ", items.subList(0, items.size() - 1));
    return leading + " " + conjunction + " " + items.getLast();
  }

  /** Names in backquotes, as in "`a`, `b` and `c`". */
  public static String quoted(List<String> names) {
    return series(names.stream().map(name -> "`" + name + "`").toList(), "and");
  }

  /** The values that a setting may have, as in "`a` or `b` or `c`". */
  public static String alternatives(List<String> values) {
    return "`" + String.join("` or `", values) + "`";
  }
}
