package ail.mir;

import ail.source.Span;
import ail.types.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A statement. Control flow is structured, and a jump leaves every block up to its target. */
public sealed interface Stmt {
  Span span();

  /** A statement that holds no control flow and always goes on to the next. */
  sealed interface Simple extends Stmt {}

  /** Stores a value. Only one that {@code replaces} may find an old value there. */
  record Assign(Place target, Expr value, boolean replaces, Span span) implements Simple {}

  /** Evaluates something whose value needs no destroying. */
  record Eval(Expr value, Span span) implements Simple {}

  /** Consumes a place and destroys whatever of it is live. */
  record Drop(Place place, Span span) implements Simple {}

  /**
   * Gives the result a value that ends in a call, after which the function only cleans up.
   *
   * @param borrowed the locals that the call, or a destructor that waits for it, holds a borrow of
   */
  record TailCall(Expr value, List<Local> borrowed, Span span) implements Simple {}

  /** A field, and the local that it is given to. */
  record Part(Local local, Place source) {}

  /** Starts an arm: each binder shows its part of the scrutinee, and owns nothing yet. */
  record View(Local whole, Place scrutinee, List<Part> binders, Span span) implements Simple {}

  /**
   * Consumes the scrutinee of an arm and hands its parts to the arm, unless that has happened.
   *
   * @param steps {@link Open} statements, outermost first, or one {@link Assign}
   * @param borrowed the binders that a borrow still points into
   */
  record Unpack(Local whole, Place scrutinee, List<Simple> steps, List<Local> borrowed, Span span)
      implements Simple {}

  /**
   * Consumes a tuple, struct or variant, and gives each field that is not copy to a local. A cell
   * that is shared stays as it is, and its fields are cloned.
   *
   * @param spare takes an unshared cell, rather than let it be freed
   */
  record Open(Place place, int variant, List<Part> parts, Optional<Spare> spare, Span span)
      implements Simple {
    /** Gives up a value whose variant has no fields. */
    public static Open empty(Place place, int variant, Span span) {
      return new Open(place, variant, List.of(), Optional.empty(), span);
    }
  }

  /** Makes a {@code data} value the only holder of its cell, before the cell is written to. */
  record Unshare(Place place, int variant, Span span) implements Simple {}

  /** Checks the indexes of a place, and keeps it borrowed until the {@link Unpin}. */
  record Pin(Local pin, Place place, Span span) implements Simple {}

  /** Ends a {@link Pin}. */
  record Unpin(Local pin, Span span) implements Simple {}

  /**
   * Destroys a value that is live. Only cleanup writes these.
   *
   * @param possible false under a flag that is known never to be set here
   */
  record Destroy(Place place, boolean possible, Span span) implements Simple {}

  /** Sets a live flag. */
  record SetFlag(Flag flag, boolean value, Span span) implements Simple {}

  /** Runs statements if a live flag is set. */
  record IfFlag(Flag flag, List<Simple> body, Span span) implements Simple {}

  /** Frees a spare cell that no constructor has used. */
  record FreeSpare(Spare spare, Span span) implements Simple {}

  /**
   * A scope. Its locals end, last first, however it is left.
   *
   * @param cleanup what runs then; cleanup writes it, and declares the flags
   */
  record Block(
      List<Local> locals, List<Flag> flags, List<Stmt> statements, List<Simple> cleanup, Span span)
      implements Stmt {
    public static Block of(List<Local> locals, List<Stmt> statements, Span span) {
      return new Block(locals, List.of(), statements, List.of(), span);
    }
  }

  /** Runs the first arm whose test holds. The last arm, and no other, has no test. */
  record Branch(List<Arm> arms, Span span) implements Stmt {}

  /** One way through a {@link Branch}. A test moves nothing. */
  record Arm(Optional<Expr> test, Block body, Consumes consumes) {
    public static Arm of(Optional<Expr> test, Block body) {
      return new Arm(test, body, Consumes.NOTHING);
    }
  }

  /** Repeats while the condition holds. The step runs after each pass that goes round again. */
  record Loop(Term.Label label, Optional<Expr> condition, Block body, List<Assign> step, Span span)
      implements Stmt {}

  /** A statement that never goes on to the next. */
  sealed interface Jump extends Stmt {}

  /** Leaves a loop. */
  record Break(Term.Label label, Span span) implements Jump {}

  /** Ends this pass of a loop. */
  record Continue(Term.Label label, Span span) implements Jump {}

  /** Leaves the function, whose result has been assigned. */
  record Return(Span span) implements Jump {}

  /** Follows a call that never returns. */
  record Unreachable(Span span) implements Jump {}

  /**
   * Starts the function again with new arguments. Nothing is live, so no block cleans up.
   *
   * @param link the constructor that the call was a field of
   * @param handover runs once the arguments have been taken
   */
  record Repeat(List<Expr> arguments, Optional<Link> link, List<Simple> handover, Span span)
      implements Jump {}

  /** A cell that becomes the result so far, with one field left for the rest of the result. */
  record Link(Expr.Build cell, int hole) {}

  /** The expressions that this statement itself evaluates. */
  default List<Expr> operands() {
    return switch (this) {
      case Assign assign when assign.target() instanceof Place.Var -> List.of(assign.value());
      case Assign assign ->
          Stream.concat(Stream.of(assign.value()), assign.target().operands().stream()).toList();
      case Eval eval -> List.of(eval.value());
      case TailCall call -> List.of(call.value());
      case Pin pin -> pin.place().operands();
      case Unshare unshare -> unshare.place().operands();
      case Destroy destroy -> destroy.place().operands();
      case Branch branch -> {
        List<Expr> tests = new ArrayList<>();
        for (Arm arm : branch.arms()) {
          arm.test().ifPresent(tests::add);
        }
        yield tests;
      }
      case Loop loop -> loop.condition().map(List::of).orElse(List.of());
      case Repeat repeat ->
          Stream.concat(repeat.arguments().stream(), repeat.link().map(Link::cell).stream())
              .toList();
      default -> List.of();
    };
  }

  /** Visits this statement and then each one inside it. */
  default void forEach(Consumer<Stmt> visitor) {
    visitor.accept(this);
    switch (this) {
      case Block block -> {
        forEachIn(block.statements(), visitor);
        forEachIn(block.cleanup(), visitor);
      }
      case Branch branch -> branch.arms().forEach(arm -> arm.body().forEach(visitor));
      case Loop loop -> {
        loop.body().forEach(visitor);
        forEachIn(loop.step(), visitor);
      }
      case Unpack unpack -> forEachIn(unpack.steps(), visitor);
      case IfFlag guarded -> forEachIn(guarded.body(), visitor);
      case Repeat repeat -> forEachIn(repeat.handover(), visitor);
      default -> {}
    }
  }

  private static void forEachIn(List<? extends Stmt> statements, Consumer<Stmt> visitor) {
    for (int i = 0, count = statements.size(); i < count; i++) {
      statements.get(i).forEach(visitor);
    }
  }

  /** Visits every expression in this statement, at any depth. */
  default void forEachExpr(Consumer<Expr> visitor) {
    forEach(
        statement -> {
          List<Expr> operands = statement.operands();
          for (int i = 0, count = operands.size(); i < count; i++) {
            operands.get(i).forEach(visitor);
          }
        });
  }

  /** This statement and those inside it, in the order of {@link #forEach}. */
  default List<Stmt> allStatements() {
    List<Stmt> all = new ArrayList<>();
    forEach(all::add);
    return all;
  }

  /** The expressions in it, in the order of {@link #forEachExpr}. */
  default List<Expr> allExprs() {
    List<Expr> all = new ArrayList<>();
    forEachExpr(all::add);
    return all;
  }

  static Assign initialise(Local local, Expr value) {
    return new Assign(local.place(), value, false, value.span());
  }
}
