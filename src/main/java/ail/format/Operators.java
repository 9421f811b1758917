package ail.format;

import ail.syntax.Concrete;
import ail.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** Lays out operands between operators. A continued line starts with its operator. */
final class Operators {
  /** An operator with the operand after it, and the gap before the two. */
  private record Step(Gap before, Doc doc) {}

  private Operators() {}

  static Doc binary(Layout layout, List<Concrete> parts) {
    Doc first = layout.of(parts.getFirst());
    List<Step> steps = steps(layout, parts, 1);
    List<Doc> lines = new ArrayList<>();
    steps.forEach(step -> lines.addAll(List.of(step.before().orLine(Doc.LINE), step.doc())));
    Doc spread = Doc.row(first, Doc.indent(Doc.row(lines)));
    if (steps.stream().anyMatch(step -> step.before().hasComments())) {
      return Doc.group(spread);
    }
    Doc last = Doc.row(Doc.SPACE, steps.getLast().doc());
    if (last.measure().isMultiLine()) {
      Doc start = Doc.flat(Doc.row(first, Doc.row(lines.subList(0, lines.size() - 2))));
      Doc hanging = Doc.row(start, last);
      if (hanging.measure().opens()) {
        return Doc.choice(room -> room.holdsOpening(hanging), hanging, spread);
      }
    }
    if (steps.size() == 1 && first.measure().opens()) {
      // Where the first operand takes several lines anyway, the second follows its bracket.
      Doc following = Doc.row(first, Doc.lastResort(Doc.SPACE, steps.getLast().doc()));
      Doc choice = Doc.choice(room -> !room.holds(first.measure().flat()), following, spread);
      return Doc.group(Doc.opening(Measure.ENDLESS, false, choice));
    }
    return Doc.group(spread);
  }

  /** Patterns fill their lines. */
  static Doc alternatives(Layout layout, List<Concrete> parts) {
    boolean hasLeadingBar = parts.getFirst().is(TokenKind.BAR);
    List<Step> steps = steps(layout, parts, hasLeadingBar ? 2 : 1);
    List<Doc> docs = new ArrayList<>();
    docs.add(Phrase.of(layout, parts.subList(0, hasLeadingBar ? 2 : 1)));
    steps.forEach(step -> docs.add(packed(step.before(), step.doc())));
    return Doc.opening(Measure.ENDLESS, false, Doc.group(Doc.row(docs)));
  }

  /** Something after a space if it all fits there, and otherwise on the next line. */
  static Doc packed(Gap before, Doc next) {
    if (before.needsLines()) {
      return Doc.row(before.orLine(Doc.LINE), next);
    }
    Doc same = Doc.row(before.orSpace(), next);
    Doc below = Doc.row(before.orLine(Doc.HARD_LINE), next);
    return Doc.choice(room -> room.holdsFlat(same), same, below);
  }

  private static List<Step> steps(Layout layout, List<Concrete> parts, int firstOperator) {
    List<Step> steps = new ArrayList<>();
    for (int index = firstOperator; index < parts.size(); index += 2) {
      Concrete operator = parts.get(index);
      Concrete operand = parts.get(index + 1);
      Gap before = layout.gap(parts.get(index - 1), operator);
      Gap after = layout.gap(operator, operand);
      if (after.needsLines()) {
        // The operator goes down to its operand, and the comment stays with the line that it ends.
        before = before.then(after);
        after = Gap.NONE;
      }
      steps.add(
          new Step(before, Doc.row(layout.of(operator), after.orSpace(), layout.of(operand))));
    }
    return steps;
  }
}
