package ail.generate;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import ail.generate.Type.Int;
import java.math.BigInteger;
import java.util.List;

/**
 * Writes a checked operation whose operand is first narrowed to a range, so that the result only
 * just fits or, on request, only just fails to. An analysis of ranges that is off by one gets one
 * of the two wrong.
 *
 * @param name an immutable variable of the type
 */
record Brink(Dice dice, Int type, String name, boolean oversteps) {
  /**
   * @param edges values of the variable that reach the ends of the range
   */
  record Written(Code code, List<BigInteger> edges) {}

  /**
   * @param context has a hole for the operation, which runs only if the operand is in the range
   */
  private record Range(String context, String operand, BigInteger low, BigInteger high) {}

  Written write() {
    Range range = range();
    Code code = Code.of(range.context(), operation(range));
    return new Written(code, List.of(range.low(), range.high(), type.min(), type.max()));
  }

  private Range range() {
    BigInteger one = Numbers.edge(dice, type);
    BigInteger other = Numbers.edge(dice, type);
    BigInteger low = one.min(other);
    BigInteger high = one.max(other);
    BigInteger positive = high.abs().max(TWO).min(type.max());
    int shift = dice.between(1, type.bits() - 1);
    Int narrow =
        new Int(
            Math.max(8, type.bits() / 2),
            type.bits() == 8 ? type.signed() : type.signed() && dice.percent(50));
    BigInteger remainder = positive.subtract(ONE);
    return dice.<Range>menu("range")
        .add(2, () -> computed("($ & " + type.literal(positive) + ")", ZERO, positive))
        .add(
            2,
            () ->
                computed(
                    "($ % " + type.literal(positive) + ")",
                    type.signed() ? remainder.negate() : ZERO,
                    remainder))
        .add(
            2,
            () ->
                computed(
                    "($ >> " + shift + ")",
                    type.min().shiftRight(shift),
                    type.max().shiftRight(shift)))
        .add(
            1,
            () ->
                computed(
                    "($ / " + type.literal(positive) + ")",
                    type.min().divide(positive),
                    type.max().divide(positive)))
        .add(2, () -> computed("($ as " + narrow + " as " + type + ")", narrow.min(), narrow.max()))
        .add(
            1,
            () ->
                computed(
                    "$.max(" + type.literal(low) + ").min(" + type.literal(high) + ")", low, high))
        .add(8, () -> tested(low, high))
        .add(3, () -> small())
        .choose();
  }

  private Range small() {
    BigInteger low = BigInteger.valueOf(type.signed() ? dice.between(-2, 1) : dice.below(2));
    return tested(low, BigInteger.valueOf(dice.pick(List.of(2, 3, type.bits() - 1))));
  }

  private Range computed(String form, BigInteger low, BigInteger high) {
    return new Range("$", form.replace("$", name), low, high);
  }

  private Range tested(BigInteger low, BigInteger high) {
    String least = type.literal(low);
    String most = type.literal(high);
    boolean isInterior = low.compareTo(type.min()) > 0 && high.compareTo(type.max()) < 0;
    String below = type.literal(low.subtract(ONE));
    String above = type.literal(high.add(ONE));
    String context =
        switch (dice.below(isInterior ? 6 : 4)) {
          case 0 -> "if # >= %s && # <= %s { $ } else { # }".formatted(least, most);
          case 1 -> "if # < %s || %s < # { # } else { $ }".formatted(least, most);
          case 2 ->
              "if !(# > %s) { if %s <= # { $ } else { # } } else { # }".formatted(most, least);
          case 3 -> "match # { %s..=%s => $, _ => # }".formatted(low, high);
          case 4 -> "if # > %s && # < %s { $ } else { # }".formatted(below, above);
          default -> "if # <= %s { # } else if # >= %s { # } else { $ }".formatted(below, above);
        };
    return new Range(context.replace("#", name), name, low, high);
  }

  private Code operation(Range range) {
    String operand = range.operand();
    BigInteger low = range.low();
    BigInteger high = range.high();
    BigInteger slip = oversteps ? ONE : ZERO;
    boolean isIndex =
        low.signum() >= 0 && high.compareTo(BigInteger.valueOf(7)) <= 0 && high.signum() > 0;
    boolean isCount = low.signum() >= 0 && high.compareTo(BigInteger.valueOf(type.bits())) < 0;
    BigInteger factor = largestFactor(low, high).add(slip);
    BigInteger minuend = type.signed() ? type.max().add(low).add(slip) : high.subtract(slip);
    return dice.<Code>menu("brink")
        .add(3, () -> apply("($ + $)", operand, type.max().subtract(high).add(slip)))
        .add(3, () -> apply("($ - $)", operand, low.subtract(type.min()).add(slip)))
        .add(3, () -> apply("($ * $)", operand, factor))
        .add(2, () -> Code.of("($ - $)", type.literal(minuend), operand))
        .add(
            type.signed() && oversteps == low.equals(type.min()) ? 3 : 0,
            () -> Code.of(dice.oneOf("(-$)", "($ / -1)", "($ % -1)", "$.abs()"), operand))
        .add(
            low.signum() > 0 ? 3 : 0,
            () ->
                Code.of(
                    "($ $ ($ - $))",
                    type.literal(type.max()),
                    dice.oneOf("/", "%"),
                    operand,
                    type.literal(low.subtract(ONE).add(slip))))
        .add(
            isCount ? 6 : 0,
            () ->
                Code.of(
                    "($ $ ($ + $))",
                    name,
                    dice.oneOf("<<", ">>"),
                    operand,
                    type.bits() - 1 - high.intValue() + slip.intValue()))
        .add(
            isIndex ? 6 : 0,
            () -> Code.of("[$; $][$ as usize]", name, high.add(ONE).subtract(slip), operand))
        .add(
            isIndex ? 4 : 0,
            () ->
                Code.of(
                    "([$; $][..$ as usize].len() as $)", name, high.subtract(slip), operand, type))
        .choose();
  }

  private Code apply(String form, String operand, BigInteger constant) {
    return Code.of(form, operand, type.literal(constant));
  }

  private BigInteger largestFactor(BigInteger low, BigInteger high) {
    BigInteger upward = high.signum() > 0 ? type.max().divide(high) : type.max();
    return low.signum() < 0 ? upward.min(type.min().divide(low)) : upward;
  }
}
