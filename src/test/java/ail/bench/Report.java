package ail.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The table of one group: each language's figures, then the ratios and their targets. */
final class Report {
  private static final String ABSENT = "-";

  private final Group group;
  private final List<Result> results;
  private final List<Language> languages;

  Report(Group group, List<Result> results) {
    this.group = group;
    this.results = results;
    this.languages =
        Stream.of(Language.values())
            .filter(language -> results.stream().anyMatch(each -> each.of(language).isPresent()))
            .toList();
  }

  String text() {
    Table table = new Table(cells(group.title(), Language::title, Ratio::title));
    for (Result result : results) {
      table.add(
          cells(
              "`" + result.workload().run().title() + "`",
              language -> result.of(language).map(this::figures).orElse(ABSENT),
              ratio -> judged(ratio.value().apply(result), ratio.each())));
    }
    table.add(summary("geometric mean", each -> judged(each.geometricMean(results), each.mean())));
    addTargets(table, "target for each", Ratio::each);
    addTargets(table, "target for the mean", Ratio::mean);
    return table.text();
  }

  private void addTargets(Table table, String name, Function<Ratio, Optional<Target>> target) {
    if (group.ratios().stream().map(target).anyMatch(Optional::isPresent)) {
      table.add(summary(name, ratio -> target.apply(ratio).map(Target::title).orElse("")));
    }
  }

  private List<String> summary(String name, Function<Ratio, String> ofRatio) {
    return cells(name, language -> "", ofRatio);
  }

  private List<String> cells(
      String name, Function<Language, String> ofLanguage, Function<Ratio, String> ofRatio) {
    List<String> cells = new ArrayList<>(List.of(name));
    languages.stream().map(ofLanguage).forEach(cells::add);
    group.ratios().stream().map(ofRatio).forEach(cells::add);
    return cells;
  }

  private String figures(Usage usage) {
    String time = String.format(Locale.ROOT, "%.3f s", usage.seconds());
    return group.showsMemory()
        ? String.format(Locale.ROOT, "%s, %.0f MiB", time, usage.mebibytes())
        : time;
  }

  static String judged(Optional<Double> ratio, Optional<Target> target) {
    if (ratio.isEmpty()) {
      return ABSENT;
    }
    String verdict = target.map(bound -> " " + bound.verdict(ratio.get())).orElse("");
    return String.format(Locale.ROOT, "%.2f%s", ratio.get(), verdict);
  }
}
