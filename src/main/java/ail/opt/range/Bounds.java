package ail.opt.range;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The symbols that lie above one symbol, or below it, each with the constant that makes it a bound.
 * They come from a short search for shortest paths, in which each fact of order is an edge.
 */
final class Bounds {
  /** A symbol that the search has reached. */
  private static final class Node {
    final Symbol symbol;
    BigInteger distance;
    boolean isWaiting;

    Node(Symbol symbol, BigInteger distance) {
      this.symbol = symbol;
      this.distance = distance;
    }
  }

  private static final int MOST_STEPS = 16;
  private static final int MOST_EDGES = 24;

  static final Bounds OF_ZERO = new Bounds(Symbol.ZERO, true);

  private final boolean upper;

  /** In the order found. There are so few that a list is quicker than a map. */
  private final List<Node> nodes = new ArrayList<>();

  private final Node zero;

  private Bounds(Symbol start, boolean upper) {
    this.upper = upper;
    this.zero = new Node(Symbol.ZERO, limitOf(start));
    if (!start.equals(Symbol.ZERO)) {
      nodes.add(new Node(start, BigInteger.ZERO));
    }
    nodes.add(zero);
  }

  static Bounds search(Facts facts, Symbol start, boolean upper) {
    Bounds bounds = new Bounds(start, upper);
    Symbol.Role role = upper ? Symbol.Role.LOW : Symbol.Role.HIGH;
    Deque<Node> waiting = new ArrayDeque<>();
    waiting.add(bounds.nodes.getFirst());
    int edgesLeft = MOST_EDGES;
    for (int step = 0; step < MOST_STEPS && edgesLeft > 0 && !waiting.isEmpty(); step++) {
      Node from = waiting.remove();
      from.isWaiting = false;
      BigInteger distance = from.distance;
      int oldest = facts.oldestRead(from.symbol, role);
      Survey.Edge edge = Survey.edges(facts, from.symbol, role, oldest);
      while (edge != null && edge.position() > oldest && edgesLeft > 0) {
        bounds.reach(edge.to(), distance.add(edge.length()), waiting);
        edge = edge.older();
        edgesLeft--;
      }
    }
    return bounds;
  }

  private void reach(Symbol symbol, BigInteger distance, Deque<Node> waiting) {
    Node node = find(symbol);
    if (node == null) {
      node = new Node(symbol, distance);
      nodes.add(node);
    } else if (isTighter(distance, node.distance)) {
      node.distance = distance;
    } else {
      return;
    }
    if (!node.isWaiting && !node.equals(zero)) {
      node.isWaiting = true;
      waiting.add(node);
    }
    BigInteger byRange = distance.add(limitOf(symbol));
    if (isTighter(byRange, zero.distance)) {
      zero.distance = byRange;
    }
  }

  private boolean isTighter(BigInteger distance, BigInteger known) {
    return upper ? distance.compareTo(known) < 0 : distance.compareTo(known) > 0;
  }

  private BigInteger limitOf(Symbol symbol) {
    return upper ? symbol.range.max() : symbol.range.min();
  }

  private @Nullable Node find(Symbol symbol) {
    for (int i = 0, count = nodes.size(); i < count; i++) {
      Node node = nodes.get(i);
      if (node.symbol.equals(symbol)) {
        return node;
      }
    }
    return null;
  }

  /** The bound that is a plain number. */
  BigInteger constant() {
    return zero.distance;
  }

  /** What must be added to a symbol to make it a bound; null if it is not known to be one. */
  @Nullable BigInteger distanceTo(Symbol symbol) {
    Node node = find(symbol);
    return node == null ? null : node.distance;
  }

  /** The bounds, in the order that they were found. */
  List<Amount> all() {
    List<Amount> all = new ArrayList<>(nodes.size());
    nodes.forEach(node -> all.add(new Amount(node.symbol, node.distance)));
    return all;
  }
}
