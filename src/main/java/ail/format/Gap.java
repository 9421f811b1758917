package ail.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What lies between two tokens. The smallest construct that holds both prints it, so a comment
 * after a statement breaks the block and leaves the statement alone.
 *
 * @param lineEnds how many lines end after the last comment
 */
record Gap(List<Comment> comments, int lineEnds) {
  static final Gap NONE = new Gap(List.of(), 0);

  boolean hasComments() {
    return !comments.isEmpty();
  }

  boolean endsLine() {
    return lineEnds > 0 || comments.stream().anyMatch(comment -> comment.lineEndsBefore() > 0);
  }

  /** Whether its comments keep the two tokens on different lines. */
  boolean needsLines() {
    return hasComments() && endsLine();
  }

  boolean endsWithBlankLine() {
    return lineEnds > 1;
  }

  /** The one gap that is left when the token between this and the next goes. */
  Gap then(Gap next) {
    if (!hasComments()) {
      return next;
    }
    if (!next.hasComments()) {
      return new Gap(comments, Math.max(lineEnds, next.lineEnds));
    }
    Comment first = next.comments.getFirst();
    List<Comment> all = new ArrayList<>(comments);
    all.add(new Comment(first.span(), Math.max(lineEnds, first.lineEndsBefore())));
    all.addAll(next.comments.subList(1, next.comments.size()));
    return new Gap(all, next.lineEnds);
  }

  /** In place of a separator that may end the line. */
  Doc orLine(Doc line) {
    if (needsLines()) {
      return Doc.row(lines(true), end());
    }
    return hasComments() ? Doc.row(line, leading()) : line;
  }

  /** In place of a space. */
  Doc orSpace() {
    return needsLines() ? Doc.indent(lines(false), end()) : orLine(Doc.SPACE);
  }

  /** In place of nothing. */
  Doc orNothing() {
    return needsLines() ? orSpace() : trailing();
  }

  /** In place of the separator after an opening bracket, where no line is left empty. */
  Doc afterOpener(Doc line) {
    if (!needsLines()) {
      return orLine(line);
    }
    boolean hasOwnLine = comments.getLast().lineEndsBefore() > 0;
    return Doc.row(lines(false), hasOwnLine || lineEnds == 0 ? end() : Doc.HARD_LINE);
  }

  /** The comments before a closing bracket, without the end of their last line. */
  Doc beforeCloser(boolean mayStartBlank) {
    return needsLines() ? lines(mayStartBlank) : trailing();
  }

  /** The comments, with nothing before the first or after the last. */
  Doc alone() {
    return Doc.row(comments.getFirst().doc(), lines(1, true));
  }

  /** What follows the last comment. */
  Doc end() {
    return separator(lineEnds, true);
  }

  private Doc leading() {
    return Doc.row(comments.stream().map(each -> Doc.row(each.doc(), Doc.SPACE)).toList());
  }

  private Doc trailing() {
    if (!hasComments()) {
      return Doc.NOTHING;
    }
    return Doc.row(comments.stream().map(each -> Doc.row(Doc.SPACE, each.doc())).toList());
  }

  private Doc lines(boolean mayStartBlank) {
    int onFirstLine = 0;
    while (onFirstLine < comments.size() && comments.get(onFirstLine).lineEndsBefore() == 0) {
      onFirstLine++;
    }
    List<Comment> trailing = comments.subList(0, onFirstLine);
    if (trailing.isEmpty() || trailing.stream().anyMatch(Comment::isMultiLine)) {
      return lines(0, mayStartBlank);
    }
    List<String> remark = new ArrayList<>();
    remark.add(trailing.stream().map(Comment::text).collect(Collectors.joining(" ")));
    int next = onFirstLine;
    while (next < comments.size() && continues(comments.get(next), trailing.getFirst())) {
      remark.add(comments.get(next++).text());
    }
    return Doc.row(Doc.remark(remark), lines(next, mayStartBlank));
  }

  /** Whether a comment on a line of its own was written right under a trailing one. */
  private static boolean continues(Comment comment, Comment trailing) {
    return comment.endsItsLine()
        && trailing.endsItsLine()
        && comment.lineEndsBefore() == 1
        && comment.span().column() == trailing.span().column();
  }

  private Doc lines(int first, boolean mayStartBlank) {
    List<Doc> parts = new ArrayList<>();
    for (Comment comment : comments.subList(first, comments.size())) {
      parts.add(separator(comment.lineEndsBefore(), mayStartBlank || !parts.isEmpty()));
      parts.add(comment.doc());
    }
    return Doc.row(parts);
  }

  private static Doc separator(int lineEnds, boolean mayLeaveBlank) {
    if (lineEnds == 0) {
      return Doc.SPACE;
    }
    return lineEnds > 1 && mayLeaveBlank ? Doc.HARD_PARAGRAPH : Doc.HARD_LINE;
  }
}
