package ail.audit;

import static java.util.Objects.requireNonNull;

import ail.audit.Report.EventKind;
import ail.c.Listing;
import ail.mir.Expr;
import ail.mir.Flag;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.prose.Fates;
import ail.prose.MoveWords;
import ail.prose.OwnersInScope;
import ail.prose.Prose;
import ail.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Goes through one function in the order of its C, and notes what happens to each local. */
final class Events {
  /** What is known of a statement from outside it. */
  private record Setting(boolean endsScope, Optional<Flag> guard, List<Integer> cLines) {
    static final Setting PLAIN = new Setting(false, Optional.empty(), List.of());
    static final Setting CLEANUP = new Setting(true, Optional.empty(), List.of());
  }

  private final Subject subject;
  private final Function function;
  private final Listing.Names names;
  private final Conditions conditions;
  private final Fates fates;
  private final Map<Local, List<Report.Event>> events = new LinkedHashMap<>();
  private final Map<Local, List<String>> flags = new HashMap<>();
  private final OwnersInScope owners = new OwnersInScope();

  Events(Subject subject, Function function) {
    this.subject = subject;
    this.function = function;
    this.names = requireNonNull(subject.listing.variables().get(function.key()));
    this.conditions = new Conditions(subject.sources, new WrittenTests(function.key().def()));
    this.fates = new Fates(function);
    List<Integer> head = List.of(subject.definitionOf(function.key()).firstLine());
    for (Local local : function.parameters()) {
      add(local.place(), EventKind.MADE, "given by the caller", local.span(), head);
    }
    for (Local local : function.captures()) {
      add(local.place(), EventKind.MADE, "captured", function.span(), head);
    }
    block(function.body());
  }

  Map<Local, List<Report.Event>> byLocal() {
    return events;
  }

  List<String> flagsOf(Local local) {
    return flags.getOrDefault(local, List.of());
  }

  List<Report.Condition> conditions() {
    return conditions.all();
  }

  private void block(Stmt.Block block) {
    List<Local> declared = block.locals().stream().filter(subject::isOwner).toList();
    block.flags().stream().filter(names.flags()::containsKey).forEach(this::declare);
    owners.within(declared, () -> block.statements().forEach(this::statement));
    block.cleanup().forEach(statement -> simple(statement, Setting.CLEANUP));
  }

  private void declare(Flag flag) {
    Local local = flag.owner().root();
    flags.computeIfAbsent(local, unused -> new ArrayList<>()).add(nameOf(flag));
    String text = Prose.code(nameOf(flag)) + " starts false";
    List<Integer> cLines = subject.declarationOf(function.key(), local);
    add(local.place(), EventKind.FLAG_CLEARED, text, local.span(), cLines);
  }

  private void statement(Stmt statement) {
    switch (statement) {
      case Stmt.Simple simple -> simple(simple, Setting.PLAIN);
      case Stmt.Block block -> block(block);
      case Stmt.Branch branch ->
          branch.arms().forEach(arm -> conditions.inArm(branch, arm, () -> arm(branch, arm)));
      case Stmt.Loop loop -> conditions.inLoop(loop, () -> loop(loop));
      case Stmt.Return jump -> exit(jump);
      case Stmt.Break jump -> exit(jump);
      case Stmt.Continue jump -> exit(jump);
      case Stmt.Repeat repeat -> repeat(repeat);
      case Stmt.Unreachable never -> {}
    }
  }

  private void arm(Stmt.Branch branch, Stmt.Arm arm) {
    for (Place place : arm.consumes().consumed()) {
      String text = "this arm consumes " + Prose.code(Prose.describe(place));
      add(place, EventKind.CONSUMED, text, conditions.spanOf(branch, arm), headOf(branch, arm));
    }
    block(arm.body());
  }

  /** The line of an arm's test, or for a `case` or an `else` the first line of its body. */
  private List<Integer> headOf(Stmt.Branch branch, Stmt.Arm arm) {
    List<Subject.Written> tests =
        subject.writtenFor(branch).stream()
            .filter(it -> arm.test().map(Expr::span).equals(Optional.of(it.span())))
            .toList();
    if (!tests.isEmpty()) {
      return Subject.cLinesOf(tests);
    }
    List<Integer> inside = new ArrayList<>();
    arm.body().forEach(statement -> inside.addAll(subject.cLinesOf(statement)));
    return inside.stream().sorted().limit(1).toList();
  }

  private void loop(Stmt.Loop loop) {
    owners.enter(loop);
    block(loop.body());
    Setting inHead = new Setting(false, Optional.empty(), subject.cLinesOf(loop));
    loop.step().forEach(step -> simple(step, inHead));
  }

  private void exit(Stmt.Jump jump) {
    String leaves = Prose.code(Prose.excerpt(jump.span())) + " leaves its scope: ";
    List<Integer> cLines = subject.cLinesOf(jump);
    for (Local local : owners.leftBy(jump)) {
      fateOf(local, jump)
          .ifPresent(
              fate -> add(local.place(), EventKind.EXIT, leaves + fate, jump.span(), cLines));
    }
  }

  /** What a jump does with a local; nothing if it was never made, or is a spent temporary. */
  private Optional<String> fateOf(Local local, Stmt.Jump jump) {
    Optional<Fates.Remains> remains = fates.at(jump, local);
    if (remains.isEmpty()) {
      boolean worthSaying = local.isNamed() && fates.mayBeGoneAt(jump, local);
      return worthSaying ? Optional.of("nothing is left to destroy") : Optional.empty();
    }
    String what = remains.get().isWhole() ? "it is" : "what is left of it is";
    String proviso = remains.get().isCertain() ? "" : ", if it is still live";
    return Optional.of(what + " destroyed on the way out" + proviso);
  }

  private void repeat(Stmt.Repeat repeat) {
    List<Integer> cLines = subject.cLinesOf(repeat);
    moves(repeat, cLines);
    repeat.handover().forEach(statement -> simple(statement, Setting.CLEANUP));
  }

  private void simple(Stmt.Simple statement, Setting setting) {
    List<Integer> own = subject.cLinesOf(statement);
    List<Integer> cLines = own.isEmpty() ? setting.cLines() : own;
    Span span = statement.span();
    moves(statement, cLines);
    switch (statement) {
      case Stmt.Assign assign -> assign(assign, cLines);
      case Stmt.View view ->
          view.binders().forEach(part -> bind(part, "a view of part of ", span, cLines));
      case Stmt.Open open -> {
        add(open.place(), EventKind.OPENED, "taken apart" + under(setting), span, cLines);
        open.parts().forEach(part -> bind(part, "takes its part of ", span, cLines));
      }
      case Stmt.Destroy destroy -> destroy(destroy, setting, cLines);
      case Stmt.SetFlag set -> {
        EventKind kind = set.value() ? EventKind.FLAG_SET : EventKind.FLAG_CLEARED;
        String text = Prose.code(nameOf(set.flag()) + " = " + set.value()) + under(setting);
        add(set.flag().owner(), kind, text, span, cLines);
      }
      case Stmt.IfFlag guard -> {
        Setting inside = new Setting(setting.endsScope(), Optional.of(guard.flag()), cLines);
        guard.body().forEach(each -> simple(each, inside));
      }
      default -> {}
    }
  }

  private void assign(Stmt.Assign assign, List<Integer> cLines) {
    conditions.note(assign);
    Place target = assign.target();
    if (!target.steps().stream().allMatch(Place.Step::liesInBase)) {
      return;
    }
    boolean made = target instanceof Place.Var && !assign.replaces();
    String value = Prose.code(Prose.excerpt(assign.value().span()));
    String text = part(target) + (made ? "made from " : "assigned ") + value;
    add(target, made ? EventKind.MADE : EventKind.ASSIGNED, text, assign.span(), cLines);
  }

  private void bind(Stmt.Part part, String words, Span span, List<Integer> cLines) {
    Place whole = part.source() instanceof Place.Step step ? step.base() : part.source();
    String text = words + Prose.code(Prose.describe(whole));
    add(part.local().place(), EventKind.MADE, text, span, cLines);
  }

  private void destroy(Stmt.Destroy destroy, Setting setting, List<Integer> cLines) {
    Place place = destroy.place();
    if (destroy.possible()) {
      String when = setting.endsScope() ? " at the end of its scope" : "";
      String text = part(place) + "destroyed" + when + under(setting);
      add(place, EventKind.DESTROYED, text, destroy.span(), cLines);
    } else {
      String flag = setting.guard().map(it -> Prose.code(nameOf(it))).orElse("its flag");
      String text = part(place) + "never destroyed here: " + flag + " is false on every path";
      add(place, EventKind.NEVER_DESTROYED, text, destroy.span(), cLines);
    }
  }

  private void moves(Stmt statement, List<Integer> cLines) {
    for (MoveWords.Move move : MoveWords.in(statement, names.locals())) {
      String text = part(move.place()) + "moved " + move.destination();
      add(move.place(), EventKind.MOVED, text, move.span(), cLines);
    }
  }

  /** Names what an event is about, where that is not the whole value. */
  private static String part(Place place) {
    return place instanceof Place.Var ? "" : Prose.code(place.describe()) + " is ";
  }

  private String under(Setting setting) {
    return setting.guard().map(flag -> ", if " + Prose.code(nameOf(flag))).orElse("");
  }

  private String nameOf(Flag flag) {
    return names.flags().getOrDefault(flag, flag.owner().describe());
  }

  /** What is in the IR and not in the C, such as a cleanup that nothing reaches, is left out. */
  private void add(Place place, EventKind kind, String text, Span span, List<Integer> cLines) {
    if (cLines.isEmpty() && kind != EventKind.EXIT && kind != EventKind.CONSUMED) {
      return;
    }
    Report.Line at = subject.sources.lineOf(span);
    events
        .computeIfAbsent(place.root(), unused -> new ArrayList<>())
        .add(new Report.Event(kind, text, at, cLines, conditions.current()));
  }
}
