package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Expr;
import ail.types.Lang;
import ail.types.Term;
import ail.types.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks fields, indexes, dereferences and borrows. */
final class Places {
  private final BodyChecker body;

  Places(BodyChecker body) {
    this.body = body;
  }

  private Term base(Expr expr) {
    return body.inference.knownTarget(body.infer(expr));
  }

  Term field(Expr.Field field) {
    Term base = base(field.base());
    Type type = base.type().head();
    String name = field.name().text();
    int index = -1;
    if (type instanceof Type.Adt adt && adt.def().isStruct()) {
      Paths.Constructor owner = new Paths.Constructor(adt, adt.def().variants().getFirst());
      index = body.paths.fieldIndex(owner, field.name());
    } else if (!type.isError()) {
      int count = type instanceof Type.Tuple ? type.parts().size() : 0;
      index = IntStream.range(0, count).mapToObj(Integer::toString).toList().indexOf(name);
      if (index < 0) {
        String message = "`" + type + "` has no field `" + name + "`";
        Diagnostic error = Diagnostic.error(Code.UNKNOWN_FIELD, field.name().span(), message);
        body.report(type instanceof Type.Adt ? error.hint("take it apart with `match`") : error);
      }
    }
    if (index < 0) {
      return new Term.Invalid(field.span());
    }
    return new Term.Field(base, index, type.fieldType(0, index), field.span());
  }

  Term index(Expr.Index index) {
    Term whole = base(index.base());
    Optional<Term> called =
        index.index() instanceof Expr.Range
            ? Optional.empty()
            : body.projections.index(whole, index.index(), index.span());
    if (called.isPresent()) {
      return called.get();
    }
    Term base = whole.type().elementType().isPresent() ? whole : body.projections.contents(whole);
    Optional<Type> element = base.type().elementType();
    if (element.isEmpty()) {
      return base.type().isError()
          ? base
          : body.error(Code.BAD_OPERAND, base.span(), "`" + base.type() + "` cannot be indexed");
    }
    if (index.index() instanceof Expr.Range range) {
      Optional<Term> low = range.low().map(this::position);
      Optional<Term> high = range.high().map(this::position);
      Type type = base.type().is(Lang.STR) ? base.type() : new Type.Slice(element.get());
      return new Term.Run(base, low, high, range.inclusive(), type, index.span());
    }
    return new Term.Index(base, position(index.index()), true, element.get(), index.span());
  }

  private Term position(Expr expr) {
    return body.check(expr, Type.Int.USIZE);
  }

  /** {@code a[i..j]} on its own is a borrow, as there is nothing else that it could be. */
  static Term borrowRun(Term term) {
    return term instanceof Term.Run ? Term.shared(term) : term;
  }

  Term dereference(Expr.Dereference dereference) {
    Term operand = body.infer(dereference.operand());
    Type type = body.inference.known(operand.type(), operand.span());
    if (type instanceof Type.Pointer) {
      body.requireUnsafe(dereference.span(), "following a raw pointer");
    } else if (!(type instanceof Type.Ref)) {
      return type.isError() ? operand : notABorrow(operand, type, dereference.span());
    }
    return new Term.Follow(operand, type.referent(), dereference.span());
  }

  private Term notABorrow(Term operand, Type type, Span span) {
    Diagnostic error =
        Diagnostic.error(Code.BAD_OPERAND, span, "`" + type + "` cannot be dereferenced");
    if (operand instanceof Term.Use use && body.patterns.isCopiedBinder(use.variable())) {
      String name = use.variable().name();
      error = error.hint("the pattern has already copied `" + name + "`; remove the `*`");
    }
    return body.report(error);
  }

  Term borrow(Expr.Borrow borrow, Type hint) {
    Type.Fn.Kind kind = borrow.mutable() ? Type.Fn.Kind.EXCLUSIVE : Type.Fn.Kind.SHARED;
    Expr operand = borrow.operand();
    Type inner = hint.head() instanceof Type.Ref ref ? ref.target() : Inference.anything();
    if (hint.head() instanceof Type.Fn wanted && wanted.isBorrow()) {
      inner = wanted.kind() == Type.Fn.Kind.SHARED ? wanted : wanted.as(kind);
    } else if (operand instanceof Expr.Closure closure && !(hint.head() instanceof Type.Ref)) {
      List<Type> parameters = body.inference.fresh(closure.parameters().size(), borrow.span());
      inner = new Type.Fn(kind, parameters, body.inference.fresh(borrow.span()));
    }
    Term target =
        operand instanceof Expr.Index index ? index(index) : body.inferLoosely(operand, inner);
    if (target instanceof Term.Closure && target.type().isBorrow()) {
      return target;
    }
    if (borrow.mutable() && inner.is(Lang.STR)) {
      body.inference.unify(target.type(), inner);
    }
    if (Inference.isText(target.type()) && target instanceof Term.Place && !borrow.mutable()) {
      target = body.inference.target(target);
    }
    body.inference.shape(target.type());
    Type type = new Type.Ref(borrow.mutable(), target.type());
    return borrow.mutable()
        ? body.variables.borrowExclusively(target, type, borrow.span())
        : new Term.Borrow(target, false, type, borrow.span());
  }
}
