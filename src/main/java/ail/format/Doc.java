package ail.format;

import java.util.List;
import java.util.function.Predicate;

/** Text with the places where its lines may end, after Wadler's "A prettier printer". */
sealed interface Doc {
  Doc NOTHING = text("");
  Doc SPACE = text(" ");

  /** A space, or the end of a line if its group does not fit on one. */
  Doc LINE = new Line(" ", false, Measure.lineEnd(1));

  /** The same, but where the line ends an empty one follows. */
  Doc PARAGRAPH = new Line(" ", true, Measure.lineEnd(1));

  /** Nothing, or the end of a line if its group does not fit on one. */
  Doc SOFT_LINE = new Line("", false, Measure.lineEnd(0));

  Doc HARD_LINE = new Line("", false, Measure.lineEnd(Measure.ENDLESS));
  Doc HARD_PARAGRAPH = new Line("", true, Measure.lineEnd(Measure.ENDLESS));

  /** A space, or a new line after a continued one, so that a body stands apart from its head. */
  Doc BEFORE_BODY = new BeforeBody(Measure.text(1));

  Measure measure();

  /** Printed as it is, with any line feeds. */
  record Text(String text, Measure measure) implements Doc {}

  /** A comment at the end of a line, and any lines that continue it. It takes no room. */
  record Remark(List<String> lines, Measure measure) implements Doc {}

  record Line(String flat, boolean leavesBlank, Measure measure) implements Doc {}

  record BeforeBody(Measure measure) implements Doc {}

  record Row(List<Doc> parts, Measure measure) implements Doc {}

  record Indent(Doc content, Measure measure) implements Doc {}

  /** On one line if it fits; otherwise each {@link Line} that is directly in it ends one. */
  record Group(Doc content, Measure measure) implements Doc {}

  /** On one line. */
  record Flat(Doc content, Measure measure) implements Doc {}

  /** One text in a group that is on one line, and another otherwise. */
  record Either(String flat, String broken, Measure measure) implements Doc {}

  /** Two layouts of the same tokens. On one line it is the first. */
  record Choice(Predicate<Room> takesFirst, Doc first, Doc second, Measure measure)
      implements Doc {}

  static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  static Doc text(String text) {
    int lineEnd = text.indexOf('\n');
    if (lineEnd < 0) {
      return new Text(text, Measure.text(width(text)));
    }
    int first = text.codePointCount(0, lineEnd);
    return new Text(text, new Measure(Measure.ENDLESS, first, true, first, true));
  }

  static Doc remark(List<String> lines) {
    return new Remark(lines, Measure.text(0));
  }

  static Doc row(Doc... parts) {
    return row(List.of(parts));
  }

  static Doc row(List<Doc> parts) {
    return parts.size() == 1 ? parts.getFirst() : new Row(List.copyOf(parts), Measure.row(parts));
  }

  static Doc indent(Doc... parts) {
    Doc content = row(parts);
    return new Indent(content, content.measure().withOpening(Measure.ENDLESS, false));
  }

  static Doc group(Doc... parts) {
    Doc content = row(parts);
    return content.measure().canBreak() ? new Group(content, content.measure()) : content;
  }

  static Doc flat(Doc content) {
    return new Flat(content, Measure.text(content.measure().flat()));
  }

  static Doc either(String flat, String broken) {
    Measure measure = Measure.text(width(flat)).withHead(width(broken), false);
    return new Either(flat, broken, measure);
  }

  /** A choice that what comes before it may count on, to end the line as early as either does. */
  static Doc choice(Predicate<Room> takesFirst, Doc first, Doc second) {
    int head = Math.min(first.measure().head(), second.measure().head());
    return new Choice(takesFirst, first, second, first.measure().withHead(head, true));
  }

  /** Something after a separator, which moves to the next line only if nothing else will do. */
  static Doc lastResort(Doc separator, Doc next) {
    Doc same = row(separator, next);
    Predicate<Room> stays = room -> room.holdsHead(same) || room.column() <= room.below().column();
    return new Choice(stays, same, indent(HARD_LINE, next), same.measure());
  }

  /** The same layout, with the bracket that its end closes said outright. */
  static Doc opening(int width, boolean isBody, Doc content) {
    return new Row(List.of(content), content.measure().withOpening(width, isBody));
  }

  /** The same layout, but what comes before it does not count on its ending a line. */
  static Doc reluctant(Doc content) {
    return new Row(List.of(content), Measure.text(content.measure().flat()));
  }
}
