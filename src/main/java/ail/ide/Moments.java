package ail.ide;

import ail.cleanup.Cleanup;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.prose.Fates;
import ail.prose.MoveWords;
import ail.prose.OwnersInScope;
import ail.prose.Prose;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads from the IR of one function, after cleanup, where its values are moved and destroyed. */
final class Moments {
  private static final String DROPS = "drops";

  private final List<Moment> found;
  private final Fates fates;
  private final Set<Span> replacements = new HashSet<>();
  private final OwnersInScope owners = new OwnersInScope();

  private Moments(Function function, List<Moment> found) {
    this.found = found;
    this.fates = new Fates(function);
    function
        .body()
        .forEach(
            statement -> {
              if (statement instanceof Stmt.Assign assign && assign.replaces()) {
                replacements.add(assign.span());
              }
            });
  }

  /**
   * Those of some functions and their closures. If one breaks the rules of ownership, there is no
   * saying what it destroys, but its moves are what explains the error.
   */
  static List<Moment> in(List<FnDef> functions, Model model) {
    functions.forEach(model.pipeline()::check);
    List<Span> errors =
        model.diagnostics().stream().filter(Diagnostic::isError).map(Diagnostic::span).toList();
    TypeFacts facts = model.declarations().facts();
    List<Moment> found = new ArrayList<>();
    for (FnDef def : functions) {
      boolean isSound = errors.stream().noneMatch(Model.extentOf(def)::contains);
      for (Function checked : model.pipeline().check(def)) {
        Function function =
            isSound ? Cleanup.run(checked, facts, /* flagEveryOwner= */ false) : checked;
        new Moments(function, found).block(function.body(), Optional.empty());
      }
    }
    found.sort(Comparator.comparingInt(moment -> moment.place().end()));
    return found;
  }

  /** For the body of an arm that the source leaves out, {@code unwritten} is the arm before it. */
  private void block(Stmt.Block block, Optional<Span> unwritten) {
    Set<Local> destroyed = destroyedBy(block);
    List<Local> own = block.locals().stream().filter(destroyed::contains).toList();
    owners.within(own, () -> block.statements().forEach(each -> statement(each, unwritten)));
    for (Local local : own.reversed()) {
      fates
          .atEnd(block, local)
          .ifPresent(remains -> leave(local, remains, block.span(), "at the end of its scope"));
    }
  }

  private static Set<Local> destroyedBy(Stmt.Block block) {
    Set<Local> destroyed = new HashSet<>();
    for (Stmt step : block.cleanup()) {
      step.forEach(
          statement -> {
            if (statement instanceof Stmt.Destroy destroy && destroy.possible()) {
              destroyed.add(destroy.place().root());
            }
          });
    }
    return destroyed;
  }

  private void statement(Stmt statement, Optional<Span> unwritten) {
    MoveWords.in(statement, Map.of()).forEach(this::move);
    switch (statement) {
      case Stmt.Block block -> block(block, unwritten);
      case Stmt.Branch branch -> branch.arms().forEach(arm -> arm(branch, arm));
      case Stmt.Loop loop -> {
        owners.enter(loop);
        block(loop.body(), Optional.empty());
      }
      case Stmt.Return jump -> exit(jump);
      // A loop that has run out of items leaves by a `break`, and destroys only a `None`.
      case Stmt.Break jump when !jump.span().text().startsWith("break") -> {}
      case Stmt.Break jump -> exit(jump);
      case Stmt.Continue jump -> exit(jump);
      case Stmt.IfFlag guard -> guard.body().forEach(each -> consume(each, false, unwritten));
      default -> consume(statement, true, unwritten);
    }
  }

  private void arm(Stmt.Branch branch, Stmt.Arm arm) {
    List<Stmt.Arm> arms = branch.arms();
    Optional<Span> before =
        arm.test().isEmpty() && arms.size() > 1
            ? Optional.of(arms.get(arms.size() - 2).body().span())
            : Optional.empty();
    block(arm.body(), before.filter(it -> it.end() >= arm.body().span().end()));
  }

  private void move(MoveWords.Move move) {
    Place place = move.place();
    if (isWritten(place.root()) && !place.type().isBorrow()) {
      String sentence = Prose.code(place.describe()) + " is moved " + move.destination() + ".";
      found.add(
          move.span().text().equals(place.describe())
              ? new Moment(move.span(), place.root(), "moved", "", sentence)
              : new Moment(move.span(), place.root(), "moves", place.describe(), sentence));
    }
  }

  private void consume(Stmt statement, boolean isCertain, Optional<Span> unwritten) {
    if (statement instanceof Stmt.Open open && isWritten(open.place().root())) {
      String name = open.place().describe();
      String sentence = Prose.code(name) + " is taken apart.";
      found.add(new Moment(open.span(), open.place().root(), "takes apart", name, sentence));
    } else if (statement instanceof Stmt.Destroy destroy && destroy.possible()) {
      Place place = destroy.place();
      Fates.Remains remains = new Fates.Remains(true, isCertain);
      if (unwritten.isPresent()) {
        add(unwritten.get(), place, "else " + DROPS, remains, " when the test fails");
      } else if (replacements.contains(destroy.span())) {
        add(destroy.span(), place, DROPS + " the old", remains, " as it is replaced");
      } else {
        add(destroy.span(), place, DROPS, remains, "");
      }
    }
  }

  private void exit(Stmt.Jump jump) {
    for (Local local : owners.leftBy(jump).reversed()) {
      fates
          .at(jump, local)
          .ifPresent(remains -> leave(local, remains, jump.span(), "on the way out"));
    }
  }

  private void leave(Local local, Fates.Remains remains, Span span, String when) {
    add(span, local.place(), DROPS, remains, " " + when);
  }

  private void add(Span span, Place place, String verb, Fates.Remains remains, String when) {
    boolean isNamed = isWritten(place.root()) || place.root().global().isPresent();
    String name = isNamed ? place.describe() : "temporary " + place.type();
    String object =
        (remains.isWhole() ? "" : "the rest of ") + name + (remains.isCertain() ? "" : " if live");
    String sentence =
        (remains.isWhole() ? "" : "What is left of ")
            + Prose.code(isNamed ? name : Prose.excerpt(place.root().span()))
            + " is destroyed"
            + when
            + (remains.isCertain() ? "." : ", if it is still live.");
    found.add(new Moment(span, place.root(), verb, object, sentence));
  }

  /** The compiler gives names of its own to such things as the iterator of a loop. */
  private static boolean isWritten(Local local) {
    return local.isNamed() && local.span().text().endsWith(local.name());
  }
}
