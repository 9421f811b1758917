package ail.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Where control may go from the current point. A pass of a loop may move out of an outer {@code
 * var}, because it is filled again before the next pass starts.
 */
final class Jumps {
  /**
   * @param counter a {@code u32} below 5 that differs in each pass
   * @param result the type that a {@code break} gives
   * @param start the serial of the first variable inside
   * @param atEntry the places that may be empty when a pass starts
   * @param atExit gathers those that may be empty at a {@code break}
   */
  record Loop(
      String label,
      Optional<String> counter,
      Optional<Type> result,
      int start,
      Set<Place> atEntry,
      Set<Place> atExit) {}

  private final Program program;
  private final Ownership ownership;
  private final Optional<Type> result;
  private List<Loop> loops = List.of();
  private String innermost = "";
  private boolean isBarred;

  Jumps(Program program, Ownership ownership, Optional<Type> result) {
    this.program = program;
    this.ownership = ownership;
    this.result = result;
  }

  Optional<Type> result() {
    return result;
  }

  List<Loop> loops() {
    return loops;
  }

  boolean areAllowed() {
    return !isBarred;
  }

  Optional<String> counter() {
    return program.dice.recent(loops.stream().flatMap(loop -> loop.counter().stream()).toList());
  }

  Loop newLoop(Optional<String> counter, Optional<Type> type) {
    return new Loop(
        program.name("'l"),
        counter,
        type,
        ownership.nextSerial(),
        ownership.moved(),
        new LinkedHashSet<>());
  }

  <T> T inside(Loop loop, Supplier<T> make) {
    String before = innermost;
    innermost = loop.label();
    T made = within(Stream.concat(loops.stream(), Stream.of(loop)).toList(), make);
    innermost = before;
    return made;
  }

  /** Whether a jump with no label means this loop. */
  boolean isInnermost(String label) {
    return innermost.equals(label);
  }

  /** Writes code after which only these loops can run again. */
  <T> T within(List<Loop> repeating, Supplier<T> make) {
    List<Loop> before = loops;
    setLoops(repeating);
    T made = make.get();
    setLoops(before);
    return made;
  }

  private void setLoops(List<Loop> repeating) {
    loops = repeating;
    ownership.setLoopStart(loops.isEmpty() ? 0 : loops.getLast().start());
  }

  <T> T barred(Supplier<T> make) {
    boolean before = isBarred;
    isBarred = true;
    T made = make.get();
    isBarred = before;
    return made;
  }

  /** The assignments that make ready for another pass. */
  List<Code> refills(Loop loop) {
    List<Place> emptied =
        ownership.moved().stream()
            .filter(place -> place.root().serial() < loop.start())
            .filter(place -> loop.atEntry().stream().noneMatch(gone -> gone.contains(place)))
            .sorted(Comparator.comparingInt(place -> place.path().length()))
            .toList();
    List<Code> refills = new ArrayList<>();
    for (Place place : emptied) {
      if (!ownership.isLive(place)) {
        String value = place.type().leaf(program.ids(place.type().bulk()));
        refills.add(Code.statement(Code.of("$ = $;", place, value)));
        ownership.assign(place);
      }
    }
    return refills;
  }
}
