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
    for (int step = 0; step < MOST_STEPS && !search.waiting.isEmpty(); step++) {
      follow(search.waiting.remove(), search);
    }
    return search.found;
  }

  private void follow(Symbol from, Search search) {
    BigInteger distance = requireNonNull(search.found.get(from));
    int oldest = oldestRead(from, search.upper ? Symbol.Role.LOW : Symbol.Role.HIGH);
    for (Facts at = this; at.size > oldest; at = at.older) {
      if (at.newest instanceof Fact.AtMost order) {
        Amount near = search.upper ? order.low() : order.high();
        if (near.symbol().equals(from)) {
          Amount far = search.upper ? order.high() : order.low();
          search.reach(far.symbol(), distance.add(far.offset()).subtract(near.offset()));
        }
      }
    }
  }

  /** A search for shortest paths, in which each fact of order is an edge. */
  private static final class Search {
    final boolean upper;
    final Map<Symbol, BigInteger> found = new LinkedHashMap<>();
    final Queue<Symbol> waiting = new ArrayDeque<>();

    Search(boolean upper) {
      this.upper = upper;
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
