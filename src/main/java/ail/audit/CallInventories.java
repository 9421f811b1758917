package ail.audit;

import ail.effects.Callees;
import ail.effects.Calls;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Stmt;
import ail.prose.Prose;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Lists the calls that leave Ail, those that go through a value, and those that come back. */
final class CallInventories {
  private static final String C_POINTER = "C function pointer";

  /** Makes an entry of an expression, if it is of the kind that is wanted. */
  private interface Finder {
    Optional<Report.Entry> entryFor(FnKey function, Expr expr, List<Integer> cLines);
  }

  private final Subject subject;
  private final Calls calls;
  private final Callees callees;

  CallInventories(Subject subject, Calls calls) {
    this.subject = subject;
    this.calls = calls;
    this.callees = new Callees(subject.program);
  }

  List<Report.Entry> foreign() {
    return find(this::foreignCall);
  }

  List<Report.Entry> indirect() {
    return find(this::indirectCall);
  }

  private List<Report.Entry> find(Finder finder) {
    List<Report.Entry> entries = new ArrayList<>();
    for (Function function : subject.functions()) {
      subject.forEachExpr(
          function,
          (expr, cLines) -> finder.entryFor(function.key(), expr, cLines).ifPresent(entries::add));
    }
    return entries;
  }

  private Optional<Report.Entry> foreignCall(FnKey function, Expr expr, List<Integer> cLines) {
    if (expr instanceof Expr.Invoke call && call.callee().type() instanceof Type.ForeignFn) {
      String callee = Prose.excerpt(call.callee().span());
      return Optional.of(
          subject.entry(C_POINTER, callee, null, function, call.span(), cLines, List.of()));
    }
    if (!(expr instanceof Expr.Call call)) {
      return Optional.empty();
    }
    FnDef callee = call.callee().def();
    if (!callee.isForeign() || callee.isConstant()) {
      return Optional.empty();
    }
    String kind = callee.header().orElse(callee.isLibrary() ? "Ail's runtime" : "no header");
    Report.Related declaration =
        new Report.Related("declaration", subject.sources.lineOf(callee.span()), List.of());
    return Optional.of(
        subject.entry(
            kind, callee.cName(), null, function, call.span(), cLines, List.of(declaration)));
  }

  private Optional<Report.Entry> indirectCall(FnKey function, Expr expr, List<Integer> cLines) {
    if (!(expr instanceof Expr.Invoke call)) {
      return Optional.empty();
    }
    boolean foreign = call.callee().type() instanceof Type.ForeignFn;
    List<Report.Related> possible =
        callees.of(function, call).stream().filter(subject::holds).map(subject::linkTo).toList();
    return Optional.of(
        subject.entry(
            foreign ? C_POINTER : "function value",
            Prose.excerpt(call.callee().span()),
            foreign ? "may also be any function of C" : null,
            function,
            call.span(),
            cLines,
            possible));
  }

  List<Report.Entry> recursion() {
    List<Report.Entry> entries = new ArrayList<>();
    for (List<Calls.Step> cycle : calls.cycles()) {
      if (cycle.stream().allMatch(step -> subject.holds(step.from()))) {
        entries.add(cycleEntry(fromOwnCode(cycle)));
      }
    }
    for (Function function : subject.functions()) {
      function.body().forEach(statement -> addIfRecursive(function.key(), statement, entries));
    }
    return entries;
  }

  /** Turns a cycle so that it starts in the user's code, if it passes through any. */
  private static List<Calls.Step> fromOwnCode(List<Calls.Step> cycle) {
    List<Calls.Step> turned = new ArrayList<>(cycle);
    cycle.stream()
        .filter(step -> !step.from().def().isLibrary())
        .findFirst()
        .ifPresent(own -> Collections.rotate(turned, -cycle.indexOf(own)));
    return turned;
  }

  private Report.Entry cycleEntry(List<Calls.Step> cycle) {
    List<Report.Related> steps = new ArrayList<>();
    for (Calls.Step step : cycle) {
      steps.add(
          new Report.Related(
              Subject.nameOf(step.to()),
              subject.sources.lineOf(step.span()),
              subject.cLinesAt(step.from(), step.span())));
    }
    FnKey start = cycle.getFirst().from();
    return subject.entry(
        "cycle of calls",
        Subject.nameOf(start),
        null,
        start,
        cycle.getFirst().span(),
        steps.getFirst().cLines(),
        steps);
  }

  private void addIfRecursive(FnKey function, Stmt statement, List<Report.Entry> entries) {
    List<Integer> cLines = subject.cLinesOf(statement);
    if (statement instanceof Stmt.Destroy drop && !cLines.isEmpty() && calls.recurses(drop)) {
      String type = drop.place().type().toString();
      entries.add(
          subject.entry("recursive drop", type, null, function, drop.span(), cLines, List.of()));
    }
  }
}
