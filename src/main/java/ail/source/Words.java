package ail.source;

import java.util.List;

/** Small pieces of English for messages. */
public final class Words {
  private Words() {}

  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String given(int number) {
    return number + (number == 1 ? " was given" : " were given");
  }

  /** Names in backquotes, as in "`a`, `b` and `c`". */
  public static String quoted(List<String> names) {
    List<String> all = names.stream().map(name -> "`" + name + "`").toList();
    String most = String.join(", ", all.subList(0, all.size() - 1));
    return most.isEmpty() ? all.getLast() : most + " and " + all.getLast();
  }
}
