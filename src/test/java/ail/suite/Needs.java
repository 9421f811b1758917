package ail.suite;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Platform;
import ail.toolchain.target.ByteSize;
import ail.toolchain.target.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The only reasons for which a test may be left out on a target. */
final class Needs {
  private static final String MEMORY = "memory";

  private Needs() {}

  /** The first need that the comments state and the target does not meet. */
  static Optional<String> unmet(List<Directive> comments, Target target) {
    return comments.stream()
        .map(comment -> unmet(comment.text(), target))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** Words after the need, set off by a comma, say why. */
  private static Optional<String> unmet(String comment, Target target) {
    String[] words = comment.replaceFirst(",.*", "").strip().split(" +", -1);
    if (words.length == 2 && words[0].equals(MEMORY) && ByteSize.parse(words[1]).isPresent()) {
      long needed = ByteSize.parse(words[1]).getAsLong();
      return target.board().filter(board -> board.ram().size() < needed).map(board -> MEMORY);
    }
    for (Platform.Feature feature : Platform.Feature.values()) {
      if (words.length == 1 && words[0].equals(feature.id())) {
        boolean isMet = target.platform().features().contains(feature);
        return isMet ? Optional.empty() : Optional.of(feature.id());
      }
    }
    throw new Mismatch("`needs:` takes a feature or `memory SIZE`, not `" + comment + "`");
  }

  /** The feature that a diagnostic says is missing, if it says that. */
  static Optional<String> reportedBy(Diagnostic diagnostic) {
    if (diagnostic.code() != Code.MISSING_FEATURE) {
      return Optional.empty();
    }
    return Arrays.stream(Platform.Feature.values())
        .map(Platform.Feature::id)
        .filter(id -> diagnostic.message().contains("(`" + id + "`)"))
        .findFirst();
  }
}
