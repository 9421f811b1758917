package ail.types.infer;

import ail.source.Span;
import ail.syntax.Literal;
import ail.syntax.Pattern;
import ail.types.FnRef;
import ail.types.Lang;
import ail.types.Shape;
import ail.types.Type;
import ail.types.TypeVar;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks the patterns that stand for values: literals, ranges and constants. */
final class ValuePatterns {
  private final BodyChecker body;

  ValuePatterns(BodyChecker body) {
    this.body = body;
  }

  Shape literal(Literal literal, Type type, Span span) {
    if (literal instanceof Literal.Text) {
      Type str = body.declarations.instance(Lang.STR);
      if (Inference.isOpen(type)) {
        body.inference.unify(type, new Type.Ref(false, str));
        return new Shape.Through(new Shape.Equal(literal));
      }
      body.coercions.same(span, type, str);
    } else {
      Type own = body.literals.value(literal, type, span).type();
      body.coercions.same(span, type, literal instanceof Literal.Bytes ? own.referent() : own);
    }
    return literal instanceof Literal.Int number && type.isInteger()
        ? Shape.Between.exactly(number.value(), List.of(span))
        : new Shape.Equal(literal);
  }

  Shape range(Pattern.Range range, Type type) {
    Optional<BigInteger> low = range.low().flatMap(limit -> limit(limit, type));
    Optional<BigInteger> high =
        range
            .high()
            .flatMap(limit -> limit(limit, type))
            .map(value -> range.inclusive() ? value : value.subtract(BigInteger.ONE));
    if (low.isPresent() && high.isPresent() && low.get().compareTo(high.get()) > 0) {
      return body.patterns.error(range.span(), "this range is empty");
    }
    return new Shape.Between(
        low,
        high,
        Stream.concat(range.low().stream(), range.high().stream()).map(Pattern::span).toList());
  }

  private Optional<BigInteger> limit(Pattern limit, Type type) {
    int errorsBefore = body.diagnostics.errorCount();
    if (body.patterns.check(limit, type) instanceof Shape.Between between) {
      return between.low();
    }
    if (body.diagnostics.errorCount() == errorsBefore && !type.isError()) {
      body.patterns.error(limit.span(), "the ends of a range pattern are integers");
    }
    return Optional.empty();
  }

  /** The pattern has followed the scrutinee's borrows already, so it skips the constant's too. */
  Shape constant(FnRef constant, Span span, Type type) {
    Type declared = constant.result();
    body.coercions.same(span, type, Inference.withoutRef(declared));
    FnRef instance = constant.map(Type::resolved);
    boolean isUndecided =
        instance.arguments().stream().anyMatch(it -> it.mentions(TypeVar.class::isInstance));
    if (constant.def().isStatic() || instance.isGeneric() || isUndecided) {
      return body.patterns.error(
          span, "a pattern cannot be a static, or a constant that depends on a generic parameter");
    }
    Shape shape =
        body.declarations
            .typeConstants()
            .shapeOf(instance, span)
            .orElseGet(() -> body.patterns.skip(List.of()));
    return spelt(shape instanceof Shape.Through through ? through.target() : shape, span);
  }

  private static Shape spelt(Shape shape, Span span) {
    return shape instanceof Shape.Between it
        ? new Shape.Between(it.low(), it.high(), List.of(span))
        : shape;
  }
}
