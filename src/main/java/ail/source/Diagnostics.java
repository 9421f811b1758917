package ail.source;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the diagnostics of one compilation. A place gets each kind at most once. */
public final class Diagnostics {
  private record Key(Code code, Span span) {}

  private final Map<Key, Diagnostic> reported = new LinkedHashMap<>();
  private final Map<Diagnostic.Severity, Integer> kept = new EnumMap<>(Diagnostic.Severity.class);
  private int errorCount;

  public void report(Diagnostic diagnostic) {
    if (diagnostic.isError()) {
      errorCount++;
    }
    int earlier = kept.getOrDefault(diagnostic.severity(), 0);
    if (earlier > Limits.DIAGNOSTICS) {
      return;
    }
    Key key = new Key(diagnostic.code(), diagnostic.span());
    Diagnostic shown = earlier < Limits.DIAGNOSTICS ? diagnostic : inPlaceOfTheRest(diagnostic);
    if (reported.putIfAbsent(key, shown) == null) {
      kept.put(diagnostic.severity(), earlier + 1);
    }
  }

  private static Diagnostic inPlaceOfTheRest(Diagnostic first) {
    String message =
        "there are more than " + Limits.DIAGNOSTICS + " %s, and the rest are not shown";
    return first.isError()
        ? Diagnostic.error(Code.LIMIT, first.span(), message.formatted("errors"))
        : Diagnostic.warning(Code.LIMIT, first.span(), message.formatted("warnings"));
  }

  /** Whether further errors are only counted, so that no work need go into their hints. */
  public boolean isFull() {
    return kept.getOrDefault(Diagnostic.Severity.ERROR, 0) > Limits.DIAGNOSTICS;
  }

  public void error(Code code, Span span, String message) {
    report(Diagnostic.error(code, span, message));
  }

  /** How often an error was reported, repeats included, so a stage can tell that it added one. */
  public int errorCount() {
    return errorCount;
  }

  /** Gives an action that forgets whatever is reported from now on. */
  public Runnable checkpoint() {
    Set<Key> keys = Set.copyOf(reported.keySet());
    Map<Diagnostic.Severity, Integer> counts = Map.copyOf(kept);
    int errors = errorCount;
    return () -> {
      reported.keySet().retainAll(keys);
      kept.clear();
      kept.putAll(counts);
      errorCount = errors;
    };
  }

  public boolean hasErrors() {
    return errorCount > 0;
  }

  /** Everything reported, by file and then by position. */
  public List<Diagnostic> sorted() {
    if (reported.isEmpty()) {
      return List.of();
    }
    Comparator<Diagnostic> byFile = Comparator.comparing(each -> each.span().file().path());
    return reported.values().stream()
        .sorted(byFile.thenComparingInt(each -> each.span().start()))
        .toList();
  }
}
