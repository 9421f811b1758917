package ail.format;

import ail.syntax.Concrete;
import ail.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** Lays out the items of a module, and the statements or members in braces. */
final class Blocks {
  /** The entries with one to a line, and the gaps before the first and after the last. */
  private record Entries(Gap first, List<Doc> lines, Gap last) {}

  private Blocks() {}

  static Doc module(Layout layout, Concrete.Node module) {
    Entries items = entries(layout, module.parts(), module.start(), module.end(), false);
    List<Doc> parts = new ArrayList<>();
    if (items.first().hasComments()) {
      parts.add(items.first().alone());
      parts.add(items.lines().isEmpty() ? Doc.HARD_LINE : items.first().end());
    }
    if (!items.lines().isEmpty()) {
      parts.addAll(items.lines());
      parts.add(items.last().beforeCloser(true));
      parts.add(Doc.HARD_LINE);
    }
    return Doc.row(parts);
  }

  static Doc block(Layout layout, Concrete.Node block) {
    List<Concrete> parts = block.parts();
    List<Concrete> inner = parts.subList(1, parts.size() - 1);
    Entries entries =
        entries(
            layout,
            inner,
            parts.getFirst().end(),
            parts.getLast().start(),
            isStepAndValue(layout, inner));
    Brackets braces = Brackets.of(layout, block);
    if (entries.lines().isEmpty()) {
      return braces.empty(entries.first());
    }
    return braces.around(entries.first(), Doc.row(entries.lines()), entries.last());
  }

  /** Whether a block is like {@code { i += 1; i }}, the only kind with two entries on one line. */
  private static boolean isStepAndValue(Layout layout, List<Concrete> entries) {
    return entries.size() == 2
        && layout.lastCharacter(entries.getFirst()) == ';'
        && layout.lastCharacter(entries.getLast()) != ';'
        && layout.lastCharacter(entries.getLast()) != '}';
  }

  /** A {@code ;} that is a statement by itself is left out. */
  private static Entries entries(
      Layout layout, List<Concrete> parts, int from, int to, boolean mayShareLine) {
    List<Doc> lines = new ArrayList<>();
    Gap first = Gap.NONE;
    Gap gap = Gap.NONE;
    int at = from;
    for (Concrete part : parts) {
      gap = gap.then(layout.gap(at, part.start()));
      at = part.end();
      if (part.is(TokenKind.SEMICOLON)) {
        continue;
      }
      if (lines.isEmpty()) {
        first = gap;
      } else {
        Doc line = mayShareLine && !gap.endsLine() ? Doc.LINE : Doc.HARD_LINE;
        lines.add(gap.orLine(gap.endsWithBlankLine() ? Doc.HARD_PARAGRAPH : line));
      }
      lines.add(layout.of(part));
      gap = Gap.NONE;
    }
    Gap last = gap.then(layout.gap(at, to));
    return new Entries(lines.isEmpty() ? last : first, lines, last);
  }
}
