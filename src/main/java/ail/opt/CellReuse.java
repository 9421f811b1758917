package ail.opt;

import static java.util.Objects.requireNonNull;

import ail.mir.CellShape;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mono.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;

/**
 * Keeps a cell that is opened for a later constructor of the same shape, which then stores only the
 * fields that change. The constructor may be in a callee, if that builds such a cell on every path.
 */
final class CellReuse {
  private record Site(FnKey caller, Expr.Call call) {}

  private final Program program;
  private final Map<FnKey, List<Site>> sites = new HashMap<>();

  private final Set<FnKey> visited = new HashSet<>();

  /** Callees come first, where calls form no cycle. */
  private final SequencedMap<FnKey, CellPlans> plans = new LinkedHashMap<>();

  private final Map<FnKey, CellPlans.Wanted> wanted = new HashMap<>();
  private final Map<FnKey, CellShape> receivers = new HashMap<>();
  private final Map<FnKey, SpareWriter> writers = new HashMap<>();

  private CellReuse(Program program) {
    this.program = program;
  }

  static Program apply(Program program) {
    CellReuse pass = new CellReuse(program);
    List<Function> concerned = pass.survey();
    concerned.forEach(pass::planAfterCallees);
    pass.plans.reversed().keySet().forEach(pass::offerCell);
    return program.map(
        function -> {
          SpareWriter writer = pass.writers.get(function.key());
          return writer == null ? function : writer.write();
        });
  }

  /** Notes who uses each function, and gives those that have to do with cells. */
  private List<Function> survey() {
    List<Function> concerned = new ArrayList<>();
    for (Function function : program.functions().values()) {
      List<Expr> withCells = new ArrayList<>();
      function.body().forEachExpr(expr -> survey(expr, function.key(), withCells));
      if (!withCells.isEmpty()) {
        concerned.add(function);
      }
    }
    return concerned;
  }

  private void survey(Expr expr, FnKey user, List<Expr> withCells) {
    if (expr instanceof Expr.Build && expr.type().isBoxed()) {
      withCells.add(expr);
    } else if (expr instanceof Expr.Call call && call.type().isBoxed()) {
      withCells.add(call);
      sites
          .computeIfAbsent(FnKey.of(call.callee()), unused -> new ArrayList<>())
          .add(new Site(user, call));
    }
  }

  private void planAfterCallees(Function function) {
    FnKey key = function.key();
    if (!visited.add(key)) {
      return;
    }
    for (Expr.Call call : function.calls()) {
      Function callee = program.functions().get(FnKey.of(call.callee()));
      if (callee != null && call.type().isBoxed()) {
        planAfterCallees(callee);
      }
    }
    CellPlans own = new CellPlans(function, program.packing(), wanted);
    SpareWriter writer = new SpareWriter(function, program.counted(), receivers);
    own.opened.forEach(opened -> writer.keep(own, opened));
    if (mayReceive(function)) {
      own.wanted().ifPresent(cell -> wanted.put(key, cell));
    }
    plans.put(key, own);
    writers.put(key, writer);
  }

  /**
   * A function that calls itself, or loops instead, needs a cell for each round. A clone is also
   * called by the code that copies a cell.
   */
  private boolean mayReceive(Function function) {
    FnKey key = function.key();
    return sites.containsKey(key)
        && !program.clones().containsValue(key.function())
        && !key.def().isEntry()
        && !key.def().isConstant()
        && !function.callsItself()
        && !function.repeats();
  }

  /** A function that wants a cell gets one from every caller, if any of them has one to spare. */
  private void offerCell(FnKey key) {
    CellPlans.Wanted cell = wanted.get(key);
    List<Site> callers = sites.getOrDefault(key, List.of());
    if (cell != null && callers.stream().anyMatch(site -> giftAt(site).isPresent())) {
      receivers.put(key, cell.shape());
      requireNonNull(writers.get(key))
          .receive(requireNonNull(plans.get(key)), cell, knownFields(callers, cell.shape()));
    }
  }

  private Optional<SpareWriter.Gift> giftAt(Site site) {
    return requireNonNull(writers.get(site.caller())).giftTo(site.call());
  }

  /**
   * If all callers give an old cell, the fields that all of them also pass as the same argument.
   */
  private Optional<Map<Integer, Integer>> knownFields(List<Site> callers, CellShape shape) {
    List<Map<Integer, Integer>> each = new ArrayList<>();
    for (Site site : callers) {
      Optional<SpareWriter.Gift> gift = giftAt(site).filter(it -> it.spare().isOldCellFor(shape));
      if (gift.isEmpty()) {
        return Optional.empty();
      }
      Provenance provenance = requireNonNull(plans.get(site.caller())).provenance;
      each.add(provenance.operandOfField(gift.get().contents(), site.call()));
    }
    Map<Integer, Integer> common = each.getFirst();
    each.forEach(other -> common.entrySet().retainAll(other.entrySet()));
    return Optional.of(common);
  }
}
