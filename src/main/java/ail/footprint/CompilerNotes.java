package ail.footprint;

import ail.toolchain.cc.Inspection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the C compiler says of its functions: their frames, and which it made into one. */
final class CompilerNotes {
  private static final Pattern USAGE = Pattern.compile(".*:([^:\\t]+)\\t(\\d+)\\t(\\S+)");
  private static final Pattern FOLDED =
      Pattern.compile("Semantic equality hit:\\s*([\\w.]+)(?:/\\d+)?->([\\w.]+)");

  /** The symbols of the runtime's functions that have other names in the C. */
  private static final Map<String, String> RENAMED =
      Map.of("ail_memcpy", "memcpy", "ail_memset", "memset");

  /** A frame's size, to which a function that is not bounded adds more as it runs. */
  record Usage(long bytes, boolean isBounded) {
    Usage orWorse(Usage other) {
      return new Usage(Math.max(bytes, other.bytes), isBounded && other.isBounded);
    }
  }

  private final Map<String, Usage> usages = new HashMap<>();
  private final Map<String, Set<String>> twins = new HashMap<>();
  private final Set<String> generated;

  CompilerNotes(Inspection.Notes program, Inspection.Notes port) {
    addUsages(program.stackUsage());
    generated = Set.copyOf(usages.keySet());
    addUsages(port.stackUsage());
    addTwins(program.folding());
  }

  private void addUsages(List<String> lines) {
    for (String line : lines) {
      Matcher parts = USAGE.matcher(line);
      if (parts.matches()) {
        Usage usage = new Usage(Long.parseLong(parts.group(2)), !parts.group(3).equals("dynamic"));
        String name = unnumbered(parts.group(1));
        usages.merge(RENAMED.getOrDefault(name, name), usage, Usage::orWorse);
      }
    }
  }

  private void addTwins(List<String> lines) {
    for (String line : lines) {
      Matcher pair = FOLDED.matcher(line);
      if (pair.find()) {
        Set<String> group = new TreeSet<>(sourcesOf(pair.group(1)));
        group.addAll(sourcesOf(pair.group(2)));
        group.forEach(name -> twins.put(name, group));
      }
    }
  }

  /** The notes do not always tell {@code f.constprop.0} from {@code f.constprop.1}. */
  private static String unnumbered(String symbol) {
    return symbol.replaceAll("\\.\\d+", "");
  }

  boolean isGenerated(String symbol) {
    return generated.contains(unnumbered(symbol));
  }

  Optional<Usage> usageOf(String symbol) {
    return Optional.ofNullable(usages.get(unnumbered(symbol)));
  }

  /** The functions of the C whose work the code of a symbol may do. */
  Set<String> sourcesOf(String symbol) {
    String original = Footprint.cNameOf(symbol);
    return twins.getOrDefault(original, Set.of(original));
  }
}
