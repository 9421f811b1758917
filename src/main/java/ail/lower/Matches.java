package ail.lower;

import ail.mir.Expr;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Code;
import ail.source.Limits;
import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Operator;
import ail.types.Shape;
import ail.types.Term;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lowers {@code match} to a branch whose arms test the scrutinee where it lies. */
final class Matches {
  /** An arm, with one choice made at each {@code |} that has binders under it. */
  private record Case(Term.Arm arm, Shape shape) {}

  private final Lowering lowering;
  private final Builder builder;

  Matches(Lowering lowering) {
    this.lowering = lowering;
    this.builder = lowering.builder;
  }

  /** The place that patterns are matched against. */
  Place scrutinee(Term term, Builder.Scope home) {
    lowering.places.extend(term, home);
    Place place = lowering.sequence.fixed(lowering.places.of(term));
    lowering.sequence.checkIndexes(place, term.span());
    return place;
  }

  void lower(Term.Match match, Destination destination) {
    Place scrutinee = scrutinee(match.scrutinee(), builder.scope());
    List<Case> cases = new ArrayList<>();
    for (Term.Arm arm : match.arms()) {
      choices(arm.shape(), arm.span()).forEach(shape -> cases.add(new Case(arm, shape)));
    }
    new Chain(match, scrutinee, cases, destination).from(0, Optional.empty());
  }

  /** The cases of one match. */
  private final class Chain {
    private final Term.Match match;
    private final Place scrutinee;
    private final List<Case> cases;
    private final Destination destination;

    Chain(Term.Match match, Place scrutinee, List<Case> cases, Destination destination) {
      this.match = match;
      this.scrutinee = scrutinee;
      this.cases = cases;
      this.destination = destination;
    }

    /** Adds a branch for the cases from one on, whose test may have been lowered already. */
    void from(int first, Optional<Expr> firstTest) {
      Builder.Fork fork = builder.fork(match.span());
      List<Stmt> statements = builder.scope().statements;
      for (int i = first; i < cases.size(); i++) {
        Case current = cases.get(i);
        boolean known = i == first && firstTest.isPresent();
        int before = statements.size();
        Optional<Expr> test = known ? firstTest : test(current, i == cases.size() - 1);
        if (i > first && statements.size() > before) {
          // A guard that needs statements runs them only once the earlier arms have failed.
          List<Stmt> setUp = List.copyOf(statements.subList(before, statements.size()));
          statements.subList(before, statements.size()).clear();
          int rest = i;
          fork.arm(
              Optional.empty(),
              current.arm().span(),
              () -> {
                setUp.forEach(builder::emit);
                from(rest, test);
              });
          fork.finish();
          return;
        }
        fork.arm(test, current.arm().span(), () -> body(current));
        if (test.isEmpty()) {
          fork.finish();
          return;
        }
      }
      fork.arm(
          Optional.empty(), match.span(), () -> builder.emit(new Stmt.Unreachable(match.span())));
      fork.finish();
    }

    private Optional<Expr> test(Case current, boolean last) {
      Optional<Term> guard = current.arm().guard();
      if (last && guard.isEmpty()) {
        return Optional.empty();
      }
      Optional<Expr> fits = fits(current.shape(), scrutinee, match.scrutinee().span());
      if (guard.isEmpty()) {
        return fits;
      }
      lowering.binders.bindForGuard(current.shape(), scrutinee);
      Supplier<Expr> holds = () -> lowering.places.guard(guard.get());
      return Optional.of(
          fits.isPresent()
              ? lowering.conditions.logical(Operator.AND, fits.get(), holds)
              : holds.get());
    }

    private void body(Case current) {
      lowering.binders.bindForArm(current.shape(), scrutinee, match.scrutinee().span());
      lowering.control.into(destination, current.arm().body());
    }
  }

  /** The shapes with no {@code |} above a binder that together match what this one does. */
  List<Shape> choices(Shape shape, Span span) {
    if (shape.binders().isEmpty()) {
      return List.of(shape);
    }
    List<Shape> choices =
        switch (shape) {
          case Shape.Either either ->
              either.alternatives().stream().flatMap(each -> choices(each, span).stream()).toList();
          case Shape.Through through ->
              choices(through.target(), span).stream().<Shape>map(Shape.Through::new).toList();
          case Shape.Both both ->
              choices(both.shape(), span).stream()
                  .<Shape>map(it -> new Shape.Both(both.name(), it))
                  .toList();
          case Shape.Parts parts ->
              combinations(parts.fields(), span)
                  .<Shape>map(row -> new Shape.Parts(parts.variant(), row))
                  .toList();
          case Shape.Elements it ->
              combinations(it.parts(), span)
                  .<Shape>map(row -> new Shape.Elements(row, it.rest(), it.length(), it.span()))
                  .toList();
          default -> List.of(shape);
        };
    return withinLimit(choices, span);
  }

  private Stream<List<Shape>> combinations(List<Shape> fields, Span span) {
    List<List<Shape>> rows = List.of(List.of());
    for (Shape field : fields) {
      List<Shape> options = choices(field, span);
      List<List<Shape>> longer = new ArrayList<>();
      for (List<Shape> row : rows) {
        options.forEach(
            option -> longer.add(Stream.concat(row.stream(), Stream.of(option)).toList()));
      }
      rows = withinLimit(longer, span);
    }
    return rows.stream();
  }

  private <T> List<T> withinLimit(List<T> choices, Span span) {
    if (choices.size() <= Limits.PATTERN_CHOICES) {
      return choices;
    }
    String message =
        "this pattern binds its variables in more than " + Limits.PATTERN_CHOICES + " ways";
    lowering.diagnostics.error(Code.LIMIT, span, message);
    return choices.subList(0, 1);
  }

  /** The test that a place has a shape; absent if it always has. */
  Optional<Expr> fits(Shape shape, Place place, Span span) {
    return switch (shape) {
      case Shape.Any ignored -> Optional.empty();
      case Shape.Bind ignored -> Optional.empty();
      case Shape.Through ignored -> joined(Operator.AND, partTests(shape, place, span));
      case Shape.Both both -> fits(both.shape(), place, span);
      case Shape.Elements elements -> {
        List<Expr> tests = partTests(shape, place, span);
        if (!(place.type() instanceof Type.Array)
            && (elements.rest() < 0 || elements.fixedCount() > 0)) {
          Operator operator = elements.rest() < 0 ? Operator.EQUAL : Operator.GREATER_EQUAL;
          tests.addFirst(
              Expr.test(
                  operator,
                  ShapeParts.length(elements, place),
                  ShapeParts.count(elements.fixedCount(), span)));
        }
        yield joined(Operator.AND, tests);
      }
      case Shape.Equal equal -> Optional.of(equal(equal.literal(), place, span));
      case Shape.Between range -> between(range, new Expr.Copy(place, span));
      case Shape.Parts parts -> {
        List<Expr> tests = partTests(shape, place, span);
        if (place.type() instanceof Type.Adt adt && adt.def().variants().size() > 1) {
          tests.addFirst(new Expr.Is(place, parts.variant(), span));
        }
        yield joined(Operator.AND, tests);
      }
      case Shape.Either either -> {
        List<Expr> tests =
            either.alternatives().stream()
                .flatMap(each -> fits(each, place, span).stream())
                .toList();
        yield tests.size() < either.alternatives().size()
            ? Optional.empty()
            : joined(Operator.OR, tests);
      }
    };
  }

  private List<Expr> partTests(Shape shape, Place place, Span span) {
    List<Expr> tests = new ArrayList<>();
    ShapeParts.of(shape, place)
        .forEach(part -> fits(part.shape(), part.place(), span).ifPresent(tests::add));
    return tests;
  }

  private static Optional<Expr> joined(Operator operator, List<Expr> tests) {
    return tests.stream().reduce((left, right) -> Expr.test(operator, left, right));
  }

  private Expr equal(Literal literal, Place place, Span span) {
    if (literal instanceof Literal.Bool bool) {
      Expr value = new Expr.Copy(place, span);
      return bool.value() ? value : new Expr.Not(value, value.type(), span);
    }
    if (place.type().isScalar()) {
      return Expr.test(
          Operator.EQUAL, new Expr.Copy(place, span), new Expr.Const(literal, place.type(), span));
    }
    Expr borrowed = Expr.shared(place, span);
    return lowering.values.compare(
        Operator.EQUAL, borrowed, new Expr.Const(literal, borrowed.type(), span), span);
  }

  private static Optional<Expr> between(Shape.Between range, Expr value) {
    Type type = value.type();
    List<Span> spellings = range.spellings().isEmpty() ? List.of(value.span()) : range.spellings();
    Span span = spellings.getFirst();
    if (range.low().isPresent() && range.low().equals(range.high())) {
      return Optional.of(
          Expr.test(Operator.EQUAL, value, Expr.integer(range.low().get(), type, span)));
    }
    Optional<BigInteger> low = range.low();
    Optional<BigInteger> high = range.high();
    if (type instanceof Type.Int known) {
      low = low.filter(limit -> limit.compareTo(known.min()) > 0);
      high = high.filter(limit -> limit.compareTo(known.max()) < 0);
    }
    List<Expr> tests = new ArrayList<>();
    if (low.isPresent()) {
      tests.add(Expr.test(Operator.GREATER_EQUAL, value, Expr.integer(low.get(), type, span)));
    }
    if (high.isPresent()) {
      Expr limit = Expr.integer(high.get(), type, spellings.getLast());
      tests.add(Expr.test(Operator.LESS_EQUAL, value, limit));
    }
    return joined(Operator.AND, tests);
  }
}
