package ail.syntax;

import ail.source.Span;
import java.util.List;
import java.util.stream.Collectors;

/** A name such as {@code x}, {@code geo::Point} or {@code Vec::<u8>::new}. */
public record Path(List<Segment> segments, Span span) {
  /** One step of a path, with the generic arguments written after it. */
  public record Segment(Name name, List<TypeExpr> arguments) {}

  public static Path of(Name name) {
    return new Path(List.of(new Segment(name, List.of())), name.span());
  }

  public List<Name> names() {
    return segments.stream().map(Segment::name).toList();
  }

  /** The path without its generic arguments. */
  public String text() {
    if (segments.size() == 1) {
      return segments.getFirst().name().text();
    }
    return segments.stream().map(each -> each.name().text()).collect(Collectors.joining("::"));
  }
}
