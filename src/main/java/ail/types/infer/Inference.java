package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Declarations;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeSize;
import ail.types.TypeVar;
import ail.types.Unifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The unknowns of one body, and the checks that wait for them. */
final class Inference {
  private record Unknown(TypeVar variable, Span span) {}

  final Unifier unifier = new Unifier();
  final Obligations obligations;
  private final Declarations declarations;
  private final Diagnostics diagnostics;
  private final List<Unknown> unknowns = new ArrayList<>();
  private final List<Type> unconstrained = new ArrayList<>();
  private final List<Runnable> lateChecks = new ArrayList<>();
  private final IdentityHashMap<TypeVar, Span> origins = new IdentityHashMap<>();
  private final Consumer<Span> defaulted;
  private boolean metError;

  /** The listener hears where an integer was written that nothing gave a type. */
  Inference(Declarations declarations, Diagnostics diagnostics, Consumer<Span> defaulted) {
    this.defaulted = defaulted;
    this.declarations = declarations;
    this.diagnostics = diagnostics;
    this.obligations = new Obligations(declarations, unifier, diagnostics);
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

  /** A type without its outer {@code &} or {@code &mut}, if it has one. */
  static Type withoutRef(Type type) {
    return type.head() instanceof Type.Ref ref ? ref.target() : type;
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

  /** A type, after drawing what follows from the bounds that wait. */
  Type settled(Type type) {
    if (isOpen(type)) {
      obligations.solve();
    }
    return type.head();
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
      obligations.solveByOnlyImpls();
    }
    if (isOpen(shape(type))) {
      diagnostics.report(
          Diagnostic.error(Code.CANNOT_INFER, span, "the type of this value must be known here")
              .hint("write its type where it is declared"));
      unify(type, Type.Basic.ERROR);
    }
    return type.head();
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
    obligations.solveByOnlyImpls();
    for (Unknown unknown : unknowns) {
      if (unknown.variable().head() instanceof TypeVar variable) {
        applyDefault(variable);
      }
    }
    obligations.solve();
    for (Type type : unconstrained) {
      if (isOpen(type)) {
        unify(type, Type.unit());
      }
    }
    obligations.solve();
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
    Optional<Span> waiting = obligations.firstWaiting();
    waiting.ifPresent(this::reportUndecided);
    return waiting.isEmpty();
  }

  private void reportUndecided(Span span) {
    diagnostics.report(
        Diagnostic.error(Code.CANNOT_INFER, span, "cannot infer a type here")
            .hint("write the type on a `let`, or give generic arguments as in `f::<i32>()`"));
  }
}
