package ail.format;

import ail.source.Span;
import java.util.List;

/** Text that is being written from the tree notation, with that file's comments worked in. */
final class Draft {
  private final String source;
  private final List<Span> comments;
  private final StringBuilder text = new StringBuilder();
  private int next;

  Draft(String source, List<Span> comments) {
    this.source = source;
    this.comments = comments;
  }

  /** A space keeps it from becoming a doc comment. */
  static String commentAsText(Span comment) {
    String words = comment.text().replaceFirst("^;+", "").stripTrailing();
    return (words.startsWith("/") ? "// " : "//") + words;
  }

  Draft write(String code) {
    text.append(code);
    return this;
  }

  /** Starts a line for what starts at an offset of the source, below any comments before that. */
  void startLine(int offset) {
    commentsBefore(offset);
    endLine();
  }

  /** Ends the line of what ends at an offset, with any comment that ended that line. */
  void endLine(int offset) {
    commentsBefore(offset);
    int at = offset;
    while (at < source.length() && ") \t".indexOf(source.charAt(at)) >= 0) {
      at++;
    }
    commentsBefore(at + 1);
    endLine();
  }

  void commentsBefore(int offset) {
    while (next < comments.size() && comments.get(next).start() < offset) {
      comment(comments.get(next++));
    }
  }

  private void comment(Span comment) {
    int lineEndsBefore = lineEndsFrom(comment.start() - 1, -1);
    if (lineEndsBefore > 1) {
      leaveBlankLine();
    } else if (lineEndsBefore == 1) {
      endLine();
    }
    text.append(commentAsText(comment)).append('\n');
    if (lineEndsFrom(comment.end(), 1) > 1 || source.startsWith("\n(", comment.end())) {
      leaveBlankLine();
    }
  }

  /** Counts those in the run of blanks that goes from an offset in a direction. */
  private int lineEndsFrom(int offset, int step) {
    int lineEnds = 0;
    for (int at = offset; at >= 0 && at < source.length() && source.charAt(at) <= ' '; at += step) {
      lineEnds += source.charAt(at) == '\n' ? 1 : 0;
    }
    return lineEnds;
  }

  private void endLine() {
    if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
      text.append('\n');
    }
  }

  void leaveBlankLine() {
    endLine();
    text.append('\n');
  }

  String finish() {
    commentsBefore(source.length());
    return text.toString();
  }
}
