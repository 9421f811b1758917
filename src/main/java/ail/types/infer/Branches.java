package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Pattern;
import ail.syntax.Stmt;
import ail.types.Shape;
import ail.types.Term;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Checks blocks, {@code let}, {@code if} and {@code match}. */
final class Branches {
  /** The one type that several branches must give. */
  final class Join {
    private final Type type;
    private boolean reached;

    Join(Type hint, Span span) {
      type = isFirm(hint) ? hint : body.inference.fresh(span);
    }

    Term add(Expr branch) {
      return add(body.infer(branch, type));
    }

    Term add(Term branch) {
      reached |= !Coercions.diverges(branch);
      return body.coercions.coerce(branch, type);
    }

    Type type() {
      body.inference.mayStayUnknown(type);
      return reached ? type : Type.Basic.NEVER;
    }
  }

  private final BodyChecker body;

  Branches(BodyChecker body) {
    this.body = body;
  }

  /** Whether an expression holds its branches to the hint that it is given. */
  static boolean passesOnItsType(Expr expr) {
    return expr instanceof Expr.Block
        || expr instanceof Expr.Unsafe
        || expr instanceof Expr.If
        || expr instanceof Expr.Match
        || expr instanceof Expr.Loop;
  }

  /** A borrow of an unknown type is best taken of the whole result, not in each branch. */
  private static boolean isFirm(Type hint) {
    return !Inference.isOpen(Inference.withoutRef(hint));
  }

  Join join(Type hint, Span span) {
    return new Join(hint, span);
  }

  Term block(Expr.Block block, Type hint) {
    List<Term> statements = new ArrayList<>();
    boolean leaves = false;
    for (Stmt statement : block.statements()) {
      Term term =
          switch (statement) {
            case Stmt.Let let -> let(let);
            case Stmt.Evaluate evaluate -> body.infer(evaluate.expr());
          };
      statements.add(term);
      body.lints.discarded(term);
      if (!leaves
          && Coercions.diverges(term instanceof Term.Let let ? let.value().orElse(let) : term)) {
        leaves = true;
        spanOfPart(block, statements.size())
            .ifPresent(next -> body.lints.unreachable(next, statement.span()));
      }
    }
    Term nothing = Term.unit(block.span().last());
    if (leaves && block.result().isEmpty()) {
      return new Term.Block(statements, nothing, Type.Basic.NEVER, block.span());
    }
    if (block.result().isEmpty() && wantsDiscarded(statements, hint)) {
      Span span = block.statements().getLast().span().last();
      return body.report(
          Diagnostic.error(Code.TYPE_MISMATCH, span, "expected `" + hint + "`, found `()`")
              .hint("remove this `;` to make the expression the block's value"));
    }
    Join result = join(hint, block.span());
    Term value =
        block.result().isPresent() ? result.add(block.result().get()) : result.add(nothing);
    return new Term.Block(statements, value, result.type(), block.span());
  }

  /** The result, if there is one, counts as the part after the last statement. */
  private static Optional<Span> spanOfPart(Expr.Block block, int index) {
    return index < block.statements().size()
        ? Optional.of(block.statements().get(index).span())
        : block.result().map(Expr::span);
  }

  private boolean wantsDiscarded(List<Term> statements, Type hint) {
    return !statements.isEmpty()
        && isFirm(hint)
        && !hint.isUnit()
        && !hint.isError()
        && !statements.getLast().type().isError()
        && body.inference.unifier.probe(
            () -> body.inference.unify(statements.getLast().type(), hint));
  }

  private Term let(Stmt.Let let) {
    Type type = body.read(let.type());
    Optional<Term> value = let.value().map(expr -> body.check(expr, type));
    Optional<Term> otherwise = let.otherwise().map(this::leaving);
    Shape shape =
        otherwise.isPresent()
            ? body.patterns.check(let.pattern(), type)
            : body.patterns.irrefutable(let.pattern(), type);
    if (value.isEmpty() && !(shape instanceof Shape.Bind)) {
      body.error(Code.BAD_PATTERN, let.pattern().span(), "a pattern needs a value to take apart");
    }
    if (type.head() instanceof Type.Slice) {
      body.error(Code.BAD_TYPE, let.pattern().span(), "a slice has no size of its own");
    }
    return new Term.Let(shape, value, otherwise, let.span());
  }

  private Term leaving(Expr.Block block) {
    Term term = body.infer(block);
    if (!Coercions.diverges(term) && !term.type().isError()) {
      body.report(
          Diagnostic.error(Code.TYPE_MISMATCH, block.span(), "this `else` block must leave")
              .hint("end it with `return`, `break`, `continue` or `panic(…)`"));
    }
    return term;
  }

  Term choice(Expr.If choice, Type hint) {
    Span span = choice.span();
    if (choice.otherwise().isEmpty() && isFirm(hint) && !hint.isUnit() && !hint.isError()) {
      conditional(
          choice.pattern(),
          choice.condition(),
          () -> body.check(choice.then(), Type.Basic.ERROR),
          () -> Term.unit(span),
          join(hint, span),
          span);
      return body.report(
          Diagnostic.error(
                  Code.TYPE_MISMATCH, span, "expected `" + hint + "`, but this `if` has no `else`")
              .hint("add an `else` with the value for the other case"));
    }
    Join result = join(choice.otherwise().isPresent() ? hint : Type.unit(), span);
    Supplier<Term> otherwise =
        () ->
            choice.otherwise().isPresent()
                ? result.add(choice.otherwise().get())
                : result.add(Term.unit(span.last()));
    return conditional(
        choice.pattern(),
        choice.condition(),
        () -> result.add(choice.then()),
        otherwise,
        result,
        span);
  }

  /** {@code if}, or the {@code match} that an {@code if let} stands for. */
  Term conditional(
      Optional<Pattern> pattern,
      Expr condition,
      Supplier<Term> then,
      Supplier<Term> otherwise,
      Join result,
      Span span) {
    if (pattern.isEmpty()) {
      Term test = body.check(condition, Type.Basic.BOOL);
      return new Term.If(test, then.get(), otherwise.get(), result.type(), span);
    }
    Term scrutinee = body.infer(condition);
    Shape shape = body.patterns.check(pattern.get(), scrutinee.type());
    List<Term.Arm> arms = List.of(arm(shape, then.get()), arm(new Shape.Any(), otherwise.get()));
    return new Term.Match(scrutinee, arms, result.type(), span);
  }

  static Term.Arm arm(Shape shape, Term value) {
    return new Term.Arm(shape, Optional.empty(), value, value.span());
  }

  Term match(Expr.Match match, Type hint) {
    Term scrutinee = body.infer(match.scrutinee());
    Join result = join(hint, match.span());
    List<Term.Arm> arms = new ArrayList<>();
    for (Expr.Arm arm : match.arms()) {
      Shape shape = body.patterns.check(arm.pattern(), scrutinee.type());
      Optional<Term> guard = arm.guard().map(test -> body.check(test, Type.Basic.BOOL));
      arms.add(new Term.Arm(shape, guard, result.add(arm.body()), arm.span()));
    }
    body.lints.unreachableArms(arms);
    List<Shape> certain =
        arms.stream().filter(arm -> arm.guard().isEmpty()).map(Term.Arm::shape).toList();
    body.patterns.requireCover(
        certain,
        scrutinee.type(),
        scrutinee.span(),
        "this `match`",
        "add an arm for it, or a final `_ =>`");
    return new Term.Match(scrutinee, arms, result.type(), match.span());
  }
}
