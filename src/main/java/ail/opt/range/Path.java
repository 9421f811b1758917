package ail.opt.range;

import ail.mir.Local;
import ail.mir.Place;
import ail.types.AdtDef;
import ail.types.Lang;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Storage whose value the analysis remembers: a local, and then fields and borrows. Elements, heap
 * cells, statics and whatever a raw pointer leads to have no path, so each read of them is new.
 *
 * @param steps the index of each field, or {@link #FOLLOW}
 */
record Path(Local root, List<Integer> steps, Type type) {
  private static final int FOLLOW = -1;
  private static final String LENGTH = "len";

  static Path of(Local local) {
    return new Path(local, List.of(), local.type());
  }

  static Optional<Path> of(Place place) {
    return switch (place) {
      case Place.Var(Local local) ->
          local.global().isPresent() ? Optional.empty() : Optional.of(of(local));
      case Place.Step step -> of(step.base()).flatMap(base -> base.then(step));
    };
  }

  /** Whether a type keeps the length that its indexes are checked against in a field. */
  static boolean isGrowable(Type type) {
    return type.is(Lang.VEC) || type.is(Lang.STR);
  }

  static boolean isLength(Place.Field field) {
    return isGrowable(field.base().type()) && field.name().equals(LENGTH);
  }

  Optional<Path> then(Place.Step step) {
    return switch (step) {
      case Place.Field field when !field.isPayload() && !type.isBoxed() && !isForeign() ->
          Optional.of(longer(field.index(), field.type()));
      case Place.Follow follow when type instanceof Type.Ref ->
          Optional.of(longer(FOLLOW, follow.type()));
      default -> Optional.empty();
    };
  }

  /** The length of the {@code Vec} or {@code Str} here. */
  Path length() {
    AdtDef.Variant only = ((Type.Adt) type).def().variants().getFirst();
    return longer(only.indexOf(LENGTH), Type.Int.USIZE);
  }

  private Path longer(int step, Type reached) {
    List<Integer> all = new ArrayList<>(steps);
    all.add(step);
    return new Path(root, all, reached);
  }

  /** The fields of a struct that C declares may be volatile, bit-fields or parts of a union. */
  private boolean isForeign() {
    return type instanceof Type.Adt adt && adt.def().foreign().isPresent();
  }

  boolean isBool() {
    return type.equals(Type.Basic.BOOL);
  }

  boolean isBehindBorrow() {
    return steps.contains(FOLLOW);
  }

  boolean overlaps(Path other) {
    int common = Math.min(steps.size(), other.steps.size());
    return root.equals(other.root)
        && steps.subList(0, common).equals(other.steps.subList(0, common));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Path path && root.equals(path.root) && steps.equals(path.steps);
  }

  @Override
  public int hashCode() {
    return 31 * root.hashCode() + steps.hashCode();
  }
}
