package ail.generate;

import ail.generate.Type.Int;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Writes arithmetic that never traps, on operands near the edges of their types. */
record Numbers(Body body) {
  static BigInteger edge(Dice dice, Int type) {
    BigInteger near = BigInteger.valueOf(dice.pick(List.of(0, 0, 0, 1, 2)));
    BigInteger power =
        BigInteger.ONE.shiftLeft(
            dice.percent(60)
                ? dice.pick(List.of(7, 8, 15, 16, 31, 32)) % type.bits()
                : dice.below(type.bits()));
    BigInteger value =
        switch (dice.below(7)) {
          case 0 -> type.min().add(near);
          case 1 -> type.max().subtract(near);
          case 2 -> power.subtract(near);
          case 3 -> type.signed() ? power.negate().subtract(near) : power.add(near);
          case 4 -> dice.between(type.min(), type.max());
          default -> BigInteger.valueOf(dice.between(type.signed() ? -3 : 0, 5));
        };
    return value.max(type.min()).min(type.max());
  }

  Int someInteger() {
    return body.place(place -> place.type() instanceof Int && body.ownership.canRead(place))
        .filter(place -> body.dice.percent(60))
        .map(place -> (Int) place.type())
        .orElseGet(() -> body.dice.pick(Int.ALL));
  }

  Code integer(Int type) {
    Dice dice = body.dice;
    Budget budget = body.budget;
    return dice.<Code>menu("integer")
        .add(5, () -> Code.of("$", type.literal(edge(dice, type))))
        .add(3, () -> steered(type))
        .attempt(
            4,
            () ->
                body.place(body.ownership::canRead)
                    .map(
                        place ->
                            Code.of(
                                place.type() instanceof Int ? "($ as $)" : "($.sum() as $)",
                                place,
                                type)))
        .add(
            budget.ifRoom(8),
            () ->
                Code.of(
                    "($ $ $)",
                    body.value(type),
                    dice.oneOf("+%", "-%", "*%", "*%", "&", "|", "^"),
                    body.value(type)))
        .add(
            budget.ifRoom(3),
            () -> Code.of("($ $ $)", body.value(type), dice.oneOf("<<", ">>"), shiftCount(type)))
        .add(
            budget.ifRoom(3),
            () -> Code.of("($ $ $)", body.value(type), dice.oneOf("/", "%"), divisor(type)))
        .add(budget.ifRoom(4), () -> Code.of("($ as $)", body.value(someInteger()), type))
        .add(
            budget.ifRoom(1),
            () -> Code.of("($ as $)", body.value(body.program.types.floating()), type))
        .add(budget.ifRoom(1), () -> Code.of("(!$)", body.value(type)))
        .add(budget.ifRoom(5), () -> method(type))
        .add(budget.ifRoom(8), () -> tight(type))
        .choose();
  }

  /** One of two edges, chosen at run time. */
  private Code steered(Int type) {
    return Code.of(
        "choose($, $, $)",
        new Conditions(body).steered(),
        type.literal(edge(body.dice, type)),
        type.literal(edge(body.dice, type)));
  }

  private Code tight(Int type) {
    String name = body.program.name("n");
    Code operand = body.value(type);
    return Code.of(
        "({ let $ = $; $ })",
        name,
        operand,
        new Brink(body.dice, type, name, false).write().code());
  }

  private Code shiftCount(Int type) {
    return body.dice.percent(50)
        ? Code.of("$", body.dice.pick(List.of(0, 1, type.bits() / 2, type.bits() - 1)))
        : Code.of("($ & $)", body.value(type), type.bits() - 1);
  }

  private Code divisor(Int type) {
    // A signed divisor has a low bit clear and another set, so it is neither -1 nor 0.
    return Code.of(type.signed() ? "(($ & !1) | 2)" : "($ | 1)", body.value(type));
  }

  private Code method(Int type) {
    Dice dice = body.dice;
    Code receiver = body.value(type);
    return dice.<Code>menu("method")
        .add(
            4,
            () ->
                Code.of(
                    "$.$_$($)",
                    receiver,
                    dice.oneOf("saturating", "wrapping"),
                    dice.oneOf("add", "sub", "mul"),
                    body.value(type)))
        .add(
            4,
            () ->
                Code.of(
                    "$.checked_$($).unwrap_or(7)",
                    receiver,
                    dice.oneOf("add", "sub", "mul", "div", "rem"),
                    body.value(type)))
        .add(
            1,
            () ->
                Code.of(
                    "($.overflowing_$($).1 as $)",
                    receiver,
                    dice.oneOf("add", "sub", "mul"),
                    body.value(type),
                    type))
        .add(2, () -> Code.of("$.$($)", receiver, dice.oneOf("min", "max"), body.value(type)))
        .add(
            2,
            () ->
                Code.of(
                    "$.$($)",
                    receiver,
                    dice.oneOf("rotate_left", "rotate_right", "wrapping_shl", "wrapping_shr"),
                    body.value(Int.U32)))
        .add(
            2,
            () ->
                Code.of(
                    "$.$()",
                    receiver,
                    dice.oneOf(
                        "wrapping_neg", "wrapping_abs", "saturating_abs", "swap_bytes", "signum")))
        .add(
            1,
            () ->
                Code.of(
                    "($.$() as $)",
                    receiver,
                    dice.oneOf("count_ones", "leading_zeros", "trailing_zeros"),
                    type))
        .add(
            1,
            () -> Code.of("($::try_from($).unwrap_or(9) as $)", dice.pick(Int.ALL), receiver, type))
        .choose();
  }

  Code floating(Type type) {
    Dice dice = body.dice;
    Budget budget = body.budget;
    return dice.<Code>menu("float")
        .add(
            4,
            () ->
                Code.of(
                    dice.percent(30) ? "(-$$)" : "$$",
                    dice.oneOf(
                        "0.0",
                        "0.5",
                        "3.25",
                        "127.5",
                        "256.0",
                        "65536.0",
                        "2147483648.0",
                        "1.0e19"),
                    type))
        .add(
            budget.ifRoom(3),
            () ->
                Code.of(
                    "($ $ $)", body.value(type), dice.oneOf("+", "-", "*", "/"), body.value(type)))
        .add(budget.ifRoom(3), () -> Code.of("($ as $)", body.value(someInteger()), type))
        .add(
            budget.ifRoom(1),
            () -> Code.of("($ as $)", body.value(body.program.types.floating()), type))
        .choose();
  }

  Optional<Code> update() {
    return body.place(place -> place.type() instanceof Int && body.ownership.canChange(place))
        .map(
            place -> {
              Code operand = body.value(place.type());
              if (!body.ownership.canChange(place)) {
                return Code.of("eat($);", operand);
              }
              body.ownership.change(place);
              return Code.of(
                  "$ $= $;", place, body.dice.oneOf("+%", "-%", "*%", "^", "|"), operand);
            });
  }
}
