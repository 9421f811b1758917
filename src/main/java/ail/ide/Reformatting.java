package ail.ide;

import ail.format.Formatter;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.source.Span;
import java.util.Arrays;
import java.util.Optional;

/** The lines from the first that the formatter changes to the last, and what it makes of them. */
public record Reformatting(Span lines, String text) {
  /** Empty if nothing would change, as for a file with a syntax error. */
  public static Optional<Reformatting> of(SourceFile file) {
    return Formatter.format(file, new Diagnostics())
        .filter(formatted -> !formatted.equals(file.text()))
        .map(formatted -> between(file, formatted));
  }

  private static Reformatting between(SourceFile file, String after) {
    String before = file.text();
    int differsAt = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    int start = before.lastIndexOf('\n', differsAt - 1) + 1;
    int growth = after.length() - before.length();
    int end = before.length();
    for (int at = end - 1;
        at >= start && at + growth >= start && before.charAt(at) == after.charAt(at + growth);
        at--) {
      if (before.charAt(at) == '\n') {
        end = at + 1;
      }
    }
    return new Reformatting(new Span(file, start, end), after.substring(start, end + growth));
  }
}
