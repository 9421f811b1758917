package ail.c.prepare;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.source.Span;
import ail.types.Builtin;
import ail.types.Lang;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Builds large values where they are to stay. C would make each in a temporary and copy it, which a
 * small stack cannot afford. A struct is written field by field instead, and a function that makes
 * one is given a pointer to write through.
 */
public final class InPlace extends Rewriter {
  private static final long LARGE = 128;

  private final Sizes sizes;
  private final TypeFacts facts;

  private InPlace(Sizes sizes, TypeFacts facts) {
    this.sizes = sizes;
    this.facts = facts;
  }

  public static Program apply(Program program, Sizes sizes) {
    InPlace splitter = new InPlace(sizes, program.facts());
    Program split = program.map(it -> splitter.handlesLarge(it) ? splitter.function(it) : it);
    return new ResultPointers(split, splitter).apply();
  }

  boolean isLarge(Type type) {
    return sizes.of(type) > LARGE;
  }

  private boolean handlesLarge(Function function) {
    List<Type> large = new ArrayList<>();
    function
        .body()
        .forEachExpr(expr -> Optional.of(expr.type()).filter(this::isLarge).ifPresent(large::add));
    return !large.isEmpty();
  }

  /** Whether the place can be written to while the value is still being worked out. */
  boolean isApart(Stmt.Assign assign) {
    Place target = assign.target();
    Local root = target.root();
    boolean isPlain =
        target.operands().isEmpty()
            && !target.isPacked()
            && root.global().isEmpty()
            && target.steps().stream()
                .noneMatch(step -> step.base().type() instanceof Type.Pointer);
    boolean isFresh =
        (!assign.replaces() && target.lastFollow().isEmpty())
            || target.steps().stream().anyMatch(step -> step.base().type().is(Lang.MAYBE_UNINIT));
    List<Expr> parts = new ArrayList<>();
    assign.value().forEach(parts::add);
    return isPlain && parts.stream().noneMatch(part -> maySee(part, target, isFresh));
  }

  /** A callee may have a raw pointer to a variable, but not to what is borrowed exclusively. */
  private boolean maySee(Expr part, Place target, boolean isFresh) {
    if (part instanceof Expr.Access access) {
      Local root = access.place().root();
      boolean leadsElsewhere =
          facts.mayHoldBorrow(root.type())
              || TypeFacts.ownsAny(root.type(), Type.Pointer.class::isInstance);
      return root.equals(target.root()) || (!isFresh && leadsElsewhere);
    }
    return !isFresh
        && target.lastFollow().isEmpty()
        && (part instanceof Expr.Call || part instanceof Expr.Invoke);
  }

  @Override
  protected Stmt.Block block(Stmt.Block old) {
    Stmt.Block block = super.block(old);
    List<Stmt> statements = new ArrayList<>();
    Set<Local> gone = new HashSet<>();
    for (Stmt statement : block.statements()) {
      Optional<Stmt.Assign> assign =
          asAssign(statement).filter(it -> isLarge(it.value().type()) && isApart(it));
      if (assign.isPresent()) {
        List<Stmt> parts = new ArrayList<>();
        split(assign.get(), assign.get().target(), assign.get().value(), parts);
        parts.replaceAll(part -> withoutTemporary((Stmt.Assign) part, statements, gone));
        statements.addAll(parts);
      } else {
        statements.add(statement);
      }
    }
    List<Local> locals = block.locals().stream().filter(it -> !gone.contains(it)).toList();
    return new Stmt.Block(locals, block.flags(), statements, block.cleanup(), block.span());
  }

  /** {@code slot.write(value)} is an assignment to the inside of a {@code MaybeUninit}. */
  private static Optional<Stmt.Assign> asAssign(Stmt statement) {
    if (statement instanceof Stmt.Eval(Expr.Call call, Span span)
        && call.callee().def().builtin().equals(Optional.of(Builtin.INITIALISE))
        && call.arguments().getFirst() instanceof Expr.Borrow slot) {
      Place inside = Place.Field.of(Place.Field.of(slot.place(), 0, 0), 0, 0);
      return Optional.of(new Stmt.Assign(inside, call.arguments().getLast(), false, span));
    }
    return statement instanceof Stmt.Assign assign ? Optional.of(assign) : Optional.empty();
  }

  private void split(Stmt.Assign whole, Place target, Expr value, List<Stmt> out) {
    if (value instanceof Expr.Build build && isLarge(build.type()) && isOpen(build.type())) {
      for (int i = 0; i < build.values().size(); i++) {
        split(whole, Place.Field.of(target, 0, build.indexes().get(i)), build.values().get(i), out);
      }
    } else {
      out.add(new Stmt.Assign(target, value, whole.replaces(), whole.span()));
    }
  }

  /** Of a struct that C declares, the fields that Ail does not know must be cleared too. */
  private static boolean isOpen(Type type) {
    return type instanceof Type.Tuple
        || (type instanceof Type.Adt adt && adt.def().isStruct() && adt.def().foreign().isEmpty());
  }

  /** Fills an array in its field, where it was filled in a temporary that only this would read. */
  private static Stmt withoutTemporary(Stmt.Assign part, List<Stmt> before, Set<Local> gone) {
    if (!(part.value() instanceof Expr.Copy(Place.Var(Local local), Span ignored))
        || local.kind() != Local.Kind.TEMPORARY) {
      return part;
    }
    for (int i = before.size() - 1; i >= 0; i--) {
      Stmt earlier = before.get(i);
      if (earlier instanceof Stmt.Assign(Place target, Expr.Fill fill, boolean unused, Span span)
          && target.equals(local.place())) {
        before.remove(i);
        gone.add(local);
        return new Stmt.Assign(part.target(), fill, part.replaces(), span);
      }
      if (!(earlier instanceof Stmt.Assign it && it.target().root().kind() == Local.Kind.TEMPORARY)
          || mentions(earlier, local)) {
        break;
      }
    }
    return part;
  }

  private static boolean mentions(Stmt statement, Local local) {
    Set<Local> roots = new HashSet<>();
    statement.forEachExpr(
        expr -> {
          if (expr instanceof Expr.Access access) {
            roots.add(access.place().root());
          }
        });
    return roots.contains(local);
  }
}
