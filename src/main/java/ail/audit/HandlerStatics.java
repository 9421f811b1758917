package ail.audit;

import ail.effects.Calls;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.prose.Prose;
import ail.source.Span;
import ail.source.Words;
import ail.types.FnDef;
import ail.types.FnRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists the statics that each interrupt handler reaches, and who else reaches them. */
final class HandlerStatics {
  private record Use(
      FnDef object, String access, FnKey function, Span span, List<Integer> cLines) {}

  private final Subject subject;
  private final Map<FnKey, List<Use>> usesIn = new HashMap<>();

  /** For each entry of the program, its uses of each static. */
  private final Map<FnKey, Map<FnDef, List<Use>>> reached = new LinkedHashMap<>();

  private HandlerStatics(Subject subject, Calls calls) {
    this.subject = subject;
    subject.functions().forEach(function -> usesIn.put(function.key(), findUses(function)));
    for (FnKey root : subject.program.roots()) {
      Map<FnDef, List<Use>> statics = new LinkedHashMap<>();
      for (FnKey function : calls.reachedFrom(root)) {
        for (Use use : usesIn.getOrDefault(function, List.of())) {
          statics.computeIfAbsent(use.object(), unused -> new ArrayList<>()).add(use);
        }
      }
      reached.put(root, statics);
    }
  }

  /** A trap in a handler runs the panic handler, so that counts as one too. */
  static List<Report.Entry> entries(Subject subject, Calls calls) {
    if (subject.program.interrupts().isEmpty()) {
      return List.of();
    }
    HandlerStatics search = new HandlerStatics(subject, calls);
    List<Report.Entry> entries = new ArrayList<>();
    search.reached.forEach(
        (root, statics) -> {
          if (root.def().isInterrupt() || root.def().isPanicHandler()) {
            statics.values().forEach(uses -> entries.add(search.entry(root, uses)));
          }
        });
    return entries;
  }

  private List<Use> findUses(Function function) {
    List<Use> uses = new ArrayList<>();
    FnKey key = function.key();
    subject.forEachExpr(
        function,
        (expr, cLines) -> {
          if (expr instanceof Expr.Access access) {
            add(access.place(), accessOf(access), key, access.span(), cLines, uses);
          }
        });
    function
        .body()
        .forEach(
            statement -> {
              if (statement instanceof Stmt.Assign it) {
                add(it.target(), "written", key, it.span(), subject.cLinesOf(it), uses);
              }
            });
    return uses;
  }

  private static String accessOf(Expr.Access access) {
    // The local of a static is its address, so to copy that is to borrow it.
    if (!(access instanceof Expr.Borrow) && !(access.place() instanceof Place.Var)) {
      return "read";
    }
    return access.type().isExclusiveBorrow() ? "borrowed exclusively" : "borrowed";
  }

  private static void add(
      Place place, String access, FnKey function, Span span, List<Integer> cLines, List<Use> uses) {
    place
        .root()
        .global()
        .map(FnRef::def)
        .filter(def -> def.isStatic() && !cLines.isEmpty())
        .ifPresent(def -> uses.add(new Use(def, access, function, span, cLines)));
  }

  private Report.Entry entry(FnKey handler, List<Use> uses) {
    Use first = uses.getFirst();
    List<String> others = new ArrayList<>();
    reached.forEach(
        (root, statics) -> {
          if (!root.equals(handler) && statics.containsKey(first.object())) {
            others.add(Prose.code(Subject.nameOf(root)));
          }
        });
    List<Report.Related> related = new ArrayList<>();
    for (Use use : uses) {
      String name = use.access() + " in " + Subject.nameOf(use.function());
      related.add(new Report.Related(name, subject.sources.lineOf(use.span()), use.cLines()));
    }
    return subject.entry(
        Subject.nameOf(handler),
        first.object().name(),
        others.isEmpty() ? null : "shared with " + Words.series(others, "and"),
        first.function(),
        first.span(),
        first.cLines(),
        related);
  }
}
