package ail.format;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;

/** A comment, and how many lines end between it and the token or comment before it. */
record Comment(Span span, int lineEndsBefore) {
  String text() {
    return span.text().stripTrailing();
  }

  boolean endsItsLine() {
    return span.file().text().startsWith("//", span.start());
  }

  boolean isDoc() {
    return text().startsWith("///");
  }

  boolean isMultiLine() {
    return text().contains("\n");
  }

  /** A block comment with a margin of stars moves with its code. Any other stays as it is. */
  Doc doc() {
    List<String> lines = text().lines().toList();
    List<String> rest = lines.subList(1, lines.size());
    if (!rest.stream().allMatch(line -> line.stripLeading().startsWith("*"))) {
      return Doc.text(text());
    }
    List<Doc> parts = new ArrayList<>(List.of(Doc.text(lines.getFirst().stripTrailing())));
    for (String line : rest) {
      parts.add(Doc.HARD_LINE);
      parts.add(Doc.text(" " + line.strip()));
    }
    return Doc.row(parts);
  }

  /** What a comment says, whatever its margins. */
  static List<String> wording(Span comment) {
    return comment.text().lines().map(String::strip).toList();
  }
}
