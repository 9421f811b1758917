package ail.format;

import ail.syntax.Concrete;
import ail.syntax.Construct;
import ail.syntax.TokenKind;

/**
 * A pair of brackets, whose content is either on their line or indented between them.
 *
 * @param isPadded whether spaces set the content apart on one line
 * @param isBody as in {@link Measure}
 */
record Brackets(Doc opener, Doc closer, boolean isPadded, boolean isBody) {
  static Brackets of(Layout layout, Concrete.Node node) {
    Concrete opener = node.parts().getFirst();
    boolean isBrace = opener.is(TokenKind.OPEN_BRACE);
    return new Brackets(
        layout.of(opener),
        layout.of(node.parts().getLast()),
        isBrace && !node.is(Construct.IMPORTS),
        isBrace || node.is(Construct.ARRAY));
  }

  /** The author chooses the long form by ending the line after the opener. */
  Doc around(Gap first, Doc content, Gap last) {
    return around(first, content, last, first.endsLine());
  }

  Doc around(Gap first, Doc content, Gap last, boolean isLong) {
    Doc line = isPadded ? Doc.LINE : Doc.SOFT_LINE;
    Doc start = first.afterOpener(isLong ? Doc.HARD_LINE : line);
    Doc inside = Doc.indent(start, content, last.beforeCloser(true));
    Doc end = last.needsLines() ? Doc.HARD_LINE : line;
    return Doc.opening(1, isBody, Doc.row(opener, inside, end, closer));
  }

  Doc empty(Gap gap) {
    if (gap.needsLines()) {
      Doc comments = Doc.indent(gap.beforeCloser(false));
      return Doc.opening(1, isBody, Doc.row(opener, comments, Doc.HARD_LINE, closer));
    }
    Doc padding = gap.hasComments() && isPadded ? Doc.SPACE : Doc.NOTHING;
    return Doc.row(opener, padding, gap.hasComments() ? gap.alone() : Doc.NOTHING, padding, closer);
  }
}
