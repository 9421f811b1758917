package ail.generate;

import ail.generate.Type.Simple;
import java.util.List;

/** Writes tests. Most read bits of the parameter {@code k}, which callers vary. */
record Conditions(Body body) {
  Code any() {
    Budget budget = body.budget;
    Dice.Menu<Code> menu =
        body.dice
            .<Code>menu("condition")
            .add(12, this::steered)
            .attempt(
                3,
                () ->
                    body.place(Simple.BOOL, body.ownership::canRead)
                        .map(place -> Code.of("$", place)))
            .add(budget.ifRoom(4), this::comparison)
            .add(budget.ifRoom(6), this::shortCircuit)
            .add(budget.ifRoom(1), () -> Code.of("(!$)", any()))
            .add(budget.ifRoom(2), this::consuming)
            .add(
                budget.ifRoom(3),
                () -> Code.of("($.sum() % 2 == 0)", new Borrows(body).shared(body.someType())));
    return Code.expression(budget.nested(() -> body.ownership.scoped(menu::choose)), Simple.BOOL);
  }

  Code steered() {
    return Code.of("($ & $ $ 0)", bits(), 1 << body.dice.below(8), body.dice.oneOf("==", "!="));
  }

  /** True about one time in four, so that most runs get past an exit. */
  Code rare() {
    if (body.budget.hasRoom() && body.dice.percent(25)) {
      return Code.of("($ && $)", steered(), body.perhaps(this::any));
    }
    int low = 1 << body.dice.below(4);
    int high = 16 << body.dice.below(4);
    return Code.of(
        "($ & $ == $)", bits(), low | high, body.dice.pick(List.of(0, low, high, low | high)));
  }

  /** A {@code u32} to steer by, which in a loop tends to differ from pass to pass. */
  String bits() {
    return body.jumps.counter().map(counter -> "(k >> " + counter + ")").orElse("k");
  }

  private Code consuming() {
    return Code.of("eat($)", body.value(body.someType()));
  }

  private Code shortCircuit() {
    Code left = any();
    Code right = body.perhaps(() -> body.dice.percent(60) ? consuming() : any());
    return Code.of("($ $ $)", left, body.dice.oneOf("&&", "||"), right);
  }

  private Code comparison() {
    Type type =
        body.dice.percent(8) ? body.program.types.floating() : new Numbers(body).someInteger();
    String operator = body.dice.oneOf("<", "<=", ">", ">=", "==", "!=");
    return Code.of("($ $ $)", body.value(type), operator, body.value(type));
  }
}
