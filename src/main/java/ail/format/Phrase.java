package ail.format;

import ail.syntax.Concrete;
import ail.syntax.Construct;
import ail.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Lays out words and larger parts in a row, such as a declaration or an {@code if} with all its
 * branches. Its bodies are all on its line, or else all spread over lines.
 */
final class Phrase {
  private final Layout layout;
  private final List<Concrete> parts;

  /** The head or bodies that are finished. */
  private final List<Doc> done = new ArrayList<>();

  /** What has come since the last body, and so takes its lines apart from the bodies. */
  private final List<Doc> head = new ArrayList<>();

  private int firstOpening = -1;

  private Phrase(Layout layout, List<Concrete> parts) {
    this.layout = layout;
    this.parts = parts;
  }

  static Doc of(Layout layout, List<Concrete> parts) {
    if (parts.size() == 1) {
      return layout.of(parts.getFirst());
    }
    return parts.getFirst().is(TokenKind.HASH)
        ? attributed(layout, parts)
        : new Phrase(layout, parts).doc();
  }

  /** An attribute may stay on the line of something that takes only that line. */
  private static Doc attributed(Layout layout, List<Concrete> parts) {
    int next = 0;
    while (parts.get(next).is(TokenKind.HASH)) {
      next += 2;
    }
    Doc doc = of(layout, parts.subList(next, parts.size()));
    for (; next > 0; next -= 2) {
      Gap gap = layout.gap(parts.get(next - 1), parts.get(next));
      Doc line = gap.orLine(gap.endsLine() ? Doc.HARD_LINE : Doc.LINE);
      doc = Doc.group(layout.tight(parts.subList(next - 2, next)), line, doc);
    }
    return doc;
  }

  private Doc doc() {
    head.add(layout.of(parts.getFirst()));
    int index = 1;
    while (index < parts.size()) {
      index = add(index);
    }
    endHead();
    Doc whole = Doc.group(Doc.row(done));
    return firstOpening < 0 ? whole : Doc.opening(firstOpening, true, whole);
  }

  private void endHead() {
    done.add(Doc.group(Doc.row(head)));
    head.clear();
  }

  /** Adds the part at an index, perhaps with some after it, and gives the index of the next. */
  private int add(int index) {
    Concrete previous = parts.get(index - 1);
    Concrete part = parts.get(index);
    Gap gap = layout.gap(previous, part);
    if (introducesValue(previous, part) && !followsLabel(index)) {
      head.add(value(gap, part, !previous.is(TokenKind.COLON)));
    } else if (part instanceof Concrete.Node node && isBody(node)) {
      body(gap, node, index + 1 < parts.size() && parts.get(index + 1).is(TokenKind.ELSE));
    } else if (part instanceof Concrete.Node node && node.is(Construct.WHERE)) {
      where(gap, node, index + 1 < parts.size() && isBody(parts.get(index + 1)));
    } else if (part instanceof Concrete.Node node && node.is(Construct.PARAMETERS)) {
      head.add(Doc.row(gap.orNothing(), layout.ungrouped(node)));
    } else if (part.is(Construct.GUARD)) {
      qualify(gap, layout.of(part));
    } else if (part.is(TokenKind.FOR) && !followsLabel(index)) {
      qualify(gap, clause(index));
      return index + 2;
    } else if (part.is(TokenKind.ELSE)) {
      endHead();
      done.add(gap.orLine(Doc.BEFORE_BODY));
      head.add(layout.of(part));
    } else if (touches(previous, part)) {
      head.add(Doc.row(layout.touching(previous, part), layout.of(part)));
    } else if (startsClause(part) && !gap.hasComments()) {
      head.add(Doc.lastResort(Doc.SPACE, clause(index)));
      return index + 2;
    } else if (previous.is(TokenKind.COMMA) && !gap.hasComments()) {
      head.add(Doc.lastResort(Doc.SPACE, layout.of(part)));
    } else {
      head.add(Doc.row(gap.orSpace(), layout.of(part)));
    }
    return index + 1;
  }

  private boolean followsLabel(int index) {
    return index == 2 && parts.getFirst().is(TokenKind.LABEL);
  }

  /** The word at an index, and the part after it. */
  private Doc clause(int index) {
    Concrete word = parts.get(index);
    Concrete next = parts.get(index + 1);
    return Doc.row(layout.of(word), layout.gap(word, next).orSpace(), layout.of(next));
  }

  /** Adds a guard, or the type of an impl. It gets its own line before the head is taken apart. */
  private void qualify(Gap gap, Doc clause) {
    regroup(Doc.group(Doc.row(head), Doc.indent(gap.orLine(Doc.LINE), clause)));
  }

  private void regroup(Doc whole) {
    head.clear();
    head.add(whole);
  }

  private static boolean isBody(Concrete part) {
    return part.is(Construct.BLOCK) || part.is(Construct.ARMS) || part.is(Construct.FIELDS);
  }

  private void body(Gap gap, Concrete.Node body, boolean isBeforeElse) {
    endHead();
    Doc doc = layout.ungrouped(body);
    if (isBeforeElse && doc.measure().flat() == "{}".length()) {
      // Each branch of a spread chain starts a line, even after one that is empty.
      doc = Doc.row(Doc.text("{"), Doc.SOFT_LINE, Doc.text("}"));
    }
    done.add(gap.orLine(doc.measure().canBreak() ? Doc.BEFORE_BODY : Doc.SPACE));
    if (firstOpening < 0 && doc.measure().opens()) {
      firstOpening = Measure.sum(Measure.row(done).flat(), 1);
    }
    done.add(doc);
  }

  private void where(Gap gap, Concrete.Node clause, boolean isBeforeBody) {
    Doc line = gap.orLine(gap.endsLine() ? Doc.HARD_LINE : Doc.LINE);
    Doc bounds = Lists.where(layout, clause, isBeforeBody);
    regroup(Doc.group(Doc.group(Doc.row(head)), line, bounds));
  }

  private static boolean introducesValue(Concrete previous, Concrete part) {
    if (previous.is(Construct.CLOSURE_PARAMETERS)) {
      return !part.is(TokenKind.ARROW);
    }
    return previous instanceof Concrete.Leaf leaf
        && (leaf.kind().assigns() || leaf.is(TokenKind.FAT_ARROW) || leaf.is(TokenKind.COLON));
  }

  /**
   * What follows an {@code =} or the like.
   *
   * @param prefersWhole whether it moves down a line to stay in one piece
   */
  private Doc value(Gap gap, Concrete part, boolean prefersWhole) {
    Doc value = layout.of(part);
    Doc below = Doc.indent(gap.orLine(Doc.HARD_LINE), value);
    if (gap.needsLines()) {
      return below;
    }
    Doc same = Doc.row(gap.orSpace(), value);
    if (part.is(Construct.BLOCK)) {
      return same;
    }
    Predicate<Room> stays =
        room -> {
          if (room.holdsFlat(same)) {
            return true;
          }
          boolean hangs = value.measure().isBody() && room.holdsOpening(same) && !gap.endsLine();
          if (prefersWhole && !hangs && room.below().holdsFlat(value)) {
            return false;
          }
          return room.holdsHead(same) || !room.below().holdsHead(value);
        };
    return prefersWhole
        ? Doc.choice(stays, same, below)
        : new Doc.Choice(stays, same, below, same.measure());
  }

  private boolean touches(Concrete previous, Concrete part) {
    boolean isBase = parts.size() == 2 && previous.is(TokenKind.DOT_DOT);
    if (isBase || previous.is(TokenKind.COLON_COLON)) {
      return true;
    }
    return switch (part) {
      case Concrete.Leaf leaf ->
          switch (leaf.kind()) {
            case COMMA, SEMICOLON, COLON, COLON_COLON -> true;
            default -> false;
          };
      case Concrete.Node node -> node.is(Construct.ARGUMENTS) || node.is(Construct.GENERICS);
    };
  }

  private static boolean startsClause(Concrete part) {
    return part.is(TokenKind.ARROW) || part.is(TokenKind.AS) || part.is(TokenKind.IN);
  }
}
