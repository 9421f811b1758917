package ail.generate;

import ail.generate.Signature.Mode;
import ail.generate.Signature.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the calls that run a function with each bit of its steering set and clear. */
record Trials(Program program, Signature function) {
  Code write() {
    Dice dice = program.dice;
    int bits = dice.below(1 << 11);
    int other = dice.below(1 << 11);
    Code first = Code.of("$u32, $", bits, bits ^ 0x7ff);
    Code second = Code.of("$u32, $", other, other ^ 0x7ff);
    // Each loop has its own arguments, and its own instance of a generic function.
    return function.isGeneric() || dice.percent(30)
        ? Code.join("", List.of(loop(first), loop(second)))
        : loop(Code.of("$, $", first, second));
  }

  private Code loop(Code steerings) {
    Type argument = program.types.makeable();
    Signature callee = function.instance(argument);
    Body body = new Body(program, new Budget(0), false, Optional.empty());
    return Code.statement(
        Code.of(
            "for k in [$] $", steerings, body.jumps.barred(() -> trial(body, callee, argument))));
  }

  private Code trial(Body body, Signature callee, Type argument) {
    List<Code> lines = new ArrayList<>();
    List<Code> after = new ArrayList<>();
    List<Code> arguments = new ArrayList<>(List.of(Code.of("k")));
    for (Parameter parameter : callee.parameters()) {
      boolean isLent = parameter.mode() == Mode.EXCLUSIVE;
      if (isLent || isWorthCloning(parameter)) {
        String name = program.name("v");
        lines.add(Code.of("var $ = $;\n", name, body.value(parameter.type())));
        arguments.add(Code.of(isLent ? "&mut $" : "$.clone()", name));
        after.add(Code.statement(Code.of("see(&$);", name)));
      } else {
        arguments.add(new Calls(body).argument(parameter));
      }
    }
    Code call = Code.of("$($)", Calls.path(callee, argument), Code.join(", ", arguments));
    lines.add(Code.of(callee.result().isPresent() ? "see(&$);\n" : "$;\n", call));
    lines.addAll(after);
    return Code.block(lines);
  }

  /** An original that is kept shares its cells with the argument, and must not change with it. */
  private boolean isWorthCloning(Parameter parameter) {
    Type type = parameter.type();
    return parameter.mode() == Mode.OWNED
        && !type.isCopy()
        && type.isClone()
        && !type.variants().isEmpty()
        && program.dice.percent(50);
  }
}
