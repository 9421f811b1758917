package ail.opt.range;

import ail.syntax.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of facts, newest first, whose tail is shared with the paths that forked from
 * it. A question reads only so far, which loses proofs but keeps its cost constant.
 */
final class Facts {
  static final int MOST_READ = 192;
  private static final int MOST_CARRIED = 48;

  final Fact newest;
  final Facts older;
  final int size;
  private final RecentBounds recent;

  private Facts(Fact newest, @Nullable Facts older) {
    this.newest = newest;
    this.older = older == null ? this : older;
    this.size = older == null ? 0 : older.size + 1;
    this.recent = older == null ? new RecentBounds() : older.recent;
  }

  /** An empty list, from which all those of one walk grow. */
  static Facts none() {
    return new Facts(new Fact.AtMost(Amount.ZERO, Amount.ZERO), null);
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
  int oldestRead(Symbol symbol, Symbol.Role role) {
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
    BigInteger offsets = left.offset().subtract(right.offset());
    if (left.symbol().equals(right.symbol())) {
      return offsets;
    }
    Bounds above = bounds(left.symbol(), true);
    BigInteger byRange = above.constant().subtract(bounds(right.symbol(), false).constant());
    BigInteger related = above.distanceTo(right.symbol());
    return offsets.add(related == null ? byRange : byRange.min(related));
  }

  Interval range(Amount amount) {
    BigInteger least = bounds(amount.symbol(), false).constant();
    BigInteger most = bounds(amount.symbol(), true).constant();
    return new Interval(least.add(amount.offset()), most.add(amount.offset()));
  }

  /** The upper bounds of a symbol, or else the lower ones. */
  Bounds bounds(Symbol symbol, boolean upper) {
    return symbol.equals(Symbol.ZERO) ? Bounds.OF_ZERO : recent.of(this, symbol, upper);
  }
}
