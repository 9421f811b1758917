package ail.lower;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.syntax.Literal;
import ail.types.Builtin;
import ail.types.Lang;
import ail.types.Type;
import ail.types.TypeFacts;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What evaluating some expressions may do, as far as their order could matter. */
final class Interference {
  private record Trap(String cause, int line) {}

  private final TypeFacts facts;
  private final Set<Trap> traps = new HashSet<>();
  private final Set<Local> named = new HashSet<>();
  private final Set<Local> taken = new HashSet<>();
  private boolean calls;
  private boolean writes;
  private boolean writesLocals;
  private boolean frees;
  private boolean readsVariable;
  private boolean readsChangeable;
  private boolean readsIndirectly;
  private boolean usesOwnBorrow;
  private boolean movesVariable;
  private boolean opaque;

  Interference(TypeFacts facts) {
    this.facts = facts;
  }

  static Interference of(Expr expr, TypeFacts facts) {
    return new Interference(facts).add(expr);
  }

  /** Whether a value is the same, and as good, whenever it is evaluated. */
  static boolean isInert(Expr expr) {
    return switch (expr) {
      case Expr.Const ignored -> true;
      case Expr.ConstParam ignored -> true;
      case Expr.Copy(Place.Var(Local local), Span ignored) -> !local.mutable();
      case Expr.Build build -> build.values().isEmpty();
      case Expr.Closure closure -> closure.captures().isEmpty();
      case Expr.Cast cast -> isInert(cast.operand());
      default -> false;
    };
  }

  boolean calls() {
    return calls;
  }

  private boolean mayTrap() {
    return !traps.isEmpty();
  }

  boolean mayChangeVariables() {
    return opaque || writes;
  }

  Interference add(Expr expr) {
    expr.forEach(this::note);
    return this;
  }

  Interference add(Stmt statement) {
    switch (statement) {
      case Stmt.Assign(Place.Var(Local local), Expr value, boolean replaces, Span ignored)
          when !replaces && local.kind() == Local.Kind.TEMPORARY ->
          add(value);
      case Stmt.Unpack unpack -> {
        frees = true;
        movesVariable = true;
        named.add(unpack.scrutinee().root());
        taken.add(unpack.scrutinee().root());
      }
      case Stmt.Pin pin -> add(Expr.shared(pin.place(), pin.span()));
      case Stmt.Unpin ignored -> {}
      default -> opaque = true;
    }
    return this;
  }

  private void note(Expr expr) {
    switch (expr) {
      case Expr.Access access -> access(access);
      case Expr.Call call
          when call.callee().def().builtin().filter(Builtin::isPlainValue).isPresent() -> {}
      case Expr.Call call when call.callee().def().isConstant() -> {}
      case Expr.Call call -> call(call.arguments());
      case Expr.Invoke invoke -> call(invoke.operands());
      case Expr.Negate negate when negate.type().isInteger() -> trap("overflow", expr.span());
      case Expr.Binary binary when binary.checked() && binary.type().isInteger() ->
          arithmetic(binary);
      default -> {}
    }
  }

  private void arithmetic(Expr.Binary binary) {
    boolean plainRight =
        binary.right() instanceof Expr.Const(Literal.Int right, Type ignored, Span unused)
            && right.value().signum() > 0
            && (!binary.operator().isShift() || fitsShift(right.value(), binary.type()));
    switch (binary.operator()) {
      case ADD, SUBTRACT, MULTIPLY -> trap("overflow", binary.span());
      case DIVIDE, REMAINDER, SHIFT_LEFT, SHIFT_RIGHT -> {
        if (!plainRight) {
          // These have more than one cause, so no two of them are the same trap.
          trap(binary.operator().symbol() + binary.span().end(), binary.span());
        }
      }
      default -> {}
    }
  }

  private static boolean fitsShift(BigInteger count, Type type) {
    int width = type instanceof Type.Int known ? known.leastBits() : Byte.SIZE;
    return count.compareTo(BigInteger.valueOf(width)) < 0;
  }

  private void trap(String cause, Span span) {
    traps.add(new Trap(cause, span.line()));
  }

  private void call(List<Expr> arguments) {
    calls = true;
    for (Expr argument : arguments) {
      boolean exclusive =
          facts.mayWriteThrough(argument.type()) || argument.type() instanceof Type.Pointer;
      writes |= exclusive;
      writesLocals |= exclusive && !isCallers(argument);
      frees |= facts.needsDrop(argument.type());
    }
  }

  /** A borrow that the caller gave cannot lead to a local of this call. */
  private static boolean isCallers(Expr argument) {
    return argument instanceof Expr.Borrow borrow
        && borrow.place().lastFollow().isPresent()
        && borrow.place().root().kind() == Local.Kind.PARAMETER
        && borrow.place().root().type().isBorrow()
        && !borrow.place().root().mutable();
  }

  private void access(Expr.Access access) {
    Local root = access.place().root();
    named.add(root);
    boolean isGiven = root.kind() == Local.Kind.PARAMETER && !root.mutable();
    usesOwnBorrow |= !isGiven && root.global().isEmpty() && facts.showsBorrow(root.type());
    movesVariable |= access instanceof Expr.Move && root.isNamed();
    if (access instanceof Expr.Move || access.type().isExclusiveBorrow()) {
      taken.add(root);
    }
    Place read = access instanceof Expr.Borrow ? readForAddress(access.place()) : access.place();
    readsVariable |= read != null && root.changeable();
    if (read == null || read instanceof Place.Var) {
      return;
    }
    for (Place.Step step : read.steps()) {
      readsIndirectly |= !(step instanceof Place.Field) || step.base().type().isBoxed();
      readsChangeable |= step instanceof Place.Follow && step.base().type().isExclusiveBorrow();
      calls |= step.base().type() instanceof Type.Pointer;
      if (step instanceof Place.Index index && index.checked()) {
        trap("index", index.span());
      } else if (step instanceof Place.Run run
          && (run.low().isPresent() || run.high().isPresent())) {
        trap("index", run.span());
      }
    }
  }

  /** What must be read to borrow a place; null if that is only the address of a local. */
  private static @Nullable Place readForAddress(Place place) {
    boolean carriesContents =
        place.type().is(Lang.STR)
            || place.type() instanceof Type.Fn
            || place.type() instanceof Type.Param;
    if (carriesContents
        && !(place instanceof Place.Follow follow && TypeFacts.isCopy(follow.base().type()))) {
      return place;
    }
    return enclosingRead(place);
  }

  private static @Nullable Place enclosingRead(Place place) {
    return switch (place) {
      case Place.Var ignored -> null;
      case Place.Field field when !field.base().type().isBoxed() -> enclosingRead(field.base());
      case Place.Follow follow -> follow.base();
      default -> place;
    };
  }

  /** Whether it could be seen if this were evaluated after, or mixed with, something later. */
  boolean mustPrecede(Interference later) {
    boolean sameTrap = !calls && !later.calls && traps.size() == 1 && traps.equals(later.traps);
    return later.opaque
        || ((calls || mayTrap()) && (later.calls || later.mayTrap()) && !sameTrap)
        || changes(later)
        || later.changes(this)
        || ((later.writes || later.frees) && readsIndirectly);
  }

  private boolean changes(Interference other) {
    return (writes && other.readsChangeable) || (writesLocals && other.readsVariable);
  }

  /** Whether ownership analysis would judge this differently after some statements. */
  boolean competesWith(Interference later) {
    return (!taken.isEmpty() && !Collections.disjoint(taken, later.named))
        || (!later.taken.isEmpty() && !Collections.disjoint(named, later.taken))
        || (usesOwnBorrow && later.movesVariable);
  }
}
