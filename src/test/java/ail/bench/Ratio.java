package ail.bench;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** A comparison of Ail with a rival, which has no value where the rival did not run. */
record Ratio(
    String title,
    Function<Result, Optional<Double>> value,
    Optional<Target> each,
    Optional<Target> mean) {

  private Ratio(String title, Function<Result, Optional<Double>> value) {
    this(title, value, Optional.empty(), Optional.empty());
  }

  static Ratio speedOverFastestPeer() {
    return new Ratio(
        "fastest peer / Ail",
        result -> result.leastOfPeers(Usage::seconds).map(peer -> peer / result.ail().seconds()));
  }

  static Ratio speedOver(Language rival) {
    return new Ratio(
        rival.title() + " / Ail",
        result -> result.of(rival).map(usage -> usage.seconds() / result.ail().seconds()));
  }

  static Ratio timeOver(Language rival) {
    return new Ratio(
        "Ail / " + rival.title(),
        result -> result.of(rival).map(usage -> result.ail().seconds() / usage.seconds()));
  }

  static Ratio memoryOverLeanestPeer() {
    return new Ratio(
        "memory, Ail / leanest peer",
        result ->
            result.leastOfPeers(Usage::mebibytes).map(peer -> result.ail().mebibytes() / peer));
  }

  Ratio withEach(Target target) {
    return new Ratio(title, value, Optional.of(target), mean);
  }

  Ratio withMean(Target target) {
    return new Ratio(title, value, each, Optional.of(target));
  }

  Optional<Double> geometricMean(List<Result> results) {
    OptionalDouble logarithm =
        results.stream().map(value).flatMap(Optional::stream).mapToDouble(Math::log).average();
    return logarithm.stream().mapToObj(Math::exp).findFirst();
  }
}
