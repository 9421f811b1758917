package ail.format;

import ail.syntax.Concrete;
import ail.syntax.Construct;
import ail.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays out an operand with the calls, fields and indexes after it: on one line, or a method each.
 */
final class MethodChain {
  /** A method call with what follows it up to the next, and the gap before its dot. */
  private record Link(Gap before, Doc joint, Doc doc) {}

  private final Doc receiver;
  private final boolean receiverIsCall;
  private final List<Link> links = new ArrayList<>();

  private MethodChain(Layout layout, List<Concrete> parts) {
    int end = nextMethod(parts, 1);
    receiver = members(layout, parts.subList(0, end));
    receiverIsCall = parts.subList(0, end).stream().anyMatch(part -> part.is(Construct.ARGUMENTS));
    while (end < parts.size()) {
      int start = end;
      end = nextMethod(parts, start + 1);
      Gap before = layout.gap(parts.get(start - 1), parts.get(start));
      Doc call = members(layout, parts.subList(start, end));
      links.add(new Link(before, joint(layout, parts, start), call));
    }
  }

  static Doc of(Layout layout, List<Concrete> parts) {
    return new MethodChain(layout, parts).doc();
  }

  private static int nextMethod(List<Concrete> parts, int from) {
    for (int index = from; index + 2 < parts.size(); index++) {
      Concrete afterName = parts.get(index + 2);
      if (parts.get(index).is(TokenKind.DOT)
          && (afterName.is(Construct.ARGUMENTS) || afterName.is(TokenKind.COLON_COLON))) {
        return index;
      }
    }
    return parts.size();
  }

  /** Parts with no method call after the first. */
  private static Doc members(Layout layout, List<Concrete> parts) {
    List<Doc> docs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= parts.size(); end++) {
      if (end < parts.size() && !parts.get(end).is(TokenKind.DOT)) {
        continue;
      }
      Doc member = layout.tight(parts.subList(start, end));
      docs.add(start == 0 ? member : field(layout, parts, start, member));
      start = end;
    }
    return Doc.row(docs);
  }

  private static Doc field(Layout layout, List<Concrete> parts, int dot, Doc field) {
    Gap gap = layout.gap(parts.get(dot - 1), parts.get(dot));
    Doc joint = joint(layout, parts, dot);
    return gap.hasComments() ? Doc.row(joint, field) : Doc.lastResort(joint, field);
  }

  /**
   * What comes before a dot on one line. After a number, only a name keeps it from being a point.
   */
  private static Doc joint(Layout layout, List<Concrete> parts, int dot) {
    Concrete previous = parts.get(dot - 1);
    Concrete member = parts.get(dot + 1);
    boolean isBeforeName =
        member.is(TokenKind.NAME) && !layout.gap(parts.get(dot), member).hasComments();
    return dot == 1 && previous.is(TokenKind.NUMBER) && !isBeforeName
        ? layout.gap(previous, parts.get(dot)).orSpace()
        : layout.touching(previous, parts.get(dot));
  }

  private Doc doc() {
    if (links.isEmpty()) {
      return receiver;
    }
    Doc spread = spread();
    if (links.stream().anyMatch(link -> link.before().endsLine())) {
      return spread;
    }
    Link last = links.getLast();
    List<Doc> start = new ArrayList<>(List.of(receiver));
    for (Link link : links.subList(0, links.size() - 1)) {
      start.addAll(List.of(link.joint(), link.doc()));
    }
    Doc joined = Doc.row(Doc.row(start), last.joint(), last.doc());
    Doc lastCall = Doc.row(Doc.flat(Doc.row(start)), last.joint(), last.doc());
    Doc choice =
        links.size() == 1
            ? Doc.choice(room -> keepsOnlyCall(room, lastCall), joined, spread)
            : Doc.choice(room -> hangsLastCall(room, lastCall), joined, spread);
    return Doc.opening(
        lastCall.measure().opening(), lastCall.measure().isBody(), Doc.group(choice));
  }

  private boolean keepsOnlyCall(Room room, Doc line) {
    if (!room.holds(receiver.measure().flat())) {
      return receiver.measure().opens();
    }
    boolean gainsNothing = room.column() + receiver.measure().flat() <= room.below().column();
    return gainsNothing || (receiverIsCall ? hangsLastCall(room, line) : room.holdsHead(line));
  }

  /** The arguments of the last call may hang, if a line of its own would not hold them either. */
  private boolean hangsLastCall(Room room, Doc line) {
    return room.holdsOpening(line) && !room.below().holdsFlat(links.getLast().doc());
  }

  private Doc spread() {
    List<Doc> lines = new ArrayList<>();
    for (Link link : links) {
      lines.add(Doc.row(link.before().orLine(Doc.HARD_LINE), link.doc()));
    }
    Doc indented = Doc.row(receiver, Doc.indent(Doc.row(lines)));
    if (receiver.measure().opens()) {
      // Under a closing bracket, the calls line up with it.
      Doc level = Doc.opening(Measure.ENDLESS, false, Doc.row(receiver, Doc.row(lines)));
      return Doc.choice(room -> room.holds(receiver.measure().flat()), indented, level);
    }
    Link first = links.getFirst();
    if (links.size() == 1 || first.before().hasComments()) {
      return indented;
    }
    // A receiver no wider than the indentation would stand alone above nothing.
    Doc start = Doc.row(receiver, first.joint(), first.doc());
    Doc rest = Doc.indent(Doc.row(lines.subList(1, lines.size())));
    return Doc.choice(
        room ->
            room.column() + receiver.measure().flat() <= room.below().column()
                && room.holds(start.measure().flat()),
        Doc.row(start, rest),
        indented);
  }
}
