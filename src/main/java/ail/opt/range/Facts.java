package ail.opt.range;

import static java.util.Objects.requireNonNull;

import ail.syntax.Operator;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of facts, newest first, whose tail is shared with the paths that forked from
 * it. A question reads only so far, which loses proofs but keeps its cost constant.
 */
final class Facts {
  private static final int MOST_READ = 192;
  private static final int MOST_CARRIED = 48;
  private static final int MOST_STEPS = 16;
  private static final int MOST_EDGES = 24;

  static final Facts NONE = new Facts(new Fact.AtMost(Amount.ZERO, Amount.ZERO), null);

  private final Fact newest;
  private final Facts older;
  private final int size;

  private Facts(Fact newest, @Nullable Facts older) {
    this.newest = newest;
    this.older = older == null ? this : older;
    this.size = older == null ? 0 : older.size + 1;
  }

  Facts with(Fact fact) {
    switch (fact) {
      case Fact.AtMost(Amount low, Amount high) -> {
        low.symbol().mention(Symbol.Role.LOW, size);
        high.symbol().mention(Symbol.Role.HIGH, size);
      }
      case Fact.Differs(Amount left, Amount right) ->
          subjectOf(left, right).mention(Symbol.Role.UNEQUAL, size);
      case Fact.Computed(Fact.Operation operation, Amount result) -> {
        subjectOf(operation.left(), operation.right()).mention(Symbol.Role.OPERAND, size);
        if (operation.operator() == Operator.SUBTRACT) {
          result.symbol().mention(Symbol.Role.DIFFERENCE, size);
        }
      }
    }
    return new Facts(fact, this);
  }

  /** The newest of the facts that were added to an earlier list, oldest first. */
  List<Fact> since(Facts earlier) {
    List<Fact> added = new ArrayList<>();
    for (Facts at = this; at.size > earlier.size && added.size() < MOST_CARRIED; at = at.older) {
      added.add(at.newest);
    }
    return added.reversed();
  }

  /** What was known where the paths to two lists forked. */
  Facts sharedWith(Facts other) {
    Facts mine = this;
    Facts theirs = other;
    while (!mine.equals(theirs)) {
      if (mine.size > theirs.size) {
        mine = mine.older;
      } else {
        theirs = theirs.older;
      }
    }
    return mine;
  }

  /** A search for facts about a symbol need not go back past the first that was ever made. */
  private int oldestRead(Symbol symbol, Symbol.Role role) {
    return Math.max(symbol.factsBefore(role), size - MOST_READ);
  }

  private Optional<Fact> find(Symbol symbol, Symbol.Role role, Predicate<Fact> wanted) {
    int oldest = oldestRead(symbol, role);
    for (Facts at = this; at.size > oldest; at = at.older) {
      if (wanted.test(at.newest)) {
        return Optional.of(at.newest);
      }
    }
    return Optional.empty();
  }

  private static Symbol subjectOf(Amount left, Amount right) {
    return (left.isConstant() ? right : left).symbol();
  }

  Optional<Amount> resultOf(Fact.Operation operation) {
    return find(
            subjectOf(operation.left(), operation.right()),
            Symbol.Role.OPERAND,
            fact -> fact instanceof Fact.Computed it && it.operation().equals(operation))
        .map(fact -> ((Fact.Computed) fact).result());
  }

  /** The subtraction that gave a symbol. */
  Optional<Fact.Operation> differenceThatIs(Symbol symbol) {
    if (symbol.equals(Symbol.ZERO)) {
      return Optional.empty();
    }
    Amount result = symbol.amount();
    return find(
            symbol,
            Symbol.Role.DIFFERENCE,
            fact ->
                fact instanceof Fact.Computed it
                    && it.operation().operator() == Operator.SUBTRACT
                    && it.result().equals(result))
        .map(fact -> ((Fact.Computed) fact).operation());
  }

  boolean provesAtMost(Amount low, Amount high) {
    return excess(low, high).signum() <= 0;
  }

  boolean provesDifferent(Amount left, Amount right) {
    return provesAtMost(left.next(), right)
        || provesAtMost(right.next(), left)
        || find(subjectOf(left, right), Symbol.Role.UNEQUAL, new Fact.Differs(left, right)::equals)
            .isPresent();
  }

  /** The most that {@code left - right} can be. */
  BigInteger excess(Amount left, Amount right) {
    if (left.symbol().equals(right.symbol())) {
      return left.offset().subtract(right.offset());
    }
    Map<Symbol, BigInteger> above = bounds(left, true);
    BigInteger byRange = constantIn(above).subtract(constantIn(bounds(right, false)));
    BigInteger related = above.get(right.symbol());
    return related == null ? byRange : byRange.min(related.subtract(right.offset()));
  }

  Interval range(Amount amount) {
    return new Interval(constantIn(bounds(amount, false)), constantIn(bounds(amount, true)));
  }

  private static BigInteger constantIn(Map<Symbol, BigInteger> bounds) {
    return requireNonNull(bounds.get(Symbol.ZERO));
  }

  /** Symbols, each with the constant that makes it an upper or else a lower bound of an amount. */
  Map<Symbol, BigInteger> bounds(Amount amount, boolean upper) {
    if (amount.isConstant()) {
      return Map.of(Symbol.ZERO, amount.offset());
    }
    Search search = new Search(upper);
    search.reach(amount.symbol(), amount.offset());
    for (int step = 0; step < MOST_STEPS && search.goesOn(); step++) {
      follow(search.waiting.remove(), search);
    }
    return search.found;
  }

  private void follow(Symbol from, Search search) {
    BigInteger distance = requireNonNull(search.found.get(from));
    Symbol.Role role = search.upper ? Symbol.Role.LOW : Symbol.Role.HIGH;
    int oldest = oldestRead(from, role);
    for (Edge edge = edges(from, role, oldest);
        edge != null && edge.position() > oldest && search.edgesLeft-- > 0;
        edge = edge.older()) {
      search.reach(edge.to(), distance.add(edge.length()));
    }
  }

  /** A fact of order, as seen from one of its symbols, and the earlier ones on its path. */
  record Edge(int position, Symbol to, BigInteger length, @Nullable Edge older) {}

  /** The edges that a symbol had in the list where it was last asked about. */
  record Survey(Facts of, @Nullable Edge edges) {}

  /** One question is close to the last, so this reads only back to where their lists fork. */
  private @Nullable Edge edges(Symbol from, Symbol.Role role, int oldest) {
    if (oldest >= size) {
      return null;
    }
    Survey last = from.surveys.get(role);
    Facts theirs = last == null || last.of().size > size + MOST_READ ? NONE : last.of();
    List<Facts> fresh = new ArrayList<>();
    Facts mine = this;
    while (mine.size > oldest && !mine.equals(theirs)) {
      if (theirs.size > mine.size) {
        theirs = theirs.older;
      } else {
        if (mine.newest instanceof Fact.AtMost it && end(it, role).symbol().equals(from)) {
          fresh.add(mine);
        }
        mine = mine.older;
      }
    }
    Edge edges = last != null && mine.equals(theirs) ? last.edges() : null;
    while (edges != null && edges.position() > mine.size) {
      edges = edges.older();
    }
    for (Facts at : fresh.reversed()) {
      Fact.AtMost order = (Fact.AtMost) at.newest;
      Amount far = role == Symbol.Role.LOW ? order.high() : order.low();
      edges =
          new Edge(at.size, far.symbol(), far.offset().subtract(end(order, role).offset()), edges);
    }
    from.surveys.put(role, new Survey(this, edges));
    return edges;
  }

  private static Amount end(Fact.AtMost order, Symbol.Role role) {
    return role == Symbol.Role.LOW ? order.low() : order.high();
  }

  /** A search for shortest paths, in which each fact of order is an edge. */
  private static final class Search {
    final boolean upper;
    final Map<Symbol, BigInteger> found = new LinkedHashMap<>();
    final Queue<Symbol> waiting = new ArrayDeque<>();
    int edgesLeft = MOST_EDGES;

    Search(boolean upper) {
      this.upper = upper;
    }

    boolean goesOn() {
      return edgesLeft > 0 && !waiting.isEmpty();
    }

    void reach(Symbol symbol, BigInteger distance) {
      BigInteger known = found.get(symbol);
      if (known != null && (upper ? distance.compareTo(known) : known.compareTo(distance)) >= 0) {
        return;
      }
      found.put(symbol, distance);
      if (!symbol.equals(Symbol.ZERO)) {
        if (!waiting.contains(symbol)) {
          waiting.add(symbol);
        }
        reach(Symbol.ZERO, distance.add(upper ? symbol.range.max() : symbol.range.min()));
      }
    }
  }
}
