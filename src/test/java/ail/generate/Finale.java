package ail.generate;

import ail.generate.GeneratedProgram.Unit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes a last function, which is run on edge values until it very likely traps. */
record Finale(Program program) {
  private static final String NAME = "finale";

  Unit write() {
    Dice dice = program.dice;
    Type.Int type = dice.pick(Type.Int.ALL);
    Brink.Written brink =
        dice.percent(70) ? new Brink(dice, type, "n", true).write() : misuse(type);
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

  /** Traps that depend on a length, on a loop or on a narrowing. */
  private Brink.Written misuse(Type.Int type) {
    String text =
        program.dice.oneOf(
            "var items = Vec::from([n, n, n]);\nif n & 1 == 1 { items.pop(); }\nitems[2]",
            "let items = [n, n, n];\nvar sum = n;\nfor at in 0..=(n & 3) as usize { sum ^= items[at]; }\nsum",
            "let items = [n, n, n];\nitems[(n & 3) as usize..2].len() as #",
            "var sum = #::MAX - 2;\nfor _ in 0..(n & 3) { sum += 1; }\nsum",
            "var left = n & 3;\nif left == 0 { return n; }\nif left > 2 { left = 0; }\nn / left",
            "var count: # = 0;\nwhile count < (n & 3) { count += 1; }\nn << (count + (#::BITS - 3) as #)",
            "i8::try_from(n as u8).unwrap() as #",
            "assert(n & 3 != 3);\nn");
    List<BigInteger> edges = Stream.of(0, 1, 2, 3, -1, 255).map(BigInteger::valueOf).toList();
    return new Brink.Written(new Code.Text(text.replace("#", type.toString())), edges);
  }
}
