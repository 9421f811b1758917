package ail.mir;

import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A value computed with no control flow but {@code &&} and {@code ||}. Lowering has made sure that
 * the order in which its operands are evaluated cannot be seen.
 */
public sealed interface Expr {
  Type type();

  Span span();

  /** An expression that names a place. */
  sealed interface Access extends Expr {
    Place place();
  }

  /** A literal. A string is a static {@code Str}, or a borrow of one. */
  record Const(Literal literal, Type type, Span span) implements Expr {}

  /** A constant generic parameter, until each instance makes it a {@link Const}. */
  record ConstParam(Type value, Type type, Span span) implements Expr {}

  /** Reads a place and leaves it usable. */
  record Copy(Place place, Span span) implements Access {
    @Override
    public Type type() {
      return place.type();
    }
  }

  /** Reads a place and consumes it. */
  record Move(Place place, Span span) implements Access {
    @Override
    public Type type() {
      return place.type();
    }
  }

  /** Borrows a place; the type says whether exclusively. */
  record Borrow(Place place, Type type, Span span) implements Access {}

  /** Whether the value in a place is a certain variant. */
  record Is(Place place, int variant, Span span) implements Access {
    @Override
    public Type type() {
      return Type.Basic.BOOL;
    }
  }

  /** A direct call. A late receiver is borrowed exclusively only after the other arguments. */
  record Call(FnRef callee, List<Expr> arguments, boolean lateReceiver, Type type, Span span)
      implements Expr {}

  /** A call of a borrowed function value. */
  record Invoke(Expr callee, List<Expr> arguments, Type type, Span span) implements Expr {}

  /**
   * A new struct, variant, tuple or array.
   *
   * @param indexes for each value, the field or element that it fills
   * @param reuse an emptied cell to use rather than allocate one
   */
  record Build(
      int variant,
      List<Expr> values,
      List<Integer> indexes,
      Optional<Spare.Use> reuse,
      Type type,
      Span span)
      implements Expr {
    public Build withValues(List<Expr> others) {
      return new Build(variant, others, indexes, reuse, type, span);
    }

    public Build using(Spare.Use use) {
      return new Build(variant, values, indexes, Optional.of(use), type, span);
    }
  }

  /**
   * The last argument of a function that is given the memory for a cell: a spare, or a new block.
   */
  record Memory(CellShape shape, Optional<Spare> spare, Span span) implements Expr {
    @Override
    public Type type() {
      return new Type.Pointer(true, Type.unit());
    }
  }

  /** An array of copies of one value; only ever the whole value of an assignment. */
  record Fill(Expr element, Type type, Span span) implements Expr {}

  /** {@code -a}. */
  record Negate(Expr operand, Type type, Span span) implements Expr {}

  /** {@code !a}. */
  record Not(Expr operand, Type type, Span span) implements Expr {}

  /** An operator on scalars. An unchecked one is known not to overflow. */
  record Binary(Operator operator, Expr left, Expr right, boolean checked, Type type, Span span)
      implements Expr {}

  /** A conversion between scalars, from a borrow to a pointer, or between function borrows. */
  record Cast(Expr operand, Type type, Span span) implements Expr {}

  /**
   * A function value. An owned one moves a tuple of its captures into a heap cell; a borrowing one
   * is given a borrow of such a tuple.
   */
  record Closure(FnKey code, Optional<Expr> captures, Type type, Span span) implements Expr {}

  /** The expressions directly inside this one, left to right. */
  default List<Expr> operands() {
    return switch (this) {
      case Const ignored -> List.of();
      case ConstParam ignored -> List.of();
      case Memory ignored -> List.of();
      case Access access -> access.place().operands();
      case Call call -> call.arguments();
      case Invoke call ->
          Stream.concat(Stream.of(call.callee()), call.arguments().stream()).toList();
      case Build build -> build.values();
      case Fill fill -> List.of(fill.element());
      case Negate negate -> List.of(negate.operand());
      case Not not -> List.of(not.operand());
      case Binary binary -> List.of(binary.left(), binary.right());
      case Cast cast -> List.of(cast.operand());
      case Closure closure -> closure.captures().stream().toList();
    };
  }

  /** Visits each operand, at any depth and left to right, and then this expression. */
  default void forEach(Consumer<Expr> visitor) {
    // The commonest kinds are spared a list of their operands.
    if (this instanceof Binary binary) {
      binary.left().forEach(visitor);
      binary.right().forEach(visitor);
    } else if (!isLeaf()) {
      List<Expr> operands = operands();
      for (int i = 0, count = operands.size(); i < count; i++) {
        operands.get(i).forEach(visitor);
      }
    }
    visitor.accept(this);
  }

  private boolean isLeaf() {
    return this instanceof Const
        || (this instanceof Copy copy && copy.place() instanceof Place.Var);
  }

  /** The places that evaluating this consumes. */
  default List<Place> moves() {
    List<Place> moved = new ArrayList<>();
    forEach(
        expr -> {
          if (expr instanceof Move move) {
            moved.add(move.place().consumed());
          }
        });
    return moved;
  }

  static Expr unit(Span span) {
    return new Build(0, List.of(), List.of(), Optional.empty(), Type.unit(), span);
  }

  /** The value of an integer literal. */
  default Optional<BigInteger> asInteger() {
    return this instanceof Const(Literal.Int it, Type ignored, Span unused)
        ? Optional.of(it.value())
        : Optional.empty();
  }

  static Expr bool(boolean value, Span span) {
    return new Const(new Literal.Bool(value), Type.Basic.BOOL, span);
  }

  static Expr integer(BigInteger value, Type type, Span span) {
    return new Const(new Literal.Int(value, Optional.empty()), type, span);
  }

  static Expr test(Operator operator, Expr left, Expr right) {
    return new Binary(operator, left, right, true, Type.Basic.BOOL, left.span());
  }

  static Expr shared(Place place, Span span) {
    return new Borrow(place, new Type.Ref(false, place.type()), span);
  }

  /** Calls the built-in that gives the length of a slice. */
  static Expr length(FnDef builtin, Place slice, Span span) {
    FnRef callee = new FnRef(builtin, List.of(slice.type().elementType().orElseThrow()));
    return new Call(callee, List.of(shared(slice, span)), false, Type.Int.USIZE, span);
  }

  /** Takes the value in a place: a copy or a move, as its type has it. */
  static Expr take(Place place, Span span) {
    return TypeFacts.isCopy(place.consumed().type())
        ? new Copy(place, span)
        : new Move(place, span);
  }

  static Build build(int variant, List<Expr> values, Type type, Span span) {
    List<Integer> indexes = IntStream.range(0, values.size()).boxed().toList();
    return new Build(variant, values, indexes, Optional.empty(), type, span);
  }
}
