package ail.opt.range;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A number that the program has read or computed. A variable that changes gets another symbol, so
 * nothing that is known of a symbol goes stale. On a path that never computed it, a symbol stands
 * for any value in its range, which is therefore never empty.
 */
final class Symbol {
  /** The part that a symbol plays in a fact. */
  enum Role {
    LOW,
    HIGH,
    UNEQUAL,
    OPERAND,
    DIFFERENCE
  }

  static final Symbol ZERO = new Symbol(Interval.of(BigInteger.ZERO), List.of(), List.of());

  final Interval range;
  final Map<Role, Survey> surveys = new EnumMap<>(Role.class);
  private final List<Fact> ifTrue;
  private final List<Fact> ifFalse;
  private final Map<Role, Integer> factsBefore = new EnumMap<>(Role.class);

  private Symbol(Interval range, List<Fact> ifTrue, List<Fact> ifFalse) {
    this.range = range;
    this.ifTrue = ifTrue;
    this.ifFalse = ifFalse;
  }

  static Amount within(Interval range) {
    Interval ordered = Interval.of(range.min()).hull(Interval.of(range.max()));
    return range.isSingle()
        ? Amount.of(range.min())
        : new Symbol(ordered, List.of(), List.of()).amount();
  }

  /** A {@code bool}, as 0 or 1, with what follows from each answer. */
  static Amount truth(List<Fact> ifTrue, List<Fact> ifFalse) {
    return new Symbol(Interval.TRUTH, ifTrue, ifFalse).amount();
  }

  List<Fact> implied(boolean answer) {
    return answer ? ifTrue : ifFalse;
  }

  /** Notes a fact about this that follows so many others. Every thread shares zero. */
  void mention(Role role, int earlierFacts) {
    if (!equals(ZERO)) {
      factsBefore.merge(role, earlierFacts, Math::min);
    }
  }

  /** How many facts, on any path, come before the first in which this has a role. */
  int factsBefore(Role role) {
    return equals(ZERO) ? 0 : factsBefore.getOrDefault(role, Integer.MAX_VALUE);
  }

  Amount amount() {
    return new Amount(this, BigInteger.ZERO);
  }
}
