package ail.bench;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The fastest run of each version of a workload. Ail's is always there. */
record Result(Workload workload, Map<Language, Usage> usages) {
  Usage ail() {
    return Objects.requireNonNull(usages.get(Language.AIL));
  }

  Optional<Usage> of(Language language) {
    return Optional.ofNullable(usages.get(language));
  }

  Optional<Double> leastOfPeers(ToDoubleFunction<Usage> figure) {
    return usages.entrySet().stream()
        .filter(entry -> entry.getKey().isPeer())
        .map(entry -> figure.applyAsDouble(entry.getValue()))
        .min(Double::compare);
  }
}
