package ail.source;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the known word that an unknown one may be a slip for. */
public final class Misspellings {
  private static final int LONGEST_COMPARED = 64;

  private Misspellings() {}

  public static Optional<String> hint(String name, Collection<String> candidates) {
    return nearest(name, candidates).map(Words::didYouMean);
  }

  private static Optional<String> nearest(String name, Collection<String> candidates) {
    if (name.length() > LONGEST_COMPARED) {
      return Optional.empty();
    }
    Optional<String> nearest = Optional.empty();
    int toBeat = name.length() / 3 + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - name.length()) < toBeat && !candidate.equals(name)) {
        int distance = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
        if (distance < toBeat) {
          toBeat = distance;
          nearest = Optional.of(candidate);
        }
      }
    }
    return nearest;
  }

  /** The fewest insertions, deletions, substitutions and swaps of neighbours from a to b. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int substitution = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(substitution, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
