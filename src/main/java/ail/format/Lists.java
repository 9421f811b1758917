package ail.format;

import ail.syntax.Concrete;
import ail.syntax.Construct;
import ail.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** Lays out what stands between brackets, other than statements. */
final class Lists {
  /** Brackets no wider than this, such as an index, are the last place to end a line. */
  private static final int SMALL = 40;

  /** The widest element of an array that is packed into rows. */
  private static final int SHORT_ELEMENT = 24;

  private static final Doc COMMA = Doc.text(",");
  private static final Doc COMMA_IF_BROKEN = Doc.either("", ",");

  private final Concrete.Node node;
  private final Brackets brackets;
  private final Gap first;
  private final List<Element> elements;

  private Lists(Layout layout, Concrete.Node node) {
    List<Concrete> parts = node.parts();
    this.node = node;
    this.brackets = Brackets.of(layout, node);
    this.first = layout.gap(parts.get(0), parts.get(1));
    this.elements =
        Element.split(layout, inner(node), parts.getLast().start(), node.is(Construct.ARMS));
  }

  private static List<Concrete> inner(Concrete.Node node) {
    return node.parts().subList(1, node.parts().size() - 1);
  }

  static Doc ungrouped(Layout layout, Concrete.Node node) {
    return new Lists(layout, node).spread();
  }

  static Doc grouped(Layout layout, Concrete.Node node) {
    Lists list = new Lists(layout, node);
    boolean isLikeCall =
        node.is(Construct.ARGUMENTS) || (node.is(Construct.TUPLE) && list.elements.size() > 1);
    Doc doc = Doc.group(isLikeCall ? list.arguments() : list.spread());
    return node.is(Construct.GENERICS) ? sparingly(doc) : doc;
  }

  /** Brackets that take no comma after what they hold. */
  static Doc enclosed(Layout layout, Concrete.Node node) {
    List<Concrete> parts = node.parts();
    Brackets brackets = Brackets.of(layout, node);
    Gap first = layout.gap(parts.get(0), parts.get(1));
    if (parts.size() == 2) {
      return brackets.empty(first);
    }
    List<Concrete> inner = inner(node);
    Gap last = layout.gap(inner.getLast(), parts.getLast());
    if (inner.getLast().is(TokenKind.COMMA)) {
      last = layout.gap(inner.get(inner.size() - 2), inner.getLast()).then(last);
      inner = inner.subList(0, inner.size() - 1);
    }
    Doc content = Phrase.of(layout, inner);
    boolean spreads =
        switch (node.construct()) {
          case SIZED -> true;
          case INDEX ->
              first.endsLine() || !(content.measure().isMultiLine() && content.measure().opens());
          case GROUPING -> first.endsLine();
          default -> false;
        };
    if (spreads || first.needsLines() || last.needsLines()) {
      return sparingly(Doc.group(brackets.around(first, content, last)));
    }
    return Doc.row(
        brackets.opener(), first.orLine(Doc.NOTHING), content, last.orNothing(), brackets.closer());
  }

  private static Doc sparingly(Doc doc) {
    return doc.measure().flat() <= SMALL ? Doc.reluctant(doc) : doc;
  }

  /** The bounds of a {@code where}, which take a line each if the signature does not fit on one. */
  static Doc where(Layout layout, Concrete.Node clause, boolean isBeforeBody) {
    List<Concrete> parts = clause.parts();
    List<Element> bounds =
        Element.split(layout, parts.subList(1, parts.size()), clause.end(), false);
    List<Doc> docs = new ArrayList<>();
    Gap gap = layout.gap(parts.get(0), parts.get(1));
    for (Element bound : bounds) {
      docs.add(docs.isEmpty() ? Doc.NOTHING : COMMA);
      docs.add(gap.orLine(Doc.LINE));
      docs.add(bound.doc());
      gap = bound.after();
    }
    if (gap.hasComments()) {
      // Only a comma can have followed them in the clause, and it still does.
      docs.addAll(List.of(gap.orLine(Doc.NOTHING), COMMA));
    } else if (isBeforeBody) {
      docs.add(COMMA_IF_BROKEN);
    }
    return Doc.row(layout.of(parts.getFirst()), Doc.indent(Doc.row(docs)));
  }

  /** All on one line, or else each element on its own, or in rows. */
  private Doc spread() {
    if (elements.isEmpty()) {
      return brackets.empty(first);
    }
    boolean isLong = isLong();
    boolean hasRows = hasRows(isLong);
    List<Doc> docs = new ArrayList<>(List.of(withComma(0)));
    for (int index = 1; index < elements.size(); index++) {
      Gap gap = elements.get(index - 1).after();
      Doc element = withComma(index);
      boolean startsRow = gap.needsLines() || (isLong && gap.endsLine());
      if (hasRows && !startsRow) {
        docs.add(Operators.packed(gap, element));
      } else {
        docs.add(gap.orLine(gap.endsWithBlankLine() ? Doc.PARAGRAPH : Doc.LINE));
        docs.add(element);
      }
    }
    return brackets.around(first, Doc.row(docs), elements.getLast().after(), isLong);
  }

  /** Whether the author chose the long form. A table's first row may share the opener's line. */
  private boolean isLong() {
    List<Element> beforeLast = elements.subList(0, elements.size() - 1);
    return first.endsLine()
        || (isTable() && beforeLast.stream().anyMatch(element -> element.after().endsLine()));
  }

  private boolean isTable() {
    return node.is(Construct.ARRAY);
  }

  /** Imports and short literals are packed, and these and any array keep their author's rows. */
  private boolean hasRows(boolean isLong) {
    if (!(isTable() || node.is(Construct.IMPORTS))
        || elements.stream().anyMatch(element -> element.doc().measure().isMultiLine())) {
      return false;
    }
    return !isTable() || isLong || elements.stream().allMatch(Lists::isShort);
  }

  private static boolean isShort(Element element) {
    return element.isAtom() && element.doc().measure().flat() <= SHORT_ELEMENT;
  }

  private Doc withComma(int index) {
    Element element = elements.get(index);
    boolean isLast = index == elements.size() - 1;
    Doc comma = isLast ? COMMA_IF_BROKEN : COMMA;
    if (node.is(Construct.ARMS) && element.endsWithBlock()) {
      comma = isLast ? Doc.NOTHING : Doc.either(",", "");
    } else if (node.is(Construct.FIELDS) && element.isRest()) {
      comma = Doc.NOTHING;
    } else if (node.is(Construct.TUPLE) && elements.size() == 1) {
      comma = COMMA;
    }
    return Doc.row(element.doc(), comma);
  }

  /** The last argument may open on the line of the call, as a closure with a block does. */
  private Doc arguments() {
    Doc spread = spread();
    if (!mayHangLast()) {
      return spread;
    }
    Element last = elements.getLast();
    List<Doc> start = new ArrayList<>(List.of(brackets.opener()));
    for (Element element : elements.subList(0, elements.size() - 1)) {
      start.addAll(List.of(element.doc(), COMMA, Doc.SPACE));
    }
    Doc hanging = Doc.row(Doc.flat(Doc.row(start)), last.doc(), brackets.closer());
    if (!hanging.measure().opens()) {
      return spread;
    }
    boolean isEager = last.doc().measure().isBody() && (elements.size() == 1 || last.isClosure());
    return Doc.choice(
        room ->
            room.holdsOpening(hanging)
                && (isEager || !room.below().followedBy(1).holdsFlat(last.doc())),
        hanging,
        spread);
  }

  private boolean mayHangLast() {
    if (elements.isEmpty()
        || first.endsLine()
        || first.hasComments()
        || elements.stream().anyMatch(element -> element.after().hasComments())) {
      return false;
    }
    Measure last = elements.getLast().doc().measure();
    return elements.size() == 1 || last.isBody() || last.isMultiLine();
  }
}
