package ail.format;

import java.util.ArrayList;
import java.util.List;

/** The lines that have been printed. It lines up the comments that end neighbouring ones. */
final class Page {
  /** The most spaces that a comment is moved from its code, to line up with others. */
  private static final int MOST_PADDING = 32;

  /** A line of code that ends at a column, with the lines of the comment after it. */
  private record Line(String code, int indentation, int end, List<String> remark) {
    /** A closing bracket ends something longer, which is no neighbour of the next line. */
    boolean canLineUp() {
      return !remark.isEmpty() && ")]}".indexOf(code.charAt(indentation)) < 0;
    }

    /** The last column at which the comment still fits. */
    int latestStart() {
      return Room.WIDTH - remark.stream().mapToInt(Doc::width).max().orElse(0);
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private final StringBuilder code = new StringBuilder();
  private List<String> remark = List.of();
  private int indentation;
  private int column;

  int column() {
    return column;
  }

  /** That of the line being written. */
  int indentation() {
    return indentation;
  }

  void write(String text) {
    code.append(text);
    int lastLine = text.lastIndexOf('\n') + 1;
    column = (lastLine == 0 ? column : 0) + text.codePointCount(lastLine, text.length());
  }

  void remark(List<String> comment) {
    remark = comment;
  }

  void endLine(boolean leavesBlank, int nextIndentation) {
    lines.add(new Line(code.toString(), indentation, column, remark));
    if (leavesBlank) {
      lines.add(new Line("", 0, 0, List.of()));
    }
    code.setLength(0);
    code.repeat(' ', nextIndentation);
    remark = List.of();
    indentation = nextIndentation;
    column = nextIndentation;
  }

  /** The lines that have been ended. */
  String text() {
    StringBuilder text = new StringBuilder();
    int first = 0;
    while (first < lines.size()) {
      List<Line> run = lines.subList(first, endOfRun(first));
      int start = run.stream().mapToInt(Line::end).max().orElseThrow() + 1;
      run.forEach(line -> append(line, start, text));
      first += run.size();
    }
    return text.toString();
  }

  /** Where the lines end whose comments can start in one column with that of a given line. */
  private int endOfRun(int first) {
    Line leader = lines.get(first);
    int shortest = leader.end();
    int longest = leader.end();
    int latest = leader.latestStart();
    int next = first + 1;
    for (; next < lines.size() && leader.canLineUp(); next++) {
      Line line = lines.get(next);
      shortest = Math.min(shortest, line.end());
      longest = Math.max(longest, line.end());
      latest = Math.min(latest, line.latestStart());
      boolean isAlike = line.canLineUp() && line.indentation() == leader.indentation();
      if (!isAlike || longest >= latest || longest - shortest > MOST_PADDING) {
        break;
      }
    }
    return next;
  }

  private static void append(Line line, int remarkStart, StringBuilder text) {
    text.append(line.code());
    if (line.remark().isEmpty()) {
      text.append('\n');
    }
    int column = line.end();
    for (String comment : line.remark()) {
      text.repeat(' ', remarkStart - column).append(comment).append('\n');
      column = 0;
    }
  }
}
