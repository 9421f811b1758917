package ail.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The workloads of one table, and the targets that they are held to. */
enum Group {
  HEAP,
  OTHER_SHAPES,
  KERNELS,
  OTHER_KERNELS,
  LIBRARY;

  static Group named(String title) {
    return Stream.of(values())
        .filter(group -> group.title().equals(title))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no group is named `" + title + "`"));
  }

  String title() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  List<Ratio> ratios() {
    return switch (this) {
      case HEAP ->
          List.of(
              Ratio.speedOverFastestPeer().withMean(Target.atLeast(2)),
              Ratio.timeOver(Language.LIMIT).withEach(Target.atMost(1.1)),
              Ratio.memoryOverLeanestPeer().withEach(Target.below(1)));
      case OTHER_SHAPES -> List.of(Ratio.speedOver(Language.RUST), Ratio.memoryOverLeanestPeer());
      case KERNELS ->
          List.of(
              Ratio.timeOver(Language.C).withMean(Target.atMost(1)).withEach(Target.atMost(1.15)));
      case OTHER_KERNELS -> List.of(Ratio.timeOver(Language.C));
      case LIBRARY ->
          List.of(
              Ratio.speedOver(Language.RUST)
                  .withMean(Target.atLeast(1.5))
                  .withEach(Target.atLeast(1)));
    };
  }

  boolean showsMemory() {
    return this == HEAP || this == OTHER_SHAPES;
  }
}
