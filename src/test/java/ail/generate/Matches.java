package ail.generate;

import ail.generate.Patterns.Binder;
import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Writes {@code match}, {@code if let} and the {@code let} that takes a value apart. */
record Matches(Body body) {
  private enum Mode {
    TEMPORARY,
    OWNED,
    /** A place that is named by value, but is not to be moved. */
    INSPECTED,
    SHARED,
    EXCLUSIVE
  }

  private record Scrutinee(Code code, Type type, Mode mode, Optional<Place> place) {}

  Code match(Optional<Type> result) {
    return body.ownership.scoped(
        () -> {
          Scrutinee scrutinee = scrutinee();
          Type type = scrutinee.type();
          List<Supplier<Code>> arms = new ArrayList<>();
          int narrow = type.variants().size() > 1 ? body.dice.below(2) : 1;
          for (int count = narrow + body.dice.below(4) / 3; count > 0; count--) {
            arms.add(() -> narrowArm(scrutinee, result));
          }
          if (type.variants().isEmpty() || (!arms.isEmpty() && body.dice.percent(40))) {
            arms.add(() -> Code.of("_ => $\n", body.block(result)));
          } else {
            type.variants()
                .reversed()
                .forEach(variant -> arms.add(() -> coveringArm(scrutinee, variant, result)));
          }
          return Code.of("match $ {\n$}", scrutinee.code(), Code.join("", body.alternatives(arms)));
        });
  }

  private Code narrowArm(Scrutinee scrutinee, Optional<Type> result) {
    Patterns patterns = new Patterns(body.program);
    Code pattern = patterns.narrow(scrutinee.type());
    bind(patterns, scrutinee);
    Code guard = !patterns.isRefutable() || body.dice.percent(55) ? guard() : Code.nothing();
    boolean exits = body.jumps.areAllowed() && body.dice.percent(12);
    Code block = exits ? new Exits(body).block() : body.block(result);
    return Code.statement(Code.of("$$ => $", pattern, guard, block));
  }

  private Code coveringArm(Scrutinee scrutinee, Variant variant, Optional<Type> result) {
    Patterns patterns = new Patterns(body.program);
    Code pattern = patterns.covering(scrutinee.type(), variant);
    bind(patterns, scrutinee);
    return Code.of("$ => $\n", pattern, body.block(result));
  }

  private Code guard() {
    return body.ownership.scoped(
        () -> {
          body.ownership.freeze();
          return Code.of(" if $", body.jumps.barred(body::condition));
        });
  }

  Code ifLet(Optional<Type> result) {
    return body.ownership.scoped(
        () -> {
          Scrutinee scrutinee = scrutinee();
          Patterns patterns = new Patterns(body.program);
          Code pattern = patterns.narrow(scrutinee.type());
          Supplier<Code> then =
              () -> {
                bind(patterns, scrutinee);
                return body.block(result);
              };
          Supplier<Code> otherwise =
              () ->
                  result.isEmpty() && body.dice.percent(50)
                      ? Code.nothing()
                      : Code.of(" else $", body.block(result));
          Code arms = Code.join("", body.alternatives(List.of(then, otherwise)));
          return Code.of("if let $ = $ $", pattern, scrutinee.code(), arms);
        });
  }

  Optional<Code> let() {
    Type type = body.someType();
    if (type.variants().isEmpty()) {
      return Optional.empty();
    }
    Patterns patterns = new Patterns(body.program);
    Code pattern = patterns.covering(type, type.variants().getLast());
    boolean isStuck = patterns.binders().stream().anyMatch(binder -> !binder.isMovable());
    if (isStuck || (patterns.isRefutable() && !body.jumps.areAllowed())) {
      return Optional.empty();
    }
    Code value = body.value(type);
    Code otherwise =
        patterns.isRefutable() ? Code.of(" else $", new Exits(body).block()) : Code.nothing();
    patterns
        .binders()
        .forEach(binder -> body.ownership.declare(binder.name(), binder.type(), Access.LET));
    return Optional.of(Code.of("let $ = $$;", pattern, value, otherwise));
  }

  private Scrutinee scrutinee() {
    Ownership ownership = body.ownership;
    return body.dice
        .<Scrutinee>menu("scrutinee")
        .attempt(
            12,
            () ->
                matchable(
                    place ->
                        ownership.canMove(place)
                            && !ownership.isMatched(place)
                            && !place.type().isCopy(),
                    Mode.OWNED))
        .attempt(2, () -> matchable(ownership::canRead, Mode.INSPECTED))
        .attempt(3, () -> matchable(ownership::canRead, Mode.SHARED))
        .attempt(6, () -> matchable(ownership::canChange, Mode.EXCLUSIVE))
        .add(3, () -> temporary(matchableType()))
        .add(1, () -> temporary(new Numbers(body).someInteger()))
        .add(1, () -> temporary(new Type.Tuple(List.of(body.someType(), body.someType()))))
        .choose();
  }

  private Type matchableType() {
    Type type = body.someType();
    return type.variants().isEmpty() ? Declaration.OPTION.with(type) : type;
  }

  private Scrutinee temporary(Type type) {
    return new Scrutinee(
        new Expressions(body).temporary(type), type, Mode.TEMPORARY, Optional.empty());
  }

  private Optional<Scrutinee> matchable(Predicate<Place> allowed, Mode mode) {
    return body.place(place -> !place.type().variants().isEmpty() && allowed.test(place))
        .map(
            place -> {
              if (mode == Mode.EXCLUSIVE) {
                body.ownership.change(place);
              }
              if (mode != Mode.OWNED) {
                body.ownership.lend(place, mode == Mode.EXCLUSIVE);
              }
              String prefix = mode == Mode.EXCLUSIVE ? "&mut " : mode == Mode.SHARED ? "&" : "";
              return new Scrutinee(
                  Code.of("$$", prefix, place), place.type(), mode, Optional.of(place));
            });
  }

  private void bind(Patterns patterns, Scrutinee scrutinee) {
    Ownership ownership = body.ownership;
    // A binder that cannot move borrows the scrutinee, which must then stay whole.
    boolean canMove =
        patterns.binders().stream().allMatch(it -> it.isMovable() || it.type().isCopy());
    for (Binder binder : patterns.binders()) {
      String name = binder.name();
      Type type = binder.type();
      Mode mode = scrutinee.mode();
      if (mode == Mode.EXCLUSIVE) {
        ownership.declare("(*" + name + ")", type, Access.EXCLUSIVE);
      } else if (type.isCopy()) {
        ownership.declare(name, type, Access.LET);
      } else if (mode == Mode.SHARED) {
        ownership.declare("(*" + name + ")", type, Access.SHARED);
      } else if (mode == Mode.INSPECTED) {
        ownership.declare(name, type, Access.SHARED);
      } else {
        ownership.declare(name, type, canMove ? Access.LET : Access.SHARED, scrutinee.place());
      }
    }
  }
}
