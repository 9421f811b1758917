package ail.c;

import ail.source.Span;
import java.util.List;
import java.util.stream.Stream;

/** The comments that lead from the C back to the source. */
final class Citations {
  private static final int LONGEST_QUOTATION = 160;

  private final Portion portion;

  Citations(Portion portion) {
    this.portion = portion;
  }

  /** The source line of a span, with its number. */
  String quotation(Span span) {
    String line = span.file().lineText(span.line()).strip();
    if (line.length() > LONGEST_QUOTATION) {
      int kept = line.codePointCount(0, LONGEST_QUOTATION) - "...".length();
      line = line.substring(0, line.offsetByCodePoints(0, kept)) + "...";
    }
    return CText.comment(portion.numbersLinesOf(span.file()) ? span.line() + ": " + line : line);
  }

  /** Doc comments, and then where a declaration stands and what it says. */
  List<String> heading(List<String> doc, Span span, String declaration) {
    String line = portion.numbersLinesOf(span.file()) ? ":" + span.line() : "";
    String origin = span.file().name() + line + ": " + declaration;
    return CText.comments(Stream.concat(doc.stream(), Stream.of(origin)).toList());
  }
}
