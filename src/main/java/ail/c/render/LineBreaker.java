package ail.c.render;

import java.util.ArrayList;
import java.util.List;

/**
 * Fits one rendered line into the page. The templates say where it may break:
 *
 * <ul>
 *   <li>{@code «} and {@code »} enclose a group, which stays on one line if it can;
 *   <li>in a group, {@code ·} is a space and {@code ¦} is nothing, unless the line breaks there;
 *   <li>{@code ⟦}, {@code ¶} and {@code ⟧} open, divide and close a block. They are spaces if the
 *       whole line fits, and otherwise all break.
 * </ul>
 */
final class LineBreaker {
  static final int WIDTH = 99;
  static final int INDENT = 4;

  private sealed interface Part {
    int width();
  }

  private record Text(String text) implements Part {
    @Override
    public int width() {
      return text.length();
    }
  }

  /** Runs of parts, with a place to break before each but the first. */
  private record Group(List<Run> runs, int width) implements Part {}

  private record Run(String gap, List<Part> parts) {
    int width() {
      return parts.stream().mapToInt(Part::width).sum();
    }
  }

  private final String source;
  private final List<String> lines = new ArrayList<>();
  private StringBuilder line;
  private int lineIndent;
  private int step;
  private int at;

  private LineBreaker(String source, int indent) {
    this.source = source;
    this.line = new StringBuilder(" ".repeat(indent));
    this.lineIndent = indent;
    // The rest of an `if (…) {` must not line up with its body.
    this.step = source.endsWith("{") ? 2 * INDENT : INDENT;
  }

  /** The lines for some code, which comes without its indentation. */
  static List<String> code(String code, int indent) {
    String flat = flat(code);
    if (indent + flat.length() <= WIDTH) {
      return List.of(" ".repeat(indent) + flat);
    }
    List<String> lines = new ArrayList<>();
    int depth = indent;
    int start = 0;
    for (int i = 0; i <= code.length(); i++) {
      char c = i < code.length() ? code.charAt(i) : '¶';
      if (c == '⟦' || c == '¶' || c == '⟧') {
        lines.addAll(new LineBreaker(code.substring(start, i).strip(), depth).write());
        depth += c == '⟦' ? INDENT : c == '⟧' ? -INDENT : 0;
        start = i + 1;
      }
    }
    return lines;
  }

  static String flat(String code) {
    StringBuilder text = new StringBuilder(code.length());
    for (int i = 0; i < code.length(); i++) {
      switch (code.charAt(i)) {
        case '«', '»', '¦' -> {}
        case '·', '⟦', '¶', '⟧' -> text.append(' ');
        default -> text.append(code.charAt(i));
      }
    }
    return text.toString();
  }

  /** The lines for one line of a comment. A word that is too long for any line is cut. */
  static List<String> comment(String text, int indent) {
    String margin = " ".repeat(text.startsWith("*") ? indent - 1 : indent);
    List<String> lines = new ArrayList<>();
    String rest = " ".repeat(indent) + text;
    int first = margin.length() + "/* ".length();
    while (rest.length() > WIDTH && first < WIDTH / 2) {
      int space = rest.lastIndexOf(' ', WIDTH);
      space = rest.startsWith("*/", space + 1) ? rest.lastIndexOf(' ', space - 1) : space;
      int cut =
          space > first ? space : rest.offsetByCodePoints(0, rest.codePointCount(0, WIDTH) - 4);
      lines.add(rest.substring(0, cut));
      rest = margin + " * " + rest.substring(cut).stripLeading();
    }
    lines.add(rest);
    return lines;
  }

  private List<String> write() {
    write(readGroup(), 0);
    lines.add(line.toString());
    return lines;
  }

  private Group readGroup() {
    List<Run> runs = new ArrayList<>(List.of(new Run("", new ArrayList<>())));
    while (at < source.length() && source.charAt(at) != '»') {
      char c = source.charAt(at++);
      if (c == '«') {
        runs.getLast().parts().add(readGroup());
        at++;
      } else if (c == '·' || c == '¦') {
        runs.add(new Run(c == '·' ? " " : "", new ArrayList<>()));
      } else {
        int start = at - 1;
        while (at < source.length() && "«»·¦".indexOf(source.charAt(at)) < 0) {
          at++;
        }
        runs.getLast().parts().add(new Text(source.substring(start, at)));
      }
    }
    return new Group(runs, runs.stream().mapToInt(run -> run.gap().length() + run.width()).sum());
  }

  /** Writes a group, after which so many characters must follow on the same line. */
  private void write(Group group, int trailing) {
    int indent = lineIndent + step;
    boolean lastWasBroken = false;
    for (int i = 0; i < group.runs().size(); i++) {
      Run run = group.runs().get(i);
      boolean isLast = i + 1 == group.runs().size();
      int after = isLast ? trailing : 0;
      if (i > 0 && (lastWasBroken || shouldBreak(run, after, indent, isLast))) {
        lines.add(line.toString());
        line = new StringBuilder(" ".repeat(indent));
        lineIndent = indent;
        step = INDENT;
      } else {
        line.append(run.gap());
      }
      int before = lines.size();
      write(run.parts(), after);
      lastWasBroken = lines.size() > before;
    }
  }

  /** A last run that has to break inside anyway may as well start on this line. */
  private boolean shouldBreak(Run run, int trailing, int indent, boolean isLast) {
    int column = line.length() + run.gap().length();
    if (column + run.width() + trailing <= WIDTH || column <= indent) {
      return false;
    }
    return !isLast
        || indent + run.width() + trailing <= WIDTH
        || column + head(run.parts(), trailing) > WIDTH;
  }

  private void write(List<Part> parts, int trailing) {
    for (int i = 0; i < parts.size(); i++) {
      switch (parts.get(i)) {
        case Text text -> line.append(text.text());
        case Group group -> write(group, head(parts.subList(i + 1, parts.size()), trailing));
      }
    }
  }

  /** The width up to the first place to break, or with none, of all and what follows. */
  private static int head(List<Part> parts, int trailing) {
    if (parts.isEmpty()) {
      return trailing;
    }
    List<Part> rest = parts.subList(1, parts.size());
    return switch (parts.getFirst()) {
      case Text text -> text.width() + head(rest, trailing);
      case Group(List<Run> runs, int ignored) ->
          head(runs.getFirst().parts(), runs.size() > 1 ? 0 : head(rest, trailing));
    };
  }
}
