package ail.format;

import ail.source.SourceFile;
import ail.source.Span;
import ail.syntax.Concrete;
import ail.syntax.Construct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the concrete tree of one file into a {@link Doc}, by the rule for each construct. */
final class Layout {
  private final String text;
  private final Map<Integer, Span> commentsByStart = new HashMap<>();

  Layout(SourceFile file, List<Span> comments) {
    this.text = file.text();
    comments.forEach(comment -> commentsByStart.put(comment.start(), comment));
  }

  Doc of(Concrete part) {
    if (!(part instanceof Concrete.Node node)) {
      return Doc.text(spelling(part));
    }
    return switch (node.construct()) {
      case FORMAT -> Doc.text(spelling(node));
      case MODULE -> Blocks.module(this, node);
      case PHRASE, GUARD, WHERE -> Phrase.of(this, node.parts());
      case PREFIX -> prefixed(node.parts());
      case PATH, RANGE -> tight(node.parts());
      case POSTFIX -> MethodChain.of(this, node.parts());
      case BINARY -> Operators.binary(this, node.parts());
      case ALTERNATIVES -> Operators.alternatives(this, node.parts());
      case BLOCK, ARMS, FIELDS, PARAMETERS -> Doc.group(ungrouped(node));
      case ARGUMENTS, TUPLE, ARRAY, IMPORTS, GENERICS -> Lists.grouped(this, node);
      case GROUPING, SIZED, INDEX, ATTRIBUTE, CLOSURE_PARAMETERS -> Lists.enclosed(this, node);
    };
  }

  /** Brackets that take several lines whenever the group that they are put in does. */
  Doc ungrouped(Concrete.Node node) {
    return node.is(Construct.BLOCK) ? Blocks.block(this, node) : Lists.ungrouped(this, node);
  }

  String spelling(Concrete part) {
    return text.substring(part.start(), part.end());
  }

  char lastCharacter(Concrete part) {
    return text.charAt(part.end() - 1);
  }

  Gap gap(Concrete left, Concrete right) {
    return gap(left.end(), right.start());
  }

  Gap gap(int from, int to) {
    if (from == to) {
      return Gap.NONE;
    }
    List<Comment> comments = new ArrayList<>();
    int lineEnds = 0;
    int at = from;
    while (at < to) {
      Span comment = text.charAt(at) == '/' ? commentsByStart.get(at) : null;
      if (comment == null) {
        lineEnds += text.charAt(at++) == '\n' ? 1 : 0;
      } else {
        comments.add(new Comment(comment, lineEnds));
        lineEnds = 0;
        at = comment.end();
      }
    }
    return new Gap(comments, lineEnds);
  }

  /** Parts with no spaces between them. */
  Doc tight(List<Concrete> parts) {
    List<Doc> docs = new ArrayList<>(List.of(of(parts.getFirst())));
    for (int index = 1; index < parts.size(); index++) {
      docs.add(touching(parts.get(index - 1), parts.get(index)));
      docs.add(of(parts.get(index)));
    }
    return Doc.row(docs);
  }

  /** What goes between two parts that the style puts no space between. */
  Doc touching(Concrete left, Concrete right) {
    Gap gap = gap(left, right);
    return wouldMerge(left, right) ? gap.orSpace() : gap.orNothing();
  }

  /**
   * A dot would join that of a float such as {@code 1.}, and two signs would read as one operator.
   */
  private boolean wouldMerge(Concrete left, Concrete right) {
    char last = lastCharacter(left);
    return (last == '.' || last == '-') && text.charAt(right.start()) == last;
  }

  private Doc prefixed(List<Concrete> parts) {
    if (parts.size() == 2) {
      return tight(parts);
    }
    Doc space = gap(parts.get(1), parts.getLast()).orSpace();
    return Doc.row(tight(parts.subList(0, 2)), space, of(parts.getLast()));
  }
}
