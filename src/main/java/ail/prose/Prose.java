package ail.prose;

import ail.mir.Place;
import ail.source.Span;

/** Pieces of the sentences about a program. Code in them stands between backticks. */
public final class Prose {
  private static final int LONGEST_EXCERPT = 60;

  private Prose() {}

  public static String code(Object text) {
    return "`" + text.toString().replace('`', '\'') + "`";
  }

  /** The start of some source, on one line. */
  public static String excerpt(Span span) {
    int end = Math.min(span.end(), span.start() + 4 * LONGEST_EXCERPT);
    String text = span.file().text().substring(span.start(), end).replaceAll("\\s+", " ");
    if (text.codePointCount(0, text.length()) <= LONGEST_EXCERPT) {
      return end == span.end() ? text : text + "…";
    }
    return text.substring(0, text.offsetByCodePoints(0, LONGEST_EXCERPT - 1)) + "…";
  }

  /** A place as its user would know it: a temporary goes by the source that made it. */
  public static String describe(Place place) {
    return place.root().isNamed() ? place.describe() : excerpt(place.root().span());
  }
}
