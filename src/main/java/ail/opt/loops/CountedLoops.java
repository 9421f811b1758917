package ail.opt.loops;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.NewLocals;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.syntax.Operator;
import ail.types.FnDef;
import ail.types.Lang;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replaces the iterator of a {@code for} with a counter. The loop then has one test, which a C
 * compiler needs before it unrolls or vectorises, and range analysis can bound the positions.
 */
public final class CountedLoops extends Rewriter {
  private final FnDef sliceLength;
  private final NewLocals newLocals;

  private CountedLoops(FnDef sliceLength, NewLocals newLocals) {
    this.sliceLength = sliceLength;
    this.newLocals = newLocals;
  }

  public static Program apply(Program program) {
    return program.map(function -> apply(function, program.sliceLength()));
  }

  private static Function apply(Function function, FnDef sliceLength) {
    if (function.body().allStatements().stream().noneMatch(IteratorLoop::starts)) {
      return function;
    }
    CountedLoops loops = new CountedLoops(sliceLength, new NewLocals(function));
    Stmt.Block body = loops.block(function.body());
    return function.withBody(body, loops.newLocals.count());
  }

  @Override
  protected Stmt.Block block(Stmt.Block original) {
    Stmt.Block block = super.block(original);
    List<Local> locals = new ArrayList<>(block.locals());
    List<Stmt> statements = new ArrayList<>();
    for (Stmt statement : block.statements()) {
      Optional<IteratorLoop> loop =
          statements.isEmpty()
              ? Optional.empty()
              : IteratorLoop.of(statements.getLast(), statement);
      Optional<Steps> counted = loop.flatMap(this::counted);
      if (counted.isPresent()) {
        locals.addAll(counted.get().locals);
        statements.removeLast();
        statements.addAll(counted.get().statements);
      } else {
        statements.add(statement);
      }
    }
    return new Stmt.Block(locals, block.flags(), statements, block.cleanup(), block.span());
  }

  private Optional<Steps> counted(IteratorLoop loop) {
    Steps setup = new Steps(newLocals, loop.chain().span());
    Optional<Expr.Build> range = reversedRange(loop.chain());
    Optional<Stmt.Loop> counting =
        range.isPresent()
            ? downwards(range.get(), loop, setup)
            : new Chains(sliceLength, setup)
                .read(loop.chain())
                .flatMap(series -> upwards(series, loop, setup));
    counting.ifPresent(setup.statements::add);
    return counting.map(ignored -> setup);
  }

  /** The range in {@code (a..b).rev()}. */
  private static Optional<Expr.Build> reversedRange(Expr chain) {
    if (Chains.isAdapter(chain, "rev")
        && chain.operands().getFirst() instanceof Expr.Build range
        && range.type().is(Lang.RANGE)
        && range.indexes().equals(List.of(0, 1))) {
      return Optional.of(range);
    }
    return Optional.empty();
  }

  private Optional<Stmt.Loop> upwards(Series series, IteratorLoop loop, Steps setup) {
    Local counter = setup.declare("at", Expr.integer(BigInteger.ZERO, Type.Int.USIZE, setup.span));
    Expr at = setup.read(counter);
    Steps start = new Steps(newLocals, setup.span);
    Item item = series.items().at(at, start);
    Stmt.Assign step = Stmt.initialise(counter, setup.exact(at, Operator.ADD, 1));
    return repeat(Expr.test(Operator.LESS, at, series.length()), start, item, List.of(step), loop);
  }

  /** A loop's step only counts up, so this counts down at the start of each pass. */
  private Optional<Stmt.Loop> downwards(Expr.Build range, IteratorLoop loop, Steps setup) {
    Expr low = setup.hold("low", range.values().getFirst());
    Local counter = setup.declare("above", range.values().getLast());
    Expr at = setup.read(counter);
    Steps start = new Steps(newLocals, setup.span);
    Expr less = start.exact(at, Operator.SUBTRACT, 1);
    start.statements.add(new Stmt.Assign(counter.place(), less, true, setup.span));
    return repeat(
        Expr.test(Operator.GREATER, at, low), start, new Item.Scalar(at), List.of(), loop);
  }

  private static Optional<Stmt.Loop> repeat(
      Expr test, Steps start, Item item, List<Stmt.Assign> step, IteratorLoop loop) {
    Stmt.Loop old = loop.loop();
    return Delivery.of(item, loop)
        .map(pass -> after(start, pass))
        .map(pass -> new Stmt.Loop(old.label(), Optional.of(test), pass, step, old.span()));
  }

  private static Stmt.Block after(Steps start, Stmt.Block pass) {
    return new Stmt.Block(
        Stream.concat(start.locals.stream(), pass.locals().stream()).toList(),
        pass.flags(),
        Stream.concat(start.statements.stream(), pass.statements().stream()).toList(),
        pass.cleanup(),
        pass.span());
  }
}
