package ail.c.prepare;

import ail.c.layout.CTypes;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.source.Span;
import ail.syntax.Literal;
import ail.types.Builtin;
import ail.types.Type;
import java.util.List;
import java.util.Optional;

/** Writes out a call such as {@code items.len()} or {@code text.is_empty()} as what it reads. */
final class Accessors {
  private final Program program;
  private final Local self;
  private final Place referent;
  private final Span span;

  private Accessors(Program program, Local self, Place referent, Span span) {
    this.program = program;
    this.self = self;
    this.referent = referent;
    this.span = span;
  }

  /** Absent unless the callee is the library's, and only reads what one shared borrow leads to. */
  static Optional<Expr> inlined(Expr.Call call, Program program) {
    if (!call.callee().def().isLibrary()
        || call.arguments().size() != 1
        || !(call.arguments().getFirst() instanceof Expr.Access given)
        || !(given.type() instanceof Type.Ref)
        || !given.place().operands().isEmpty()) {
      return Optional.empty();
    }
    Place referent = given instanceof Expr.Borrow ? given.place() : Place.Follow.of(given.place());
    if (call.callee().def().builtin().equals(Optional.of(Builtin.SLICE_LEN))) {
      return Optional.of(length(call, referent));
    }
    Function callee = program.functions().get(FnKey.of(call.callee()));
    if (callee == null || !call.type().isScalar() || callee.body().statements().size() != 1) {
      return Optional.empty();
    }
    Accessors accessor =
        new Accessors(program, callee.parameters().getFirst(), referent, call.span());
    return resultOf(callee.body().statements().getFirst()).flatMap(accessor::of);
  }

  /** What a statement gives the result, if that is all that it does. */
  private static Optional<Expr> resultOf(Stmt statement) {
    if (statement instanceof Stmt.Branch branch
        && branch.arms().stream()
            .map(Accessors::answerOf)
            .toList()
            .equals(List.of(Optional.of(true), Optional.of(false)))) {
      return branch.arms().getFirst().test();
    }
    return statement instanceof Stmt.Assign assign
            && assign.target().root().kind() == Local.Kind.RESULT
        ? Optional.of(assign.value())
        : Optional.empty();
  }

  private static Optional<Boolean> answerOf(Stmt.Arm arm) {
    List<Stmt> body = arm.body().statements();
    return body.size() == 1
            && resultOf(body.getFirst()).orElse(null)
                instanceof Expr.Const(Literal.Bool answer, Type ignored, Span unused)
        ? Optional.of(answer.value())
        : Optional.empty();
  }

  private static Expr length(Expr.Call call, Place items) {
    Place whole = items instanceof Place.Run all ? all.base() : items;
    return whole.type() instanceof Type.Array(Type ignored, Type.Const length)
        ? Expr.integer(length.value(), call.type(), call.span())
        : call;
  }

  private Optional<Expr> of(Expr expr) {
    return switch (expr) {
      case Expr.Not not -> of(not.operand()).map(inner -> new Expr.Not(inner, not.type(), span));
      case Expr.Is test when isReferent(test.place()) ->
          Optional.of(new Expr.Is(referent, test.variant(), span));
      case Expr.Copy(Place.Var(Local local), Span ignored) when local.equals(self) ->
          Optional.of(new Expr.Borrow(referent, self.type(), span));
      case Expr.Copy(Place.Field field, Span ignored)
          when isReferent(field.base()) && field.name().equals(CTypes.LENGTH) ->
          Optional.of(
              new Expr.Copy(new Place.Field(referent, 0, field.index(), field.type()), span));
      case Expr.Binary it when it.operator().isComparison() && it.right() instanceof Expr.Const ->
          of(it.left())
              .map(
                  left ->
                      new Expr.Binary(
                          it.operator(), left, it.right(), it.checked(), it.type(), span));
      case Expr.Call call when call.arguments().size() == 1 ->
          of(call.arguments().getFirst())
              .flatMap(
                  argument ->
                      inlined(
                          new Expr.Call(call.callee(), List.of(argument), false, call.type(), span),
                          program));
      default -> Optional.empty();
    };
  }

  private boolean isReferent(Place place) {
    return place instanceof Place.Follow follow && follow.base().equals(self.place());
  }
}
