package ail.lower;

import ail.mir.Expr;
import ail.mir.Place;
import ail.source.Span;
import ail.syntax.Operator;
import ail.types.Shape;
import ail.types.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Pairs each shape directly inside another with the place that it matches. */
final class ShapeParts {
  /** A shape and its place. */
  record Part(Shape shape, Place place) {}

  private ShapeParts() {}

  static List<Part> of(Shape shape, Place place) {
    return switch (shape) {
      case Shape.Through through -> List.of(new Part(through.target(), Place.Follow.of(place)));
      case Shape.Both both -> List.of(new Part(both.name(), place), new Part(both.shape(), place));
      case Shape.Parts parts -> {
        List<Part> fields = new ArrayList<>();
        for (Type type : place.type().fieldTypes(parts.variant())) {
          int index = fields.size();
          fields.add(
              new Part(
                  parts.fields().get(index), new Place.Field(place, parts.variant(), index, type)));
        }
        yield fields;
      }
      case Shape.Elements elements ->
          IntStream.range(0, elements.parts().size())
              .mapToObj(i -> new Part(elements.parts().get(i), element(elements, i, place)))
              .toList();
      default -> List.of();
    };
  }

  private static Place element(Shape.Elements shape, int position, Place whole) {
    Span span = shape.span();
    Type type = whole.type().elementType().orElseThrow();
    if (position == shape.rest()) {
      Optional<Expr> end = Optional.of(fromEnd(shape, shape.parts().size() - position - 1, whole));
      return new Place.Run(
          whole, Optional.of(count(position, span)), end, false, new Type.Slice(type), span);
    }
    boolean fromStart = shape.rest() < 0 || position < shape.rest();
    return new Place.Index(
        whole,
        fromStart ? count(position, span) : fromEnd(shape, shape.parts().size() - position, whole),
        false,
        type,
        span);
  }

  private static Expr fromEnd(Shape.Elements shape, int distance, Place whole) {
    Expr length = length(shape, whole);
    return distance == 0
        ? length
        : new Expr.Binary(
            Operator.SUBTRACT,
            length,
            count(distance, shape.span()),
            false,
            Type.Int.USIZE,
            shape.span());
  }

  static Expr count(int count, Span span) {
    return Expr.integer(BigInteger.valueOf(count), Type.Int.USIZE, span);
  }

  static Expr length(Shape.Elements shape, Place whole) {
    return Expr.length(shape.length(), Place.Run.whole(whole, shape.span()), shape.span());
  }
}
