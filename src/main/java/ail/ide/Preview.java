package ail.ide;

import ail.ide.Precedent.Finding;
import ail.ide.Precedent.Slot;
import ail.ownership.Ownership;
import ail.ownership.Summary;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.FnDef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Checks only the functions that an edit can have affected, going by the names that they mention.
 * It leaves out the stages that take the program as one: instances, constants and effects. So the
 * whole check must follow, and may add to what it finds.
 */
final class Preview {
  /** Each round takes a change of summaries one call further up. */
  private static final int MOST_ROUNDS = 4;

  /** The diagnostics, and the precedent that they set for the next edit. */
  record Outcome(List<Diagnostic> diagnostics, Precedent precedent) {}

  private final Model model;
  private final Frame frame;
  private final Precedent earlier;
  private final Map<FnDef, Slot> slots;

  /** Whatever mentions one of these is checked again. */
  private final Set<String> changedNames;

  private Preview(Model model, Frame frame, Precedent earlier) {
    this.model = model;
    this.frame = frame;
    this.earlier = earlier;
    this.slots = Precedent.slotsOf(model);
    this.changedNames = frame.namesChangedSince(earlier.frame());
  }

  /** Empty if the edit may reach further than names can tell, or if it was interrupted. */
  static Optional<Outcome> of(Model model, Precedent earlier, BooleanSupplier isInterrupted) {
    Frame frame = Frame.of(model.program());
    return frame.imports().containsAll(earlier.frame().imports())
        ? new Preview(model, frame, earlier).run(isInterrupted)
        : Optional.empty();
  }

  private Optional<Outcome> run(BooleanSupplier isInterrupted) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      Map<FnDef, Summary> assumed = new HashMap<>();
      List<FnDef> affected = new ArrayList<>();
      for (FnDef def : slots.keySet()) {
        Optional<Finding> same = findingOf(def).filter(it -> isUnchanged(def, it));
        if (same.isEmpty() && findingOf(def).filter(Finding::wasRun).isPresent()) {
          return Optional.empty();
        }
        same.filter(Finding::isClean)
            .ifPresentOrElse(it -> assumed.put(def, it.summary()), () -> affected.add(def));
      }
      Diagnostics found = new Diagnostics();
      Ownership ownership = model.pipeline().assuming(assumed, found);
      for (FnDef def : affected) {
        if (isInterrupted.getAsBoolean()) {
          return Optional.empty();
        }
        ownership.check(def);
      }
      if (!changedNames.addAll(frame.spread(namesWithNewSummaries(affected, ownership)))) {
        model.diagnostics().forEach(found::report);
        return Optional.of(outcome(assumed.keySet(), ownership, found.sorted()));
      }
    }
    return Optional.empty();
  }

  private Optional<Finding> findingOf(FnDef def) {
    return Optional.ofNullable(earlier.findings().get(slots.get(def)));
  }

  private boolean isUnchanged(FnDef def, Finding finding) {
    return finding.text().equals(Precedent.textOf(def))
        && (changedNames.isEmpty()
            || Collections.disjoint(changedNames, Frame.wordsOf(finding.text())));
  }

  /** The method of a trait may be called without its name, so it goes by its type's too. */
  private List<String> namesWithNewSummaries(List<FnDef> checked, Ownership ownership) {
    List<String> names = new ArrayList<>();
    for (FnDef def : checked) {
      Summary now = ownership.summaryOf(def).orElse(Summary.NOTHING);
      if (findingOf(def).filter(it -> !it.summary().equals(now)).isPresent()) {
        boolean isCalledUnnamed = def.implemented().isPresent() || def.isDestructor();
        names.addAll(Frame.wordsOf(isCalledUnnamed ? def.toString() : def.name()));
      }
    }
    return names;
  }

  private Outcome outcome(Set<FnDef> kept, Ownership ownership, List<Diagnostic> found) {
    Set<Span> faulty = Precedent.placesOf(found);
    Map<Slot, Finding> findings = new HashMap<>();
    slots.forEach(
        (def, slot) -> {
          Optional<Finding> old = findingOf(def);
          boolean wasRun =
              model.pipeline().ranEarly(def) || old.filter(Finding::wasRun).isPresent();
          findings.put(
              slot,
              old.filter(it -> kept.contains(def) && it.wasRun() == wasRun)
                  .orElseGet(() -> Finding.of(def, ownership.summaryOf(def), faulty, wasRun)));
        });
    return new Outcome(found, new Precedent(frame, findings));
  }
}
