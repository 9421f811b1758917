package ail.generate;

import ail.generate.Signature.Mode;
import ail.generate.Signature.Parameter;
import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the calls that run a function with each bit of its steering set and clear. */
record Trials(Program program, Signature function) {
  Code write() {
    Dice dice = program.dice;
    int bits = dice.below(1 << 11);
    int other = dice.below(1 << 11);
    Code first = loop(Code.of("$u32, $", bits, bits ^ 0x7ff));
    return program.size.smallChip() && !function.isGeneric()
        ? loop(Code.of("$u32, $, $", bits, bits ^ 0x7ff, other))
        : Code.join("", List.of(first, loop(Code.of("$u32, $", other, other ^ 0x7ff))));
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
    for (Parameter parameter : callee.parameters()) {
      boolean isKept =
          parameter.mode() == Mode.EXCLUSIVE
              || (parameter.mode() == Mode.OWNED
                  && !parameter.type().isCopy()
                  && parameter.type().isClone()
                  && program.dice.percent(35));
      if (isKept) {
        // A clone that is kept shares its cells with the argument.
        String name = program.name("v");
        lines.add(Code.of("var $ = $;\n", name, body.value(parameter.type())));
        body.ownership.declare(
            name,
            parameter.type(),
            parameter.mode() == Mode.EXCLUSIVE ? Access.EXCLUSIVE : Access.SHARED);
        after.add(Code.statement(Code.of("see(&$);", name)));
      }
    }
    Code call =
        Code.of(
            "$($)",
            Calls.path(callee, argument),
            new Calls(body).arguments(Code.of("k"), callee.parameters()));
    lines.add(Code.of(callee.result().isPresent() ? "see(&$);\n" : "$;\n", call));
    lines.addAll(after);
    return Code.block(lines);
  }
}
