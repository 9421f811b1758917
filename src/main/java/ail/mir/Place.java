package ail.mir;

import ail.source.Span;
import ail.types.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** Storage. Working one out calls nothing, so it may be named twice. */
public sealed interface Place {
  Type type();

  /** A local. */
  record Var(Local local) implements Place {
    @Override
    public Type type() {
      return local.type();
    }
  }

  /** A place that is reached from another. */
  sealed interface Step extends Place {
    Place base();

    /** Whether it is part of the storage of its base, and not somewhere that the base points to. */
    default boolean liesInBase() {
      Type owner = base().type();
      return this instanceof Field
          ? !owner.isBoxed()
          : !(this instanceof Follow)
              && (owner instanceof Type.Array || (base() instanceof Run run && run.liesInBase()));
    }

    /** The pattern that picks out this element or run, if it is not written as an index. */
    default Optional<Span> pattern() {
      return switch (this) {
        case Index index when !index.checked() -> Optional.of(index.span());
        case Run run when !run.checked() -> Optional.of(run.span());
        default -> Optional.empty();
      };
    }
  }

  /** A field of a tuple, a struct, or a variant that the value is known to be. */
  record Field(Place base, int variant, int index, Type type) implements Step {
    public static Field of(Place base, int variant, int index) {
      return new Field(base, variant, index, base.type().fieldType(variant, index));
    }

    public boolean isPayload() {
      return base.type() instanceof Type.Adt adt && !adt.def().isStruct();
    }

    public String name() {
      return base.type() instanceof Type.Adt adt
          ? adt.def().field(variant, index).name()
          : Integer.toString(index);
    }
  }

  /** What a borrow or raw pointer leads to. */
  record Follow(Place base, Type type) implements Step {
    public static Follow of(Place base) {
      return new Follow(base, base.type().referent());
    }
  }

  /** An element of an array, slice, {@code Vec} or {@code Str}. */
  record Index(Place base, Expr index, boolean checked, Type type, Span span) implements Step {}

  /** The elements from {@code low} up to, and not including, {@code high}. */
  record Run(
      Place base, Optional<Expr> low, Optional<Expr> high, boolean checked, Type type, Span span)
      implements Step {
    /** All the elements, as a slice. */
    public static Run whole(Place base, Span span) {
      Type slice = new Type.Slice(base.type().elementType().orElseThrow());
      return new Run(base, Optional.empty(), Optional.empty(), false, slice, span);
    }
  }

  default Local root() {
    Place place = this;
    while (!(place instanceof Var variable)) {
      place = ((Step) place).base();
    }
    return variable.local();
  }

  /** Whether it is a {@code #[flash]} static, or a part of one. */
  default boolean isInFlash() {
    if (this instanceof Follow(Var(Local local), Type ignored)) {
      return local.global().filter(it -> it.def().has("flash")).isPresent();
    }
    return this instanceof Step step && step.liesInBase() && step.base().isInFlash();
  }

  /** Whether it is a field of a packed struct, or a part of one, and so may not be aligned. */
  default boolean isPacked() {
    return this instanceof Step step
        && step.liesInBase()
        && ((step.base().type() instanceof Type.Adt adt && adt.def().layout().packed())
            || step.base().isPacked());
  }

  /** The steps from the root to this place. */
  default List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (Place place = this; place instanceof Step step; place = step.base()) {
      steps.add(step);
    }
    return steps.reversed();
  }

  /** The last borrow or pointer that is followed on the way here. */
  default Optional<Follow> lastFollow() {
    for (Place place = this; place instanceof Step step; place = step.base()) {
      if (step instanceof Follow follow) {
        return Optional.of(follow);
      }
    }
    return Optional.empty();
  }

  /** The indexes on the way here, in order of evaluation. */
  default List<Expr> operands() {
    return switch (this) {
      case Var ignored -> List.of();
      case Field field -> field.base().operands();
      case Follow follow -> follow.base().operands();
      case Index element -> {
        List<Expr> operands = new ArrayList<>(element.base().operands());
        operands.add(element.index());
        yield operands;
      }
      case Run run -> {
        List<Expr> operands = new ArrayList<>(run.base().operands());
        run.low().ifPresent(operands::add);
        run.high().ifPresent(operands::add);
        yield operands;
      }
    };
  }

  /** Whether the value here can be taken without leaving a hole that anything could see. */
  default boolean isMovable() {
    return switch (this) {
      case Var(Local local) -> local.kind() != Local.Kind.CAPTURED_VALUE;
      case Field field ->
          !(field.base().type() instanceof Type.Adt adt && adt.def().destructor().isPresent())
              && field.base().isMovable();
      default -> false;
    };
  }

  /** What moving out of here consumes. Taking the one field of a variant takes the variant. */
  default Place consumed() {
    return this instanceof Field field && field.isPayload() ? field.base() : this;
  }

  /** The place as its user would write it. */
  default String describe() {
    return switch (this) {
      case Var(Local local) -> local.name();
      case Field field when field.isPayload() -> field.base().describe();
      case Field field -> withoutStar(field.base()) + "." + field.name();
      case Index index -> withoutStar(index.base()) + "[…]";
      case Run run -> withoutStar(run.base());
      case Follow(Var(Local local), Type ignored)
          when EnumSet.of(Local.Kind.ALIAS, Local.Kind.CAPTURE, Local.Kind.GLOBAL)
              .contains(local.kind()) ->
          local.name();
      case Follow follow -> "*" + follow.base().describe();
    };
  }

  private static String withoutStar(Place place) {
    return place instanceof Follow follow ? withoutStar(follow.base()) : place.describe();
  }
}
