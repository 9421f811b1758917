package ail.generate;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The state of the function or closure that is being written, and the writers that share it. */
final class Body {
  final Program program;
  final Dice dice;
  final Budget budget;
  final boolean isGeneric;
  final Ownership ownership = new Ownership();
  final Jumps jumps;

  Body(Program program, Budget budget, boolean isGeneric, Optional<Type> result) {
    this.program = program;
    this.dice = program.dice;
    this.budget = budget;
    this.isGeneric = isGeneric;
    jumps = new Jumps(program, ownership, result);
  }

  Code value(Type type) {
    return new Expressions(this).value(type);
  }

  Code condition() {
    return new Conditions(this).any();
  }

  Code block(Optional<Type> type) {
    return new Statements(this).block(type);
  }

  Code leaf(Type type) {
    return new Code.Text(type.leaf(program.ids(type.bulk())));
  }

  /** A type for a new value, often one that a variable could supply. */
  Type someType() {
    return dice.<Type>menu("type")
        .attempt(5, () -> place(ownership::canMove).map(Place::type))
        .add(4, program.types::any)
        .add(isGeneric ? 4 : 0, program.types::generic)
        .choose();
  }

  Optional<Place> place(Predicate<Place> wanted) {
    return dice.recent(ownership.places(wanted));
  }

  Optional<Place> place(Type type, Predicate<Place> wanted) {
    return place(place -> place.type().equals(type) && wanted.test(place));
  }

  /** Writes code that may be skipped. */
  <T> T perhaps(Supplier<T> make) {
    Set<Place> before = ownership.moved();
    T made = make.get();
    ownership.merge(before);
    return made;
  }

  /** Writes paths of which exactly one runs. */
  List<Code> alternatives(List<Supplier<Code>> paths) {
    Set<Place> before = ownership.moved();
    Set<Place> after = new LinkedHashSet<>();
    List<Code> written = new ArrayList<>();
    for (Supplier<Code> path : paths) {
      ownership.resume(before);
      written.add(ownership.scoped(path));
      after.addAll(ownership.moved());
    }
    ownership.resume(after);
    return written;
  }

  /** Writes code while a place is borrowed. */
  <T> T lending(Place place, boolean isExclusive, Supplier<T> make) {
    Ownership.Mark mark = ownership.mark();
    if (isExclusive) {
      ownership.change(place);
    }
    ownership.lend(place, isExclusive);
    T made = make.get();
    ownership.release(mark);
    return made;
  }
}
