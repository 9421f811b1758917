package ail.ide;

import ail.resolve.SourceModule;
import ail.source.SourceFile;
import ail.source.Span;
import ail.types.FnDef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Words to show at an offset, about the values that are moved or destroyed there. */
public record Hint(SourceFile file, int offset, String label, List<String> sentences) {
  /** The hints of the functions that reach into some part of a module. */
  static List<Hint> within(Span part, SourceModule module, Model model) {
    List<FnDef> functions =
        model.functionsOf(module).stream()
            .filter(def -> def.hasBody() && overlap(Model.extentOf(def), part))
            .toList();

    Map<Integer, List<Moment>> byOffset = new TreeMap<>();
    for (Moment moment : Moments.in(functions, model)) {
      Span place = moment.place();
      if (part.contains(new Span(place.file(), place.end(), place.end()))) {
        byOffset.computeIfAbsent(place.end(), offset -> new ArrayList<>()).add(moment);
      }
    }
    List<Hint> hints = new ArrayList<>();
    byOffset.forEach((offset, moments) -> hints.add(of(module.file(), offset, moments)));
    return hints;
  }

  private static boolean overlap(Span one, Span other) {
    return one.start() <= other.end() && other.start() <= one.end();
  }

  /** Such as "moved; drops b, a". */
  private static Hint of(SourceFile file, int offset, List<Moment> moments) {
    Map<String, Set<String>> objects = new LinkedHashMap<>();
    for (Moment moment : moments) {
      objects.computeIfAbsent(moment.verb(), verb -> new LinkedHashSet<>()).add(moment.object());
    }
    String label =
        objects.entrySet().stream()
            .map(entry -> (entry.getKey() + " " + String.join(", ", entry.getValue())).strip())
            .collect(Collectors.joining("; "));
    return new Hint(
        file, offset, label, moments.stream().map(Moment::sentence).distinct().toList());
  }
}
