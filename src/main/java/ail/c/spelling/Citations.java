package ail.c.spelling;

import ail.source.SourceFile;
import ail.source.Span;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The comments that lead from the C back to the source. */
public final class Citations {
  private static final int LONGEST_QUOTATION = 160;

  private final Predicate<SourceFile> numbersLines;

  /** The test says of which sources the lines are given with their numbers. */
  public Citations(Predicate<SourceFile> numbersLines) {
    this.numbersLines = numbersLines;
  }

  /** The source line of a span, with its number. */
  public String quotation(Span span) {
    String line = span.file().lineText(span.line()).strip();
    if (line.length() > LONGEST_QUOTATION) {
      int kept = line.codePointCount(0, LONGEST_QUOTATION) - "...".length();
      line = line.substring(0, line.offsetByCodePoints(0, kept)) + "...";
    }
    return CText.comment(numbersLines.test(span.file()) ? span.line() + ": " + line : line);
  }

  /** Doc comments, and then where a declaration stands and what it says. */
  public List<String> heading(List<String> doc, Span span, String declaration) {
    String line = numbersLines.test(span.file()) ? ":" + span.line() : "";
    String origin = span.file().name() + line + ": " + declaration;
    return CText.comments(Stream.concat(doc.stream(), Stream.of(origin)).toList());
  }
}
