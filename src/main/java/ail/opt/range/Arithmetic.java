package ail.opt.range;

import ail.syntax.Operator;
import ail.types.IntegerMath;
import ail.types.Type;
import java.math.BigInteger;
import java.util.Optional;

/** Works out what one operation on integers gives, and whether its check can fail. */
final class Arithmetic {
  /** The result of an operation that went on, and whether it was sure to. */
  record Outcome(Amount value, boolean safe) {}

  /** Keeps the numbers small where the facts that bounded an operand have been forgotten. */
  private static final Interval ANY_INTEGER = Interval.ofBits(Long.SIZE + 1, true);

  private final State state;
  private final Widths widths;
  private final Type.Int type;
  private final Amount left;
  private final Amount right;
  private final Interval lefts;
  private final Interval rights;

  private Arithmetic(Fact.Operation operation, State state, Widths widths) {
    this.state = state;
    this.widths = widths;
    this.type = operation.type();
    this.left = operation.left();
    this.right = operation.right();
    this.lefts = state.range(left).within(ANY_INTEGER);
    this.rights = state.range(right).within(ANY_INTEGER);
  }

  static Outcome of(Fact.Operation operation, State state, Widths widths) {
    Operator operator = operation.operator();
    if (operation.left().isConstant() && operation.right().isConstant()) {
      return folded(operation, widths);
    }
    Optional<Amount> earlier = state.facts.resultOf(operation);
    // A repeated division by a literal zero never runs, but C compilers would warn of it.
    if (earlier.isPresent() && !operation.right().isConstant()) {
      return new Outcome(earlier.get(), true);
    }
    Outcome outcome = new Arithmetic(operation, state, widths).apply(operator);
    if (earlier.isPresent()) {
      return new Outcome(earlier.get(), outcome.safe());
    }
    if (!outcome.value().symbol().equals(operation.left().symbol())) {
      state.assume(new Fact.Computed(operation, outcome.value()));
    }
    return outcome;
  }

  private static Outcome folded(Fact.Operation operation, Widths widths) {
    Operator operator = operation.operator();
    Type.Int type = operation.type();
    BigInteger left = operation.left().offset();
    BigInteger right = operation.right().offset();
    Interval certain = widths.certain(type);
    boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
    boolean doubtful =
        operator.isShift()
            ? !counts(widths.leastBits(type)).contains(Interval.of(right))
            : divides && left.equals(certain.min()) && right.signum() < 0;
    return IntegerMath.exact(operator, left, right)
        .filter(value -> !doubtful && certain.contains(Interval.of(value)))
        .map(value -> new Outcome(Amount.of(value), true))
        .orElseGet(() -> new Outcome(widths.any(type), operator.isShift() && !doubtful));
  }

  private static Interval counts(int bits) {
    return Interval.upTo(BigInteger.valueOf(bits - 1L));
  }

  private Outcome apply(Operator operator) {
    return switch (operator) {
      case ADD -> trapping(sum());
      case SUBTRACT -> trapping(difference());
      case MULTIPLY -> trapping(product());
      case WRAPPING_ADD -> wrapping(sum());
      case WRAPPING_SUBTRACT -> wrapping(difference());
      case WRAPPING_MULTIPLY -> wrapping(product());
      case DIVIDE, REMAINDER -> division(operator);
      case SHIFT_LEFT, SHIFT_RIGHT -> shift(operator);
      case BIT_AND -> new Outcome(masked(), true);
      default -> new Outcome(mixed(), true);
    };
  }

  private boolean fits(Amount exact) {
    return widths.certain(type).contains(state.range(exact));
  }

  private Outcome trapping(Amount exact) {
    boolean safe = fits(exact);
    if (!safe) {
      state.require(Amount.of(widths.possible(type).min()), exact);
      state.require(exact, Amount.of(widths.possible(type).max()));
    }
    return new Outcome(exact, safe);
  }

  private Outcome wrapping(Amount exact) {
    return new Outcome(fits(exact) ? exact : widths.any(type), true);
  }

  private Amount sum() {
    if (left.isConstant() || right.isConstant()) {
      return left.isConstant() ? right.plus(left.offset()) : left.plus(right.offset());
    }
    Amount sum = Symbol.within(lefts.combine(rights, BigInteger::add));
    relateSum(sum, left, right, rights);
    relateSum(sum, right, left, lefts);
    return sum;
  }

  private void relateSum(Amount sum, Amount base, Amount added, Interval addeds) {
    state.require(base.plus(addeds.min()), sum);
    state.require(sum, base.plus(addeds.max()));
    // Adding at most `end - base` to `base` gives at most `end`.
    for (Amount bound : state.facts.bounds(added.symbol(), true).all()) {
      Optional<Fact.Operation> gap = state.facts.differenceThatIs(bound.symbol());
      if (gap.isPresent()) {
        BigInteger ahead = state.facts.excess(base, gap.get().right());
        BigInteger beyond = bound.offset().add(added.offset()).add(ahead);
        state.require(sum, gap.get().left().plus(beyond));
      }
    }
  }

  private Amount difference() {
    if (right.isConstant()) {
      return left.minus(right.offset());
    }
    Interval range =
        new Interval(state.facts.excess(right, left).negate(), state.facts.excess(left, right));
    Amount difference = Symbol.within(range.within(lefts.combine(rights, BigInteger::subtract)));
    state.require(difference, left.minus(rights.min()));
    state.require(left.minus(rights.max()), difference);
    return difference;
  }

  private Amount product() {
    return Symbol.within(lefts.combine(rights, BigInteger::multiply));
  }

  private Outcome division(Operator operator) {
    boolean mayOverflow =
        lefts.min().compareTo(widths.certain(type).min()) <= 0
            && widths.possible(type).min().signum() < 0
            && !state.facts.provesDifferent(right, Amount.of(-1));
    boolean safe =
        !right.equals(Amount.ZERO)
            && !mayOverflow
            && state.facts.provesDifferent(right, Amount.ZERO);
    state.assume(new Fact.Differs(right, Amount.ZERO));
    Interval divisors = state.range(right);
    if (!divisors.isPositive() || divisors.max().signum() <= 0) {
      return new Outcome(widths.any(type), safe);
    }
    return new Outcome(
        operator == Operator.DIVIDE ? quotient(divisors) : remainder(divisors), safe);
  }

  private Amount quotient(Interval divisors) {
    Amount quotient = Symbol.within(lefts.combine(divisors, BigInteger::divide));
    if (lefts.isNatural()) {
      boolean shrinks = lefts.isPositive() && divisors.min().compareTo(BigInteger.ONE) > 0;
      state.require(shrinks ? quotient.next() : quotient, left);
    }
    return quotient;
  }

  private Amount remainder(Interval divisors) {
    BigInteger most = divisors.max().subtract(BigInteger.ONE);
    Amount remainder =
        Symbol.within(new Interval(lefts.isNatural() ? BigInteger.ZERO : most.negate(), most));
    state.require(remainder.next(), right);
    if (lefts.isNatural()) {
      state.require(remainder, left);
    }
    return remainder;
  }

  private Outcome shift(Operator operator) {
    Interval valid = counts(widths.leastBits(type));
    boolean safe = valid.contains(rights);
    Interval counts = rights.within(widths.isExact(type) ? valid : counts(type.bits()));
    if (operator == Operator.SHIFT_RIGHT) {
      return new Outcome(quotientByShift(counts), safe);
    }
    Interval exact = lefts.combine(counts, (value, count) -> value.shiftLeft(count.intValue()));
    return new Outcome(wrapping(Symbol.within(exact)).value(), safe);
  }

  private Amount quotientByShift(Interval counts) {
    if (lefts.isNatural()) {
      return quotient(
          Interval.of(BigInteger.ONE)
              .combine(counts, (one, count) -> one.shiftLeft(count.intValue())));
    }
    return Symbol.within(
        lefts.combine(counts, (value, count) -> value.shiftRight(count.intValue())));
  }

  private Amount masked() {
    if (!lefts.isNatural() && !rights.isNatural()) {
      return widths.any(type);
    }
    Interval mask = rights.isNatural() ? rights : lefts;
    Amount masked = Symbol.within(Interval.upTo(mask.max()));
    if (lefts.isNatural()) {
      state.require(masked, left);
    }
    if (rights.isNatural()) {
      state.require(masked, right);
    }
    return masked;
  }

  /** An or, of either kind, sets no bit above those of its operands. */
  private Amount mixed() {
    if (!lefts.isNatural() || !rights.isNatural()) {
      return widths.any(type);
    }
    return Symbol.within(Interval.ofBits(lefts.max().max(rights.max()).bitLength(), false));
  }
}
