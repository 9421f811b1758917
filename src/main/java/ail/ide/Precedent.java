package ail.ide;

import ail.driver.Pipeline;
import ail.ownership.Summary;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What was found of each function in an earlier version of a program. It holds no diagnostics and
 * no part of that version: a function of which there was anything to say is simply checked again.
 */
record Precedent(Frame frame, Map<Slot, Finding> findings) {
  /** Which function, in a way that outlasts edits. The count tells those of one name apart. */
  record Slot(String name, int count) {}

  /**
   * One function as it was.
   *
   * @param isClean whether it passed every stage of its own, without so much as a warning
   * @param wasRun whether a type or a pattern needed a constant that runs it
   */
  record Finding(String text, Summary summary, boolean isClean, boolean wasRun) {
    static Finding of(FnDef def, Optional<Summary> summary, Set<Span> faulty, boolean wasRun) {
      boolean isClean =
          summary.isPresent() && faulty.stream().noneMatch(Model.extentOf(def)::contains);
      return new Finding(textOf(def), summary.orElse(Summary.NOTHING), isClean, wasRun);
    }
  }

  /** Once every function has been checked. */
  static Precedent of(Model model) {
    Pipeline pipeline = model.pipeline();
    Set<Span> faulty = placesOf(model.diagnostics());
    Map<Slot, Finding> findings = new HashMap<>();
    slotsOf(model)
        .forEach(
            (def, slot) ->
                findings.put(
                    slot,
                    Finding.of(def, pipeline.summaryOf(def), faulty, pipeline.ranEarly(def))));
    return new Precedent(Frame.of(model.program()), findings);
  }

  static Set<Span> placesOf(List<Diagnostic> diagnostics) {
    Set<Span> places = new HashSet<>();
    for (Diagnostic diagnostic : diagnostics) {
      places.add(diagnostic.span());
      diagnostic.related().forEach(label -> places.add(label.span()));
    }
    return places;
  }

  /** The program's own functions that have bodies, in the order of the source. */
  static Map<FnDef, Slot> slotsOf(Model model) {
    Map<FnDef, Slot> slots = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (FnDef def : model.bodies()) {
      String name = def.moduleName() + "::" + def;
      slots.put(def, new Slot(name, counts.merge(name, 1, Integer::sum)));
    }
    return slots;
  }

  /** A function's source, with the names of what it is a member of. */
  static String textOf(FnDef def) {
    String trait = def.implemented().map(FnDef::toString).orElse("");
    String self = def.owner().map(owner -> owner.selfType() + " " + boundsOf(owner)).orElse("");
    return trait + " " + self + Frame.textOf(def.syntax()) + Model.extentOf(def).text();
  }

  private static String boundsOf(FnDef.Owner owner) {
    return owner.parameters().stream().map(Type.Param::bounds).toList().toString();
  }
}
