package ail.generate;

import ail.generate.Jumps.Loop;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Writes the ways to leave early: {@code return}, {@code break}, {@code continue} and {@code ?}.
 */
record Exits(Body body) {
  int weight(int usual) {
    return body.jumps.areAllowed() ? usual * (body.jumps.loops().isEmpty() ? 1 : 3) : 0;
  }

  Code guarded() {
    return Code.of("if $ $", new Conditions(body).rare(), block());
  }

  /** A block that never finishes, and so leaves the state of its siblings as it was. */
  Code block() {
    Set<Place> before = body.ownership.moved();
    int loops = body.jumps.loops().size();
    Code block =
        body.dice
            .<Code>menu("exit")
            .add(2, this::returning)
            .add(loops * 3, () -> breaking(body.dice.below(loops)))
            .add(loops * 3, () -> continuing(body.dice.below(loops)))
            .choose();
    body.ownership.resume(before);
    return block;
  }

  private Code returning() {
    return ending(0, () -> Code.of("return$;", operand(body.jumps.result())));
  }

  Code breaking(int index) {
    Loop loop = body.jumps.loops().get(index);
    String label = labelOf(index);
    Code block = ending(index, () -> Code.of("break$$;", label, operand(loop.result())));
    loop.atExit().addAll(body.ownership.moved());
    return block;
  }

  private Code continuing(int index) {
    Loop loop = body.jumps.loops().get(index);
    String label = labelOf(index);
    return ending(
        index + 1, () -> Code.of("$continue$;", Code.join("", body.jumps.refills(loop)), label));
  }

  private String labelOf(int index) {
    String label = body.jumps.loops().get(index).label();
    return body.jumps.isInnermost(label) && body.dice.percent(50) ? "" : " " + label;
  }

  private Code operand(Optional<Type> type) {
    return type.map(each -> Code.of(" $", body.value(each))).orElse(Code.nothing());
  }

  private Code ending(int loopsKept, Supplier<Code> jump) {
    Statements statements = new Statements(body);
    return body.jumps.within(
        body.jumps.loops().subList(0, loopsKept), () -> statements.block(body.dice.below(2), jump));
  }

  Optional<Code> tried(Type type) {
    return body.jumps
        .result()
        .filter(result -> body.jumps.areAllowed())
        .flatMap(result -> fallible(result, type))
        .map(operand -> Code.of("$?", operand));
  }

  private Optional<Code> fallible(Type result, Type type) {
    if (Declaration.OPTION.declares(result)) {
      return Optional.of(body.value(Declaration.OPTION.with(type)));
    }
    return Declaration.RESULT.declares(result)
        ? Optional.of(body.value(Declaration.RESULT.with(type, result.arguments().getLast())))
        : Optional.empty();
  }
}
