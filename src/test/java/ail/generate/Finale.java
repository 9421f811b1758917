package ail.generate;

import ail.generate.GeneratedProgram.Unit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Writes a last function, which is run on edge values until it very likely traps. */
record Finale(Program program) {
  private static final String NAME = "finale";

  Unit write() {
    Dice dice = program.dice;
    Type.Int type = dice.pick(Type.Int.ALL);
    Brink.Written brink = new Brink(dice, type, "n", true).write();
    Code definition =
        Code.of("fn $(n: $) -> $ {\nlet _held = token(1);\n$\n}", NAME, type, type, brink.code());
    List<Code> operands = new ArrayList<>();
    for (BigInteger edge : brink.edges()) {
      operands.add(Code.of("$", type.literal(edge)));
    }
    operands.addFirst(Code.of("$", type.literal(Numbers.edge(dice, type))));
    Code calls = Code.of("for n in [$] { see(&$(n)); }", Code.join(", ", operands), NAME);
    return new Unit(NAME, definition, Code.statement(calls));
  }
}
