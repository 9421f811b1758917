package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Declarations;
import ail.types.Impls;
import ail.types.Lang;
import ail.types.Substitution;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.TypeSize;
import ail.types.Unifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The bounds that one body must meet. Each waits until enough of its types are known. */
final class Obligations {
  private record Obligation(TraitRef goal, Optional<Obligation> cause, Span span, int depth) {
    TraitRef origin() {
      return cause.map(Obligation::origin).orElse(goal);
    }

    /** Whether it arose from itself, as the clone of a recursive type does. */
    boolean assumes(TraitRef other) {
      return cause
          .filter(it -> it.goal().resolved().equals(other) || it.assumes(other))
          .isPresent();
    }
  }

  private final Declarations declarations;
  private final Unifier unifier;
  private final Diagnostics diagnostics;
  private List<Obligation> pending = new ArrayList<>();

  Obligations(Declarations declarations, Unifier unifier, Diagnostics diagnostics) {
    this.declarations = declarations;
    this.unifier = unifier;
    this.diagnostics = diagnostics;
  }

  private void require(TraitRef goal, Span span) {
    advance(new Obligation(goal, Optional.empty(), span, 0));
  }

  void require(Lang trait, Type type, Span span) {
    require(new TraitRef(declarations.trait(trait), List.of(type)), span);
  }

  /** Requires generic arguments to meet the bounds of their parameters. */
  void requireBounds(Substitution arguments, Span span) {
    arguments.requirements().forEach(goal -> require(goal, span));
  }

  /** Where the first of those that still wait arose. */
  Optional<Span> firstWaiting() {
    return pending.stream().findFirst().map(Obligation::span);
  }

  /** Whether a call will make whichever type is asked of it, as {@code collect} does. */
  boolean isBuiltToOrder(Type type) {
    return pending.stream()
        .anyMatch(obligation -> obligation.goal().self().head().equals(type.head()));
  }

  void solve() {
    boolean progressed = true;
    while (progressed && !pending.isEmpty()) {
      List<Obligation> waiting = pending;
      pending = new ArrayList<>();
      progressed = false;
      for (Obligation obligation : waiting) {
        progressed |= advance(obligation);
      }
    }
  }

  /** The last resort for a type that nothing else decides. A string prefers to stay a borrow. */
  void solveByOnlyImpls() {
    solve();
    for (Obligation obligation : List.copyOf(pending)) {
      TraitRef goal = obligation.goal();
      boolean fromArguments = goal.arguments().size() > 1 && Inference.isOpen(goal.self());
      if ((fromArguments || Inference.isText(goal.self()))
          && !staysBorrowed(goal)
          && declarations.impls().inferFromOnlyImpl(goal, unifier)) {
        solve();
      }
    }
  }

  /** Decides the result of a call such as {@code to_le_bytes}, where only one impl can give it. */
  void decideByOnlyImpl(Type result) {
    for (Obligation obligation : List.copyOf(pending)) {
      TraitRef goal = obligation.goal();
      if (Inference.isOpen(result)
          && goal.self().head().equals(result.head())
          && goal.arguments().size() > 1) {
        declarations.impls().inferFromOnlyImpl(goal, unifier);
      }
    }
  }

  private boolean staysBorrowed(TraitRef goal) {
    Type borrowed = new Type.Ref(false, declarations.instance(Lang.STR));
    return Inference.isText(goal.self())
        && unifier.probe(
            () ->
                unifier.unify(goal.self(), borrowed)
                    && declarations.impls().mayHold(goal, unifier));
  }

  private boolean advance(Obligation obligation) {
    return advance(obligation, new HashSet<>());
  }

  /**
   * A goal that several others need is followed once, or a diamond of impls would double the work.
   */
  private boolean advance(Obligation obligation, Set<TraitRef> followed) {
    TraitRef key = obligation.goal().resolved();
    if (followed.contains(key) || (key.trait().is(Lang.CLONE) && obligation.assumes(key))) {
      return true;
    }
    if (Impls.isPastLimits(key, obligation.depth())) {
      diagnostics.report(TypeSize.refusal(obligation.span()));
      return true;
    }
    Impls.Step step = declarations.impls().step(key, unifier);
    if (step instanceof Impls.Needs(List<TraitRef> goals)) {
      for (TraitRef goal : goals) {
        advance(
            new Obligation(
                goal, Optional.of(obligation), obligation.span(), obligation.depth() + 1),
            followed);
      }
      followed.add(key);
    } else if (step == Impls.Stuck.FAILS) {
      reportMissing(obligation);
    } else {
      pending.add(obligation);
      return false;
    }
    return true;
  }

  private void reportMissing(Obligation obligation) {
    TraitRef goal = obligation.goal();
    String message = "`" + goal.self() + "` does not implement `" + goal + "`";
    Diagnostic error = Diagnostic.error(Code.MISSING_IMPL, obligation.span(), message);
    TraitRef origin = obligation.origin();
    if (obligation.depth() > 0) {
      error = error.label("needed for `" + origin.self() + "` to implement `" + origin + "`");
    }
    if (goal.self().head() instanceof Type.Param param) {
      error = error.hint("add the bound `" + param + ": " + goal + "`");
    } else if (goal.self().head() instanceof Type.Adt adt && isDerivable(goal, adt)) {
      error = error.hint("add `#[derive(" + goal + ")]` to `" + adt.def().name() + "`");
    }
    diagnostics.report(error);
  }

  private static boolean isDerivable(TraitRef goal, Type.Adt adt) {
    return !adt.def().module().isLibrary()
        && Set.of("Clone", "Eq", "Ord", "Hash", "Show").contains(goal.toString());
  }
}
