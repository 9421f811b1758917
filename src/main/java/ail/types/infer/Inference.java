package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Declarations;
import ail.types.Impls;
import ail.types.Lang;
import ail.types.Term;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.TypeSize;
import ail.types.TypeVar;
import ail.types.Unifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The unknowns of one body, and the bounds and checks that wait for them. */
final class Inference {
  private record Unknown(TypeVar variable, Span span) {}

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

  final Unifier unifier = new Unifier();
  private final Declarations declarations;
  private final Diagnostics diagnostics;
  private final List<Unknown> unknowns = new ArrayList<>();
  private final List<Type> unconstrained = new ArrayList<>();
  private final List<Runnable> lateChecks = new ArrayList<>();
  private List<Obligation> pending = new ArrayList<>();
  private final IdentityHashMap<TypeVar, Span> origins = new IdentityHashMap<>();
  private final Consumer<Span> defaulted;
  private boolean metError;

  /** The listener hears where an integer was written that nothing gave a type. */
  Inference(Declarations declarations, Diagnostics diagnostics, Consumer<Span> defaulted) {
    this.defaulted = defaulted;
    this.declarations = declarations;
    this.diagnostics = diagnostics;
  }

  /** A variable that nothing depends on, such as an absent hint. */
  static Type anything() {
    return new TypeVar(TypeVar.Domain.ANY);
  }

  static boolean isOpen(Type type) {
    return type.head() instanceof TypeVar variable && variable.domain() == TypeVar.Domain.ANY;
  }

  /** Whether a type is still either {@code Str} or {@code &Str}. */
  static boolean isText(Type type) {
    return type.head() instanceof TypeVar variable && variable.domain() == TypeVar.Domain.STRING;
  }

  /** What a term leads to past any borrows. A string does not have to decide whether it is one. */
  Term target(Term term) {
    if (isText(settled(term.type()))) {
      return new Term.Follow(term, declarations.instance(Lang.STR), term.span());
    }
    return term.type().head() instanceof Type.Ref ? target(Term.follow(term)) : term;
  }

  /** Like {@link #target}, where checking cannot go on without the type. */
  Term knownTarget(Term term) {
    if (isOpen(target(term).type())) {
      known(target(term).type(), term.span());
    }
    return target(term);
  }

  Type fresh(Span span) {
    return fresh(TypeVar.Domain.ANY, span);
  }

  Type fresh(TypeVar.Domain domain, Span span) {
    TypeVar variable = new TypeVar(domain);
    unknowns.add(new Unknown(variable, span));
    if (domain == TypeVar.Domain.INTEGER) {
      origins.put(variable, span);
    }
    return variable;
  }

  List<Type> fresh(int count, Span span) {
    Type[] variables = new Type[count];
    for (int i = 0; i < count; i++) {
      variables[i] = fresh(span);
    }
    return List.of(variables);
  }

  boolean unify(Type a, Type b) {
    return unifier.unify(a, b);
  }

  /** Notes the type of an expression; false if it is too large to work with. */
  boolean admit(Type type, Span span) {
    if (type.head().isLeaf()) {
      metError |= type.isError();
      return true;
    }
    if (TypeSize.isTooLarge(type)) {
      diagnostics.report(TypeSize.refusal(span));
      return false;
    }
    metError |= type.mentions(Type::isError);
    return true;
  }

  /** Says that the body is wrong, through an error that was reported elsewhere. */
  void noteError() {
    metError = true;
  }

  /** Says that a variable only stands for an expression that never finishes. */
  void mayStayUnknown(Type type) {
    if (type instanceof TypeVar) {
      unconstrained.add(type);
    }
  }

  /** Runs a check once every type is known. */
  void later(Runnable check) {
    lateChecks.add(check);
  }

  void require(TraitRef goal, Span span) {
    advance(new Obligation(goal, Optional.empty(), span, 0));
  }

  void require(Lang trait, Type type, Span span) {
    require(new TraitRef(declarations.trait(trait), List.of(type)), span);
  }

  /** A type, after drawing what follows from the bounds that wait. */
  Type settled(Type type) {
    if (isOpen(type)) {
      solve();
    }
    return type.head();
  }

  /** Whether a call will make whichever type is asked of it, as {@code collect} does. */
  boolean isBuiltToOrder(Type type) {
    return pending.stream()
        .anyMatch(obligation -> obligation.goal().self().head().equals(type.head()));
  }

  /** The outermost layer of a type, decided now as far as that is possible. */
  Type shape(Type type) {
    if (settled(type) instanceof TypeVar variable && variable.domain() == TypeVar.Domain.STRING) {
      applyDefault(variable);
    }
    return type.head();
  }

  /** Like {@link #shape}, where checking cannot go on without it. */
  Type known(Type type, Span span) {
    if (isOpen(shape(type))) {
      solveByOnlyImpls();
    }
    if (isOpen(shape(type))) {
      diagnostics.report(
          Diagnostic.error(Code.CANNOT_INFER, span, "the type of this value must be known here")
              .hint("write its type where it is declared"));
      unify(type, Type.Basic.ERROR);
    }
    return type.head();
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
  private void solveByOnlyImpls() {
    solve();
    for (Obligation obligation : List.copyOf(pending)) {
      TraitRef goal = obligation.goal();
      boolean fromArguments = goal.arguments().size() > 1 && isOpen(goal.self());
      if ((fromArguments || isText(goal.self()))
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
      if (isOpen(result)
          && goal.self().head().equals(result.head())
          && goal.arguments().size() > 1) {
        declarations.impls().inferFromOnlyImpl(goal, unifier);
      }
    }
  }

  private boolean staysBorrowed(TraitRef goal) {
    Type borrowed = new Type.Ref(false, declarations.instance(Lang.STR));
    return isText(goal.self())
        && unifier.probe(
            () -> unify(goal.self(), borrowed) && declarations.impls().mayHold(goal, unifier));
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

  void applyDefault(TypeVar variable) {
    switch (variable.domain()) {
      case INTEGER -> {
        unify(variable, Type.Int.I64);
        Optional.ofNullable(origins.get(variable))
            .ifPresent(span -> later(() -> defaulted.accept(span)));
      }
      case REAL -> unify(variable, Type.Real.F64);
      case STRING -> unify(variable, new Type.Ref(false, declarations.instance(Lang.STR)));
      case ANY -> {}
    }
  }

  /** Decides what is left and runs the late checks; false if the body is not fully typed. */
  boolean finish(boolean soundSoFar) {
    int errorsBefore = diagnostics.errorCount();
    solveByOnlyImpls();
    for (Unknown unknown : unknowns) {
      if (unknown.variable().head() instanceof TypeVar variable) {
        applyDefault(variable);
      }
    }
    solve();
    for (Type type : unconstrained) {
      if (isOpen(type)) {
        unify(type, Type.unit());
      }
    }
    solve();
    if (!soundSoFar || metError || diagnostics.errorCount() > errorsBefore || !allDecided()) {
      return false;
    }
    lateChecks.forEach(Runnable::run);
    return true;
  }

  private boolean allDecided() {
    for (Unknown unknown : unknowns) {
      if (!admit(unknown.variable(), unknown.span())) {
        return false;
      }
      if (unknown.variable().head() instanceof TypeVar) {
        reportUndecided(unknown.span());
        return false;
      }
    }
    if (!pending.isEmpty()) {
      reportUndecided(pending.getFirst().span());
    }
    return pending.isEmpty();
  }

  private void reportUndecided(Span span) {
    diagnostics.report(
        Diagnostic.error(Code.CANNOT_INFER, span, "cannot infer a type here")
            .hint("write the type on a `let`, or give generic arguments as in `f::<i32>()`"));
  }
}
