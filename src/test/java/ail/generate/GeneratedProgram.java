package ail.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random program, and the ways to make it smaller. */
public final class GeneratedProgram {
  /** A generated function, with the statements of {@code main} that call it. */
  record Unit(String name, Code definition, Code calls) {}

  private final List<Support> support;
  private final List<Unit> units;

  GeneratedProgram(List<Support> support, List<Unit> units) {
    this.support = support;
    this.units = units;
  }

  public String text() {
    StringBuilder text = new StringBuilder();
    List<Code> main = new ArrayList<>();
    for (Unit unit : units) {
      text.append('\n').append(Layout.of(unit.definition()));
      if (!unit.calls().text().isBlank()) {
        // A frame for each keeps the stack small, and the printed name shows where outputs part.
        String name = unit.name();
        text.append('\n').append(Layout.of(Code.of("fn run_$() {\n$}", name, unit.calls())));
        main.add(Code.of("println(\"$\");\nrun_$();\n", name, name));
      }
    }
    text.append('\n').append(Layout.of(Code.of("fn main() {\n$}", Code.join("", main))));
    return Support.neededBy(text.toString(), support) + text;
  }

  /** The number of random functions, which leaves out support code and what calls them. */
  public int functions() {
    return units.size();
  }

  /** Programs with one cut each, the largest first. They all end, but some do not compile. */
  public Stream<GeneratedProgram> smaller() {
    Stream<List<Unit>> fewer =
        IntStream.iterate(Math.ceilDiv(units.size(), 2), run -> run > 0, run -> run / 2)
            .boxed()
            .flatMap(this::withoutRuns);
    Stream<List<Unit>> simpler = Stream.of(Cut.values()).flatMap(this::withCut);
    return Stream.concat(fewer, simpler).map(kept -> new GeneratedProgram(support, kept));
  }

  private Stream<List<Unit>> withoutRuns(int length) {
    return IntStream.iterate(0, start -> start < units.size(), start -> start + length)
        .mapToObj(start -> without(units.subList(start, Math.min(start + length, units.size()))));
  }

  private List<Unit> without(List<Unit> dropped) {
    Set<String> names = dropped.stream().map(Unit::name).collect(Collectors.toSet());
    return units.stream()
        .filter(unit -> !names.contains(unit.name()))
        .map(unit -> new Unit(unit.name(), Cut.callsOf(names, unit.definition()), unit.calls()))
        .toList();
  }

  private Stream<List<Unit>> withCut(Cut cut) {
    return IntStream.range(0, units.size())
        .boxed()
        .flatMap(index -> cutsOf(units.get(index), cut).map(unit -> replacing(index, unit)));
  }

  private static Stream<Unit> cutsOf(Unit unit, Cut cut) {
    return Stream.concat(
        cut.within(unit.calls()).map(calls -> new Unit(unit.name(), unit.definition(), calls)),
        cut.within(unit.definition()).map(body -> new Unit(unit.name(), body, unit.calls())));
  }

  private List<Unit> replacing(int index, Unit unit) {
    List<Unit> changed = new ArrayList<>(units);
    changed.set(index, unit);
    return changed;
  }
}
