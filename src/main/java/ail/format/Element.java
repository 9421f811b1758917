package ail.format;

import ail.syntax.Concrete;
import ail.syntax.Construct;
import ail.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/**
 * One element of a list. Its comma is not among its parts, since the layout decides on that.
 *
 * @param doc the parts, and any comments that stay before the comma
 * @param after the gap from the comma to the next element, or to the end of the list
 */
record Element(List<Concrete> parts, Doc doc, Gap after) {
  /** The elements among some parts, the last of which is followed by a gap up to an offset. */
  static List<Element> split(Layout layout, List<Concrete> parts, int end, boolean areArms) {
    List<Element> elements = new ArrayList<>();
    int first = 0;
    while (first < parts.size()) {
      int stop = first + 1;
      while (!areArms && stop < parts.size() && !parts.get(stop).is(TokenKind.COMMA)) {
        stop++;
      }
      boolean hasComma = stop < parts.size() && parts.get(stop).is(TokenKind.COMMA);
      int next = hasComma ? stop + 1 : stop;
      int nextStart = next < parts.size() ? parts.get(next).start() : end;
      List<Concrete> own = parts.subList(first, stop);
      Gap before = layout.gap(own.getLast().end(), hasComma ? parts.get(stop).start() : nextStart);
      Gap after = hasComma ? layout.gap(parts.get(stop).end(), nextStart) : Gap.NONE;
      elements.add(of(layout, own, before, after, hasComma && next < parts.size() && !areArms));
      first = next;
    }
    return elements;
  }

  /** A comma moves up to its element, but not past a doc comment that the next would then get. */
  private static Element of(
      Layout layout, List<Concrete> parts, Gap before, Gap after, boolean nextTakesDocs) {
    Doc doc = Phrase.of(layout, parts);
    boolean hasDoc = before.comments().stream().anyMatch(Comment::isDoc);
    if (before.hasComments() && (!before.endsLine() || (hasDoc && nextTakesDocs))) {
      return new Element(parts, Doc.row(doc, before.orNothing()), after);
    }
    return new Element(parts, doc, before.then(after));
  }

  /** Whether it is {@code ..} or {@code ..base}. */
  boolean isRest() {
    return parts.getFirst().is(TokenKind.DOT_DOT);
  }

  boolean isClosure() {
    return parts.getFirst() instanceof Concrete.Node node
        && node.parts().getFirst().is(Construct.CLOSURE_PARAMETERS);
  }

  boolean endsWithBlock() {
    return parts.getLast() instanceof Concrete.Node node
        && node.parts().getLast().is(Construct.BLOCK);
  }

  /** Whether it is one token, perhaps after a sign. */
  boolean isAtom() {
    Concrete part = parts.getFirst();
    if (part instanceof Concrete.Node node && node.is(Construct.PREFIX)) {
      part = node.parts().getLast();
    }
    return parts.size() == 1 && part instanceof Concrete.Leaf;
  }
}
