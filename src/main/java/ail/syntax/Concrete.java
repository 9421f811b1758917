package ail.syntax;

import java.util.List;

/** The text notation as it was written: every token, in order, under the constructs it is in. */
public sealed interface Concrete {
  /** The offset of the first token. */
  int start();

  /** The offset after the last token. */
  int end();

  default boolean is(TokenKind kind) {
    return this instanceof Leaf leaf && leaf.kind() == kind;
  }

  default boolean is(Construct construct) {
    return this instanceof Node node && node.construct() == construct;
  }

  /** A token. One that the parser takes apart, such as {@code >>}, is a leaf for each part. */
  record Leaf(TokenKind kind, int start, int end) implements Concrete {}

  /** A construct. Only a module has fewer than two parts. */
  record Node(Construct construct, List<Concrete> parts, int start, int end) implements Concrete {}
}
