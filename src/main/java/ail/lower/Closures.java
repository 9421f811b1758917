package ail.lower;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Term;
import ail.types.Type;
import ail.types.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lowers a closure to a function of its own and a tuple of what it captures. */
final class Closures {
  private final Lowering lowering;
  private final Builder builder;

  Closures(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  Expr lower(Term.Closure closure) {
    Type.Fn type = (Type.Fn) closure.type().resolved();
    Span span = closure.span();
    Lowering inner = lowering.forClosure(closure.body());
    List<Local> locals =
        closure.captures().stream().map(capture -> declare(inner, capture, type.kind())).toList();
    Function code =
        inner.finish(closure.body(), Optional.of(new Function.Captures(type, locals)), span);
    Function.Captures captures = code.closure().orElseThrow();
    List<Expr> values = new ArrayList<>();
    for (Term.Capture capture : closure.captures()) {
      values.add(captured(capture, captures.locals().get(values.size()), captures));
    }
    if (values.isEmpty()) {
      return new Expr.Closure(code.key(), Optional.empty(), type, span);
    }
    Expr tuple = Expr.build(0, values, captures.tuple(), span);
    if (!captures.isOwned()) {
      // The tuple has nothing to destroy, so it may as well last as long as its borrows do.
      Local stored = builder.create("captures", tuple.type(), Local.Kind.TEMPORARY, span);
      builder.emit(Stmt.initialise(builder.declare(stored, builder.functionScope()), tuple));
      tuple =
          new Expr.Borrow(
              stored.place(), new Type.Ref(type.isExclusiveBorrow(), stored.type()), span);
    }
    return new Expr.Closure(code.key(), Optional.of(tuple), type, span);
  }

  private Expr captured(Term.Capture capture, Local local, Function.Captures captures) {
    Span span = capture.span();
    Term use = new Term.Use(capture.variable(), span);
    boolean isLent = local.kind() == Local.Kind.CAPTURE && !captures.isOwned();
    boolean isWeakened =
        local.kind() == Local.Kind.CAPTURED_VALUE && !local.type().equals(use.type().resolved());
    Place place = lowering.places.of(isWeakened ? Term.follow(use) : use);
    // Writing through a `&mut` that a variable holds does not need the variable to be a `var`.
    if (isLent
        && capture.need() == Term.Capture.Need.WRITE_THROUGH
        && place instanceof Place.Var(Local holder)) {
      place = holder.asMutable().place();
    }
    return isLent || isWeakened
        ? lowering.places.borrow(place, local.type(), span)
        : lowering.places.use(place, span);
  }

  /** A scalar or borrow that never changes is as good as a borrow of it, and quicker. */
  private boolean holdsItself(Variable variable, Type.Fn.Kind kind) {
    Type type = variable.type();
    boolean usable =
        !type.isExclusiveBorrow()
            || kind == Type.Fn.Kind.EXCLUSIVE
            || lowering.places.isGuardBinder(variable);
    return !variable.isMutable() && (type.isScalar() || type.isBorrow()) && usable;
  }

  private Local declare(Lowering inner, Term.Capture capture, Type.Fn.Kind kind) {
    Variable variable = capture.variable();
    if (holdsItself(variable, kind)) {
      return inner.places.bind(variable, Local.Kind.CAPTURED_VALUE);
    }
    Type type =
        new Type.Ref(
            kind == Type.Fn.Kind.EXCLUSIVE && capture.need() != Term.Capture.Need.READ,
            variable.type().resolved());
    Local local = inner.builder.create(variable.name(), type, Local.Kind.CAPTURE, variable.span());
    inner.places.bind(variable, Place.Follow.of(local.place()));
    return local;
  }

  /** Takes each captured {@code &mut} that a closure only reads through as a shared borrow. */
  static Function weakenCaptures(Function closure) {
    Set<Local> onlyRead = new HashSet<>();
    for (Local capture : closure.captures()) {
      boolean isMutableRef = capture.type() instanceof Type.Ref ref && ref.mutable();
      if (capture.kind() == Local.Kind.CAPTURED_VALUE && isMutableRef) {
        onlyRead.add(capture);
      }
    }
    if (onlyRead.isEmpty()) {
      return closure;
    }
    onlyRead.removeAll(writtenOrPassedOn(closure.body()));
    return new Rewriter() {
      @Override
      protected Local local(Local local) {
        return onlyRead.contains(local)
            ? local.map(type -> new Type.Ref(false, type.referent()))
            : local;
      }
    }.function(closure);
  }

  private static Set<Local> writtenOrPassedOn(Stmt.Block body) {
    Set<Local> roots = new HashSet<>();
    for (Expr expr : body.allExprs()) {
      if (expr instanceof Expr.Access it
          && (it.type().isExclusiveBorrow() || it.place() instanceof Place.Var)) {
        roots.add(it.place().root());
      }
    }
    for (Stmt statement : body.allStatements()) {
      if (statement instanceof Stmt.Assign assign) {
        roots.add(assign.target().root());
      } else if (statement instanceof Stmt.Unshare unshare) {
        roots.add(unshare.place().root());
      }
    }
    return roots;
  }
}
