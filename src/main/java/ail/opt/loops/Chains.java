package ail.opt.loops;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.FnDef;
import ail.types.Lang;
import ail.types.Type;
import java.util.List;
import java.util.Optional;

/** Reads a chain of the library's calls, such as {@code a.iter().zip(b)}, as a {@link Series}. */
final class Chains {
  private static final String SLICES = "std::slice_iter";
  private static final String ADAPTERS = "std::iter";

  private final FnDef sliceLength;
  private final Steps setup;

  /** The operands of the chain are evaluated in {@code setup}, from left to right. */
  Chains(FnDef sliceLength, Steps setup) {
    this.sliceLength = sliceLength;
    this.setup = setup;
  }

  static boolean isAdapter(Expr expr, String name) {
    return calls(expr, ADAPTERS, name);
  }

  private static boolean calls(Expr expr, String module, String name) {
    return expr instanceof Expr.Call call
        && call.callee().def().isLibrary()
        && call.callee().def().name().equals(name)
        && call.callee().def().moduleName().equals(module);
  }

  private static boolean isOfSlices(Type type, String name) {
    return type instanceof Type.Adt adt
        && adt.def().name().equals(name)
        && adt.def().module().name().equals(SLICES);
  }

  Optional<Series> read(Expr chain) {
    List<Expr> operands = chain.operands();
    if (chain instanceof Expr.Move(Place held, var span)
        && (isOfSlices(held.type(), "Iter") || isOfSlices(held.type(), "IterMut"))) {
      return Optional.of(elements(new Expr.Copy(Place.Field.of(held, 0, 0), span)));
    }
    if (calls(chain, SLICES, "iter") || calls(chain, SLICES, "iter_mut")) {
      return Optional.of(elements(operands.getFirst()));
    }
    if (calls(chain, SLICES, "chunks_exact") && isPositive(operands.getLast())) {
      return Optional.of(chunks(operands.getFirst(), operands.getLast()));
    }
    if (isAdapter(chain, "enumerate")) {
      return read(operands.getFirst()).map(Chains::numbered);
    }
    if (isAdapter(chain, "rev")) {
      return read(operands.getFirst()).map(Chains::reversed);
    }
    if (isAdapter(chain, "take")) {
      return read(operands.getFirst()).map(inner -> taking(inner, operands.getLast()));
    }
    if (isAdapter(chain, "skip")) {
      return read(operands.getFirst()).map(inner -> skipping(inner, operands.getLast()));
    }
    if (isAdapter(chain, "zip")) {
      Type partner = chain.type().parts().getLast();
      return read(operands.getFirst())
          .flatMap(left -> into(partner, operands.getLast()).map(right -> zipped(left, right)));
    }
    return Optional.empty();
  }

  private static boolean isPositive(Expr size) {
    return size instanceof Expr.Const constant
        && constant.literal() instanceof Literal.Int number
        && number.value().signum() > 0;
  }

  /** What {@code into_iter} makes of a value, where that is by one of the library's impls. */
  private Optional<Series> into(Type iterator, Expr value) {
    if (value.type().equals(iterator)) {
      return read(value);
    }
    if (!isOfSlices(iterator, "Iter")
        || !(value.type() instanceof Type.Ref(var mutable, var all))) {
      return Optional.empty();
    }
    Type slice = iterator.fieldType(0, 0);
    boolean isSequence = all instanceof Type.Slice || all instanceof Type.Array || all.is(Lang.VEC);
    if (mutable || !isSequence || !all.elementType().equals(slice.referent().elementType())) {
      return Optional.empty();
    }
    if (all instanceof Type.Slice) {
      return Optional.of(elements(value));
    }
    Place owner =
        value instanceof Expr.Borrow borrow
            ? borrow.place()
            : Place.Follow.of(setup.declare("all", value).place());
    return Optional.of(
        elements(new Expr.Borrow(Place.Run.whole(owner, setup.span), slice, setup.span)));
  }

  private Expr lengthOf(Place items) {
    return Expr.length(sliceLength, items, setup.span);
  }

  private Series elements(Expr slice) {
    Place items = Place.Follow.of(setup.declare("items", slice).place());
    Type element = items.type().elementType().orElseThrow();
    boolean exclusive = slice.type().isExclusiveBorrow();
    return new Series(
        setup.hold("count", lengthOf(items)),
        (at, pass) ->
            new Item.Borrowed(new Place.Index(items, at, false, element, pass.span), exclusive));
  }

  private Series chunks(Expr slice, Expr size) {
    Place items = Place.Follow.of(setup.declare("items", slice).place());
    return new Series(
        setup.hold("count", setup.exact(lengthOf(items), Operator.DIVIDE, size)),
        (at, pass) -> {
          Expr start = pass.hold("start", pass.exact(at, Operator.MULTIPLY, size));
          Optional<Expr> end = Optional.of(pass.exact(start, Operator.ADD, size));
          Place run = new Place.Run(items, Optional.of(start), end, false, items.type(), pass.span);
          return new Item.Borrowed(run, false);
        });
  }

  private static Series numbered(Series inner) {
    return new Series(
        inner.length(),
        (at, pass) -> new Item.Pair(new Item.Scalar(at), inner.items().at(at, pass)));
  }

  private static Series reversed(Series inner) {
    return new Series(
        inner.length(),
        (at, pass) -> {
          Expr left = pass.exact(inner.length(), Operator.SUBTRACT, at);
          return inner.items().at(pass.hold("back", pass.exact(left, Operator.SUBTRACT, 1)), pass);
        });
  }

  private Series taking(Series inner, Expr most) {
    return new Series(least("taken", inner.length(), setup.hold("most", most)), inner.items());
  }

  private Series skipping(Series inner, Expr most) {
    Expr skipped = least("skipped", inner.length(), setup.hold("most", most));
    return new Series(
        setup.hold("count", setup.exact(inner.length(), Operator.SUBTRACT, skipped)),
        (at, pass) ->
            inner.items().at(pass.hold("ahead", pass.exact(skipped, Operator.ADD, at)), pass));
  }

  private Series zipped(Series left, Series right) {
    return new Series(
        least("pairs", left.length(), right.length()),
        (at, pass) -> new Item.Pair(left.items().at(at, pass), right.items().at(at, pass)));
  }

  private Expr least(String name, Expr first, Expr second) {
    Local least = setup.declare(name, first);
    Stmt lower = new Stmt.Assign(least.place(), second, true, setup.span);
    Expr isLower = Expr.test(Operator.LESS, second, first);
    List<Stmt.Arm> arms =
        List.of(
            Stmt.Arm.of(Optional.of(isLower), block(List.of(lower))),
            Stmt.Arm.of(Optional.empty(), block(List.of())));
    setup.statements.add(new Stmt.Branch(arms, setup.span));
    return setup.read(least);
  }

  private Stmt.Block block(List<Stmt> statements) {
    return Stmt.Block.of(List.of(), statements, setup.span);
  }
}
