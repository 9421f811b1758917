package ail.mir;

import ail.source.Span;
import ail.types.FnRef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Rebuilds IR from the leaves up. A pass overrides what it changes. */
public abstract class Rewriter {
  protected Type type(Type type) {
    return type;
  }

  protected Local local(Local local) {
    return local.map(this::type);
  }

  protected FnRef callee(FnRef callee) {
    return callee.map(this::type);
  }

  private FnKey key(FnKey key) {
    return new FnKey(key.function().map(this::type), key.closure());
  }

  public Function function(Function function) {
    Optional<Function.Captures> closure =
        function
            .closure()
            .map(it -> new Function.Captures((Type.Fn) type(it.type()), locals(it.locals())));
    return new Function(
        key(function.key()),
        locals(function.parameters()),
        closure,
        local(function.result()),
        block(function.body()),
        function.localCount(),
        function.span());
  }

  protected List<Local> locals(List<Local> locals) {
    return all(locals, this::local);
  }

  protected Place place(Place place) {
    return switch (place) {
      case Place.Var it -> new Place.Var(local(it.local()));
      case Place.Field it ->
          new Place.Field(place(it.base()), it.variant(), it.index(), type(it.type()));
      case Place.Follow it -> new Place.Follow(place(it.base()), type(it.type()));
      case Place.Index it ->
          new Place.Index(
              place(it.base()), expr(it.index()), it.checked(), type(it.type()), it.span());
      case Place.Run it ->
          new Place.Run(
              place(it.base()),
              it.low().map(this::expr),
              it.high().map(this::expr),
              it.checked(),
              type(it.type()),
              it.span());
    };
  }

  protected Expr expr(Expr expr) {
    Span span = expr.span();
    return switch (expr) {
      case Expr.Const it -> new Expr.Const(it.literal(), type(it.type()), span);
      case Expr.ConstParam it -> new Expr.ConstParam(type(it.value()), it.type(), span);
      case Expr.Copy it -> new Expr.Copy(place(it.place()), span);
      case Expr.Move it -> new Expr.Move(place(it.place()), span);
      case Expr.Borrow it -> new Expr.Borrow(place(it.place()), type(it.type()), span);
      case Expr.Is it -> new Expr.Is(place(it.place()), it.variant(), span);
      case Expr.Call it ->
          new Expr.Call(
              callee(it.callee()), exprs(it.arguments()), it.lateReceiver(), type(it.type()), span);
      case Expr.Invoke it ->
          new Expr.Invoke(expr(it.callee()), exprs(it.arguments()), type(it.type()), span);
      case Expr.Build it ->
          new Expr.Build(
              it.variant(), exprs(it.values()), it.indexes(), it.reuse(), type(it.type()), span);
      case Expr.Memory it -> it;
      case Expr.Fill it -> new Expr.Fill(expr(it.element()), type(it.type()), span);
      case Expr.Negate it -> new Expr.Negate(expr(it.operand()), type(it.type()), span);
      case Expr.Not it -> new Expr.Not(expr(it.operand()), type(it.type()), span);
      case Expr.Binary it ->
          new Expr.Binary(
              it.operator(),
              expr(it.left()),
              expr(it.right()),
              it.checked(),
              type(it.type()),
              span);
      case Expr.Cast it -> new Expr.Cast(expr(it.operand()), type(it.type()), span);
      case Expr.Closure it ->
          new Expr.Closure(key(it.code()), it.captures().map(this::expr), type(it.type()), span);
    };
  }

  protected final List<Expr> exprs(List<Expr> exprs) {
    return all(exprs, this::expr);
  }

  /** Adds whatever replaces a statement of a block. */
  protected void statement(Stmt statement, List<Stmt> out) {
    Span span = statement.span();
    out.add(
        switch (statement) {
          case Stmt.Simple it -> simple(it);
          case Stmt.Block it -> block(it);
          case Stmt.Branch it -> new Stmt.Branch(all(it.arms(), arm -> arm(it, arm)), span);
          case Stmt.Loop it ->
              new Stmt.Loop(
                  it.label(),
                  it.condition().map(this::expr),
                  block(it.body()),
                  all(it.step(), step -> (Stmt.Assign) simple(step)),
                  span);
          case Stmt.Repeat it ->
              new Stmt.Repeat(
                  exprs(it.arguments()),
                  it.link().map(link -> new Stmt.Link((Expr.Build) expr(link.cell()), link.hole())),
                  it.handover(),
                  span);
          case Stmt.Jump it -> it;
        });
  }

  protected Stmt.Simple simple(Stmt.Simple statement) {
    Span span = statement.span();
    return switch (statement) {
      case Stmt.Assign it -> {
        Expr value = expr(it.value());
        yield new Stmt.Assign(place(it.target()), value, it.replaces(), span);
      }
      case Stmt.Eval it -> new Stmt.Eval(expr(it.value()), span);
      case Stmt.Drop it -> new Stmt.Drop(place(it.place()), span);
      case Stmt.TailCall it -> new Stmt.TailCall(expr(it.value()), locals(it.borrowed()), span);
      case Stmt.View it ->
          new Stmt.View(it.whole(), place(it.scrutinee()), parts(it.binders()), span);
      case Stmt.Unpack it ->
          new Stmt.Unpack(
              it.whole(),
              place(it.scrutinee()),
              all(it.steps(), this::simple),
              locals(it.borrowed()),
              span);
      case Stmt.Open it ->
          new Stmt.Open(place(it.place()), it.variant(), parts(it.parts()), it.spare(), span);
      case Stmt.Unshare it -> new Stmt.Unshare(place(it.place()), it.variant(), span);
      case Stmt.Pin it -> new Stmt.Pin(it.pin(), place(it.place()), span);
      case Stmt.Destroy it -> new Stmt.Destroy(place(it.place()), it.possible(), span);
      case Stmt.IfFlag it -> new Stmt.IfFlag(it.flag(), all(it.body(), this::simple), span);
      case Stmt.Unpin it -> it;
      case Stmt.SetFlag it -> it;
      case Stmt.FreeSpare it -> it;
    };
  }

  private List<Stmt.Part> parts(List<Stmt.Part> parts) {
    return all(parts, part -> new Stmt.Part(local(part.local()), place(part.source())));
  }

  protected Stmt.Arm arm(Stmt.Branch branch, Stmt.Arm arm) {
    Consumes old = arm.consumes();
    Consumes consumes = new Consumes(all(old.consumed(), this::place), locals(old.borrowed()));
    return new Stmt.Arm(arm.test().map(this::expr), block(arm.body()), consumes);
  }

  protected Stmt.Block block(Stmt.Block block) {
    List<Stmt> statements = new ArrayList<>(block.statements().size());
    for (Stmt statement : block.statements()) {
      statement(statement, statements);
    }
    List<Stmt.Simple> cleanup = all(block.cleanup(), this::simple);
    return new Stmt.Block(locals(block.locals()), block.flags(), statements, cleanup, block.span());
  }

  protected static <T> List<T> all(List<T> items, UnaryOperator<T> change) {
    if (items.isEmpty()) {
      return List.of();
    }
    int count = items.size();
    List<T> changed = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      changed.add(change.apply(items.get(i)));
    }
    return changed;
  }
}
