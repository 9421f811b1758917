package ail.generate;

import ail.generate.Code.Node;
import ail.generate.Code.Role;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to shorten code, coarsest first. */
enum Cut {
  DROP_STATEMENT,
  KEEP_ONE_BLOCK,
  USE_LEAF,
  KEEP_ONE_OPERAND;

  /** The code with this cut made once, for each place where it can be, outermost first. */
  Stream<Code> within(Code code) {
    if (!(code instanceof Node node)) {
      return Stream.empty();
    }
    Stream<Code> inside =
        IntStream.range(0, node.parts().size())
            .boxed()
            .flatMap(index -> within(node.parts().get(index)).map(cut -> node.with(index, cut)));
    return Stream.concat(at(node), inside);
  }

  private Stream<Code> at(Node node) {
    boolean isStatement = node.role() == Role.STATEMENT;
    boolean isExpression = node.role() == Role.EXPRESSION;
    return switch (this) {
      case DROP_STATEMENT -> isStatement ? Stream.of(Code.nothing()) : Stream.empty();
      case KEEP_ONE_BLOCK ->
          isStatement
              ? outermost(node, part -> part.role() == Role.BLOCK)
                  .map(Code::statement)
                  .filter(block -> block.text().length() < node.text().length())
              : Stream.empty();
      case USE_LEAF ->
          isExpression && node.leaf().length() < node.text().length()
              ? Stream.of(new Code.Text(node.leaf()))
              : Stream.empty();
      case KEEP_ONE_OPERAND ->
          isExpression ? outermost(node, part -> part.leaf().equals(node.leaf())) : Stream.empty();
    };
  }

  private static Stream<Code> outermost(Node node, Predicate<Node> wanted) {
    return node.parts().stream()
        .filter(Node.class::isInstance)
        .map(Node.class::cast)
        .flatMap(part -> wanted.test(part) ? Stream.of(part) : outermost(part, wanted));
  }

  /** Takes away the smallest expression or statement round each mention of these functions. */
  static Code callsOf(Set<String> functions, Code code) {
    if (!(code instanceof Node node)) {
      return code;
    }
    List<Code> parts = node.parts().stream().map(part -> callsOf(functions, part)).toList();
    Node cut = new Node(node.role(), parts, node.leaf());
    return switch (node.role()) {
      case EXPRESSION -> mentions(cut, functions) ? new Code.Text(node.leaf()) : cut;
      case STATEMENT -> mentions(cut, functions) ? Code.nothing() : cut;
      case PHRASE, BLOCK -> cut;
    };
  }

  private static boolean mentions(Code code, Set<String> functions) {
    return switch (code) {
      case Code.Text(String text) -> functions.contains(text);
      case Node node -> node.parts().stream().anyMatch(part -> mentions(part, functions));
    };
  }
}
