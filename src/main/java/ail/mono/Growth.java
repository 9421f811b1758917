package ail.mono;

import ail.mir.Function;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.types.TypeSize;

/** Stops generics that would make too many instances, or ever larger ones. */
final class Growth {
  private final Diagnostics diagnostics;
  private int instances;
  private int nodes;

  Growth(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Counts one more instance; false after reporting that the program has too many. */
  boolean hasRoomFor(Need need) {
    instances += need.hasArguments() ? 1 : 0;
    if (instances <= Limits.INSTANCES && nodes <= Limits.INSTANCE_NODES) {
      return true;
    }
    String limit =
        instances > Limits.INSTANCES
            ? Limits.INSTANCES + " instances of generic functions"
            : Limits.INSTANCE_NODES + " statements and expressions in its instances";
    diagnostics.report(
        Diagnostic.error(Code.LIMIT, need.blame(), "this takes the program past " + limit)
            .hint("look for generics that each use the next with several new arguments"));
    return false;
  }

  void count(Function instance) {
    if (!instance.key().function().arguments().isEmpty()) {
      instance.body().forEach(statement -> nodes++);
      instance.body().forEachExpr(expr -> nodes++);
    }
  }

  /** False after reporting that the arguments of an instance have grown too far. */
  boolean isBounded(Need need) {
    int repeats = need.repeats();
    boolean isTooLarge = need.function().arguments().stream().anyMatch(TypeSize::isTooLarge);
    if (repeats <= Limits.INSTANTIATION_DEPTH && !isTooLarge) {
      return true;
    }
    diagnostics.report(repeats == 0 ? TypeSize.refusal(need.blame()) : endless(need));
    return false;
  }

  private static Diagnostic endless(Need need) {
    String message = "`" + need.function().def() + "` needs ever more instances of itself";
    return Diagnostic.error(Code.ENDLESS_INSTANTIATION, need.blame(), message)
        .hint(
            "a recursive call must come back to generic arguments that it has had before, within "
                + Limits.INSTANTIATION_DEPTH
                + " instances");
  }
}
