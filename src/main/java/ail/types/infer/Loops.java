package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Shape;
import ail.types.Term;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.Variable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Checks loops and their jumps. A {@code for} becomes a count or a loop over an iterator. */
final class Loops {
  private record Open(Term.Label label, Branches.Join result) {}

  private final BodyChecker body;
  private final IdentityHashMap<Expr, Open> open = new IdentityHashMap<>();

  Loops(BodyChecker body) {
    this.body = body;
  }

  private Open enter(Expr loop, Type hint) {
    Open entered = new Open(new Term.Label(), body.branches.join(hint, loop.span()));
    open.put(loop, entered);
    return entered;
  }

  Term loop(Expr.Loop loop, Type hint) {
    Open entered = enter(loop, hint);
    Term pass = body.check(loop.body(), Type.unit());
    return new Term.Loop(
        entered.label(), Optional.empty(), pass, entered.result().type(), loop.span());
  }

  Term whileLoop(Expr.While loop) {
    Span span = loop.span();
    Term.Label label = enter(loop, Type.unit()).label();
    if (loop.pattern().isEmpty()) {
      Optional<Term> condition = Optional.of(body.check(loop.condition(), Type.Basic.BOOL));
      return new Term.Loop(
          label, condition, body.check(loop.body(), Type.unit()), Type.unit(), span);
    }
    Branches.Join result = body.branches.join(Type.unit(), span);
    Term pass =
        body.branches.conditional(
            loop.pattern(),
            loop.condition(),
            () -> result.add(loop.body()),
            () -> result.add(stop(label, span)),
            result,
            span);
    return new Term.Loop(label, Optional.empty(), pass, Type.unit(), span);
  }

  private static Term stop(Term.Label label, Span loop) {
    return new Term.Break(label, Term.unit(loop.last()), loop.last());
  }

  Term forLoop(Expr.For loop) {
    if (loop.source() instanceof Expr.Range range) {
      return overRange(loop, body.aggregates.limits(range));
    }
    Term source = body.infer(loop.source());
    Type type = body.inference.known(source.type(), source.span());
    Term value = Term.followAll(source);
    Type items = body.inference.known(value.type(), source.span());
    boolean copied = items instanceof Type.Array && TypeFacts.isCopy(items);
    if ((type.isBorrow() || copied)
        && body.projections.contents(value).type().head() instanceof Type.Slice) {
      return overElements(loop, source, type.isExclusiveBorrow());
    }
    if (body.members.mayImplement(items, body.declarations.trait(Lang.ITERATOR))) {
      return overIterator(loop, source);
    }
    String method = !type.isBorrow() ? "into_iter" : type.isExclusiveBorrow() ? "iter_mut" : "iter";
    Name name = new Name(method, source.span());
    if (body.members.find(items, name).isEmpty()) {
      String message = "`for` cannot go through `" + type + "`";
      Diagnostic error = Diagnostic.error(Code.MISSING_IMPL, source.span(), message);
      String hint = items.is(Lang.STR) ? "use `.as_bytes()`" : "implement `Iterator` for it";
      return overIterator(loop, body.report(error.hint(hint)));
    }
    Path.Segment segment = new Path.Segment(name, List.of());
    return overIterator(
        loop, body.calls.method(source, segment, List.of(), Inference.anything(), source.span()));
  }

  private Term overRange(Expr.For loop, Aggregates.Ends ends) {
    Type type = ends.type();
    Term low = ends.low();
    Term high = ends.high();
    boolean inclusive = ends.inclusive();
    Term.Label label = enter(loop, Type.unit()).label();
    Shape shape = body.patterns.irrefutable(loop.pattern(), type);
    Term pass = body.check(loop.body(), Type.unit());
    if (shape instanceof Shape.Bind bind && !bind.variable().isMutable()) {
      return new Term.Count(label, bind.variable(), low, high, inclusive, pass, loop.span());
    }
    Variable counter = new Variable("count", type, false, loop.pattern().span());
    Term bound = binding(shape, new Term.Use(counter, counter.span()), pass);
    return new Term.Count(label, counter, low, high, inclusive, bound, loop.span());
  }

  private static Term binding(Shape shape, Term value, Term pass) {
    Term let = new Term.Let(shape, Optional.of(value), Optional.empty(), value.span());
    return new Term.Block(List.of(let), pass, Type.unit(), pass.span());
  }

  private Term overElements(Expr.For loop, Term source, boolean exclusive) {
    Span span = loop.source().span();
    Temporaries temporaries = new Temporaries();
    Term owner =
        source.type().isBorrow() ? Term.followAll(source) : temporaries.hold("all", source);
    Term slice = body.projections.contents(owner);
    Term borrow = exclusive ? body.variables.borrowExclusively(slice) : Term.shared(slice);
    Term items = Term.follow(temporaries.hold("items", borrow));
    Type type = items.type().elementType().orElseThrow();
    Variable at = new Variable("at", Type.Int.USIZE, false, span);
    Term element = new Term.Index(items, new Term.Use(at, span), false, type, span);
    if (exclusive) {
      element = body.variables.borrowExclusively(element);
    } else if (!TypeFacts.isCopy(body.inference.shape(type))) {
      element = Term.shared(element);
    }
    Term.Label label = enter(loop, Type.unit()).label();
    Shape shape = body.patterns.irrefutable(loop.pattern(), element.type());
    Term pass = binding(shape, element, body.check(loop.body(), Type.unit()));
    Term zero = Literals.integer(0, Type.Int.USIZE, span);
    FnRef length = body.declarations.function(Lang.SLICE_LEN, type);
    Term end = Term.call(length, span, Term.shared(items));
    return ownStatement(
        temporaries.around(new Term.Count(label, at, zero, end, false, pass, loop.span())));
  }

  private Term overIterator(Expr.For loop, Term source) {
    Span span = loop.source().span();
    Temporaries temporaries = new Temporaries();
    Term iterator = Term.followAll(temporaries.holdMutable("iterator", source));
    Type item = iterator.type().isError() ? Type.Basic.ERROR : body.inference.fresh(span);
    FnRef next = body.declarations.method(Lang.ITERATOR, "next", iterator.type(), item);
    body.obligations.requireBounds(next.substitution(), span);
    Term.Label label = enter(loop, Type.unit()).label();
    Shape shape = body.patterns.irrefutable(loop.pattern(), item);
    Term pass = body.check(loop.body(), Type.unit());
    List<Term.Arm> arms =
        List.of(
            Branches.arm(new Shape.Parts(Lang.SOME, List.of(shape)), pass),
            Branches.arm(new Shape.Any(), stop(label, loop.span())));
    Term fetch = Term.call(next, span, body.variables.borrowExclusively(iterator));
    Term step = new Term.Match(fetch, arms, Type.unit(), loop.span());
    return ownStatement(
        temporaries.around(new Term.Loop(label, Optional.empty(), step, Type.unit(), loop.span())));
  }

  /** The temporaries of a {@code for} go when it ends. */
  private static Term ownStatement(Term loop) {
    return new Term.Block(List.of(), loop, Type.unit(), loop.span());
  }

  Term breakOut(Expr.Break jump) {
    Optional<Open> target = body.names.loopOf(jump).map(open::get);
    if (target.isEmpty()) {
      return new Term.Invalid(jump.span());
    }
    Branches.Join result = target.get().result();
    Term value =
        jump.value().isPresent()
            ? result.add(jump.value().get())
            : result.add(Term.unit(jump.span()));
    return new Term.Break(target.get().label(), value, jump.span());
  }

  Term next(Expr.Continue jump) {
    Optional<Open> target = body.names.loopOf(jump).map(open::get);
    return target.isEmpty()
        ? new Term.Invalid(jump.span())
        : new Term.Continue(target.get().label(), jump.span());
  }
}
