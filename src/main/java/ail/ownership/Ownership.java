package ail.ownership;

import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Diagnostics;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.TypeFacts;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks functions as they are asked for, and infers borrow summaries up to a fixed point. */
public final class Ownership {
  /** Gives the IR of a function and then of its closures; nothing if it has errors. */
  public interface Bodies {
    List<Function> of(FnDef function);
  }

  /** One function or closure, and what is known of it so far. */
  private final class Unit {
    final Function function;
    final Map<Stmt.Arm, List<Place>> consumed;
    final Set<Unit> callers = new LinkedHashSet<>();
    final boolean movesAreLegal;
    boolean isStarted;
    Summary summary = Summary.NOTHING;
    BorrowFindings findings = new BorrowFindings();

    Unit(Function function) {
      int errorsBefore = diagnostics.errorCount();
      this.function = function;
      Nodes nodes = Nodes.of(function);
      AccessRules.check(function, nodes, diagnostics);
      Crossings.check(function, nodes, facts, diagnostics);
      this.consumed = Moves.analyse(function, nodes, facts, diagnostics);
      this.movesAreLegal = diagnostics.errorCount() == errorsBefore;
    }
  }

  private final TypeFacts facts;
  private final Diagnostics diagnostics;
  private final Bodies bodies;
  private final Map<FnDef, Summary> assumed;
  private final Signatures signatures;
  private final Map<FnDef, List<Unit>> units = new HashMap<>();
  private final Map<FnDef, List<Function>> checked = new HashMap<>();
  private final Set<Unit> stale = new LinkedHashSet<>();

  public Ownership(Declarations declarations, Diagnostics diagnostics, Bodies bodies) {
    this(declarations, diagnostics, bodies, Map.of());
  }

  /** Takes the summaries of some functions as given, and so never asks for their bodies. */
  public Ownership(
      Declarations declarations,
      Diagnostics diagnostics,
      Bodies bodies,
      Map<FnDef, Summary> assumed) {
    this.assumed = assumed;
    this.facts = declarations.facts();
    this.diagnostics = diagnostics;
    this.bodies = bodies;
    this.signatures = new Signatures(declarations);
  }

  /** A function and its closures, checked, with the findings attached to their nodes. */
  public List<Function> check(FnDef def) {
    List<Function> result = checked.get(def);
    if (result == null) {
      List<Unit> own = unitsOf(def);
      own.forEach(this::start);
      while (!stale.isEmpty()) {
        Unit next = stale.iterator().next();
        stale.remove(next);
        analyse(next);
      }
      result = own.stream().map(this::conclude).toList();
      checked.put(def, result);
    }
    return result;
  }

  /** What callers rely on; nothing for a function that was made, and not checked. */
  public Optional<BorrowFacts> factsOf(FnKey key) {
    List<Unit> own = units.getOrDefault(key.def(), List.of());
    if (key.closure() >= own.size()) {
      return Optional.empty();
    }
    Unit unit = own.get(key.closure());
    return Optional.of(BorrowFacts.of(unit.function, declaredFor(key).orElse(unit.summary)));
  }

  /** What callers of a checked function rely on; nothing if its body has errors. */
  public Optional<Summary> summaryOf(FnDef def) {
    return units.getOrDefault(def, List.of()).stream()
        .findFirst()
        .map(unit -> signatures.declared(def).orElse(unit.summary));
  }

  private Optional<Summary> declaredFor(FnKey key) {
    return key.isClosure() ? Optional.empty() : signatures.declared(key.def());
  }

  private List<Unit> unitsOf(FnDef def) {
    return units.computeIfAbsent(def, key -> bodies.of(key).stream().map(Unit::new).toList());
  }

  private void start(Unit unit) {
    if (!unit.isStarted) {
      unit.isStarted = true;
      analyse(unit);
    }
  }

  private void analyse(Unit unit) {
    Borrows borrows =
        new Borrows(unit.function, unit.consumed, facts, signatures, key -> summaryFor(unit, key));
    Summary found = unit.summary.with(borrows.analyse());
    unit.findings = borrows.findings();
    if (!found.equals(unit.summary)) {
      unit.summary = found;
      stale.addAll(unit.callers);
    }
  }

  private Summary summaryFor(Unit caller, FnKey key) {
    Optional<Summary> declared = declaredFor(key);
    if (declared.isPresent()) {
      return declared.get();
    }
    Summary given = assumed.get(key.def());
    if (given != null) {
      return given;
    }
    List<Unit> candidates = unitsOf(key.def());
    if (candidates.isEmpty()) {
      return Summary.NOTHING;
    }
    Unit callee = candidates.get(key.closure());
    start(callee);
    callee.callers.add(caller);
    return callee.summary;
  }

  private Function conclude(Unit unit) {
    if (unit.movesAreLegal) {
      unit.findings.errors.forEach(diagnostics::report);
      new Contracts(facts, signatures, diagnostics).check(unit.function, unit.summary);
    }
    return new Attachment(unit.consumed, unit.findings).function(unit.function);
  }
}
