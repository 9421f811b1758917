package ail.generate;

import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What may be done to each place at the point that a body has reached. It errs on the safe side: a
 * place counts as moved if it is on any path, and a loan lasts until it is released.
 */
final class Ownership {
  private record Loan(Place place, boolean isExclusive) {}

  /** How far the lists of variables and loans reached. */
  record Mark(int variables, int loans) {}

  private final List<Variable> variables = new ArrayList<>();
  private final List<Loan> loans = new ArrayList<>();
  private final Set<Variable> hidden = new HashSet<>();
  private Set<Place> moved = new LinkedHashSet<>();
  private int serials;

  /** Variables before this serial are outside the innermost loop that may run again. */
  private int loopStart;

  Variable declare(String text, Type type, Access access) {
    return declare(text, type, access, Optional.empty());
  }

  Variable declare(String text, Type type, Access access, Optional<Place> origin) {
    Variable variable = new Variable(serials++, text, type, access, origin);
    variables.add(variable);
    return variable;
  }

  /** Ends the use of a borrow, though its block goes on. */
  void retire(Variable variable) {
    hidden.add(variable);
  }

  Mark mark() {
    return new Mark(variables.size(), loans.size());
  }

  void release(Mark mark) {
    loans.subList(mark.loans(), loans.size()).clear();
  }

  void leave(Mark mark) {
    release(mark);
    variables.subList(mark.variables(), variables.size()).clear();
  }

  /** Makes something, and then ends the variables and loans that it started. */
  <T> T scoped(Supplier<T> make) {
    Mark mark = mark();
    T made = make.get();
    leave(mark);
    return made;
  }

  void lend(Place place, boolean isExclusive) {
    loans.add(new Loan(place, isExclusive));
  }

  /** Lets every variable be read and nothing more, as in a guard. */
  void freeze() {
    variables.forEach(variable -> lend(variable.place(), false));
  }

  List<Place> places(Predicate<Place> wanted) {
    Map<String, Variable> visible = new LinkedHashMap<>();
    variables.forEach(variable -> visible.put(variable.text(), variable));
    return visible.values().stream()
        .filter(variable -> !hidden.contains(variable))
        .flatMap(variable -> variable.place().withFields())
        .filter(wanted)
        .toList();
  }

  boolean isShadowed(Variable variable) {
    return places(place -> place.root().equals(variable)).isEmpty();
  }

  boolean isLive(Place place) {
    return moved.stream().noneMatch(place::overlaps);
  }

  boolean canRead(Place place) {
    return isLive(place)
        && loans.stream().noneMatch(loan -> loan.isExclusive() && loan.place().overlaps(place));
  }

  boolean canChange(Place place) {
    return isLive(place) && canAssign(place);
  }

  boolean canAssign(Place place) {
    return place.root().access().writes
        && moved.stream().noneMatch(gone -> gone.contains(place) && !place.contains(gone))
        && isFree(place)
        && bindersOf(place).allMatch(this::canEnd);
  }

  boolean canUse(Place place) {
    return place.type().isCopy() ? canRead(place) : canMove(place);
  }

  boolean canMove(Place place) {
    return isLive(place) && bindersOf(place).allMatch(this::canEnd) && canGiveUp(place);
  }

  private boolean canGiveUp(Place place) {
    Variable root = place.root();
    return place.isMovable()
        && isFree(place)
        && (root.access() == Access.VAR || isInsideLoop(root))
        && root.origin().map(this::canGiveUp).orElse(true);
  }

  private boolean canEnd(Variable binder) {
    return isFree(binder.place())
        && isInsideLoop(binder)
        && bindersOf(binder.place()).allMatch(this::canEnd);
  }

  private boolean isFree(Place place) {
    return loans.stream().noneMatch(loan -> loan.place().overlaps(place));
  }

  boolean isInsideLoop(Variable variable) {
    return variable.serial() >= loopStart;
  }

  /** Whether an arm that is still open has named parts of the place. */
  boolean isMatched(Place place) {
    return bindersOf(place).findAny().isPresent();
  }

  private Stream<Variable> bindersOf(Place place) {
    return variables.stream().filter(each -> each.origin().filter(place::overlaps).isPresent());
  }

  /** Copies or moves out of a place. */
  void use(Place place) {
    if (!place.type().isCopy()) {
      change(place);
      empty(place);
    }
  }

  void empty(Place place) {
    moved.add(place);
    place.root().origin().ifPresent(this::empty);
  }

  void assign(Place place) {
    change(place);
    moved.removeIf(place::contains);
  }

  /** Notes a write, which ends the binders that name parts of the place. */
  void change(Place place) {
    for (Variable binder : bindersOf(place).toList()) {
      change(binder.place());
      moved.add(binder.place());
    }
  }

  Set<Place> moved() {
    return new LinkedHashSet<>(moved);
  }

  void resume(Set<Place> movedThen) {
    moved = new LinkedHashSet<>(movedThen);
  }

  /** Joins another path to this one. */
  void merge(Set<Place> movedThere) {
    moved.addAll(movedThere);
  }

  int nextSerial() {
    return serials;
  }

  void setLoopStart(int serial) {
    loopStart = serial;
  }
}
