package ail.ide;

import static java.util.Objects.requireNonNull;

import ail.ide.Precedent.Finding;
import ail.ide.Precedent.Slot;
import ail.ownership.Ownership;
import ail.ownership.Summary;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Item;
import ail.types.FnDef;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Checks only the functions that an edit can have affected. It finds what the whole check would,
 * short of the stages that take the program as one: instances, constants and effects.
 */
final class Preview {
  /** The diagnostics, and the precedent that they set for the next edit. */
  record Outcome(List<Diagnostic> diagnostics, Precedent precedent) {}

  private final Model model;
  private final Precedent earlier;
  private final Map<FnDef, Slot> slots;

  /** The free functions that may be different to call. Whatever mentions one is checked again. */
  private final Set<String> changedNames = new HashSet<>();

  private Preview(Model model, Precedent earlier) {
    this.model = model;
    this.earlier = earlier;
    this.slots = Precedent.slotsOf(model);
  }

  /** Empty if the edit may reach further than names can tell, as one to a type does. */
  static Optional<Outcome> of(Model model, Precedent earlier) {
    return Precedent.frameOf(model).equals(earlier.frame())
        ? new Preview(model, earlier).run()
        : Optional.empty();
  }

  private Optional<Outcome> run() {
    noteChangedHeads();
    while (true) {
      Map<FnDef, Finding> kept = unaffected();
      List<FnDef> affected = slots.keySet().stream().filter(def -> !kept.containsKey(def)).toList();
      if (isRenamedAnywhere() || affected.stream().anyMatch(this::changesAConstant)) {
        return Optional.empty();
      }
      Diagnostics found = new Diagnostics();
      Map<FnDef, Summary> assumed = new HashMap<>();
      kept.forEach((def, finding) -> assumed.put(def, finding.summary()));
      Ownership ownership = model.pipeline().assuming(assumed, found);
      affected.forEach(ownership::check);
      List<Slot> surprises =
          affected.stream()
              .filter(def -> surprisesCallers(def, ownership))
              .map(this::slotOf)
              .toList();
      if (surprises.isEmpty()) {
        model.diagnostics().forEach(found::report);
        return Optional.of(outcome(kept, ownership, found.sorted()));
      }
      // A method may be called without being named, as by a loop or an operator.
      if (!surprises.stream().allMatch(Slot::isFree)) {
        return Optional.empty();
      }
      surprises.forEach(slot -> changedNames.add(slot.name()));
    }
  }

  private Slot slotOf(FnDef def) {
    return requireNonNull(slots.get(def));
  }

  private Optional<Finding> findingOf(FnDef def) {
    return Optional.ofNullable(earlier.findings().get(slotOf(def)));
  }

  private void noteChangedHeads() {
    Set<Slot> gone = new HashSet<>(earlier.findings().keySet());
    for (FnDef def : slots.keySet()) {
      if (findingOf(def).filter(it -> it.head().equals(Precedent.headOf(def))).isPresent()) {
        gone.remove(slotOf(def));
      } else if (!def.isTest()) {
        changedNames.add(def.name());
      }
    }
    gone.forEach(slot -> changedNames.add(slot.name()));
  }

  private Map<FnDef, Finding> unaffected() {
    Map<FnDef, Finding> kept = new HashMap<>();
    for (FnDef def : slots.keySet()) {
      findingOf(def)
          .filter(it -> it.isClean() && isUnchanged(def, it))
          .ifPresent(it -> kept.put(def, it));
    }
    return kept;
  }

  private boolean isUnchanged(FnDef def, Finding finding) {
    return finding.text().equals(Model.extentOf(def).text())
        && changedNames.stream().noneMatch(finding.text()::contains);
  }

  private boolean changesAConstant(FnDef def) {
    return findingOf(def).filter(it -> it.wasRun() && !isUnchanged(def, it)).isPresent();
  }

  private boolean isRenamedAnywhere() {
    return model.program().modules().stream()
        .filter(module -> !module.isLibrary())
        .flatMap(module -> module.items().stream())
        .anyMatch(
            item ->
                item instanceof Item.Use use
                    && changedNames.contains(use.path().getLast().text())
                    && !changedNames.contains(use.alias().text()));
  }

  private boolean surprisesCallers(FnDef def, Ownership ownership) {
    Summary now = ownership.summaryOf(def).orElse(Summary.NOTHING);
    return !(slotOf(def).isFree() && changedNames.contains(def.name()))
        && findingOf(def).filter(it -> !it.summary().equals(now)).isPresent();
  }

  private Outcome outcome(Map<FnDef, Finding> kept, Ownership ownership, List<Diagnostic> found) {
    Set<Span> faulty = Precedent.placesOf(found);
    Map<Slot, Finding> findings = new HashMap<>();
    for (FnDef def : slots.keySet()) {
      boolean wasRun =
          model.pipeline().ranEarly(def) || findingOf(def).filter(Finding::wasRun).isPresent();
      Finding old = kept.get(def);
      findings.put(
          slotOf(def),
          old != null && old.wasRun() == wasRun
              ? old
              : Finding.of(def, ownership.summaryOf(def), faulty, wasRun));
    }
    return new Outcome(found, new Precedent(earlier.frame(), findings));
  }
}
