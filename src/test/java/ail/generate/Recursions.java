package ail.generate;

import ail.generate.Signature.Parameter;
import ail.generate.Variable.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Writes the bodies of functions that call themselves. The first parameter, {@code subject}, gets
 * smaller at each call, and is hidden from the random code.
 */
record Recursions(Body body, String name, List<Parameter> parameters) {
  Code countdown() {
    Statements statements = new Statements(body);
    Optional<Type> result = body.jumps.result();
    List<Code> arms =
        body.alternatives(
            List.of(
                () -> fuelled(3, () -> body.block(result)),
                () -> fuelled(14, () -> statements.block(2, () -> finish("subject - 1")))));
    return Code.of("{\nif subject == 0 $ else $\n}", arms.getFirst(), arms.getLast());
  }

  Code structural() {
    Type type = parameters.getFirst().type();
    List<Supplier<Code>> arms =
        type.variants().stream().<Supplier<Code>>map(variant -> () -> arm(type, variant)).toList();
    return Code.of("{\nmatch subject {\n$}\n}", Code.join("", body.alternatives(arms)));
  }

  private Code arm(Type type, Variant variant) {
    int link =
        body.dice.percent(70) ? variant.fields().lastIndexOf(type) : variant.fields().indexOf(type);
    List<Code> binders = new ArrayList<>();
    for (Type field : variant.fields()) {
      String binder = body.program.name("x");
      if (binders.size() != link) {
        body.ownership.declare(binder, field, Access.LET);
      }
      binders.add(Code.of("$", binder));
    }
    Code block =
        link < 0
            ? fuelled(2, () -> body.block(body.jumps.result()))
            : fuelled(
                10,
                () ->
                    new Statements(body)
                        .block(
                            body.dice.below(3),
                            () -> step(type, variant, link, binders.get(link).text())));
    return Code.of("$ => $\n", variant.write(variant.name(), binders), block);
  }

  private Code step(Type type, Variant variant, int link, String rest) {
    if (!body.jumps.result().equals(Optional.of(type))) {
      return finish(rest);
    }
    Supplier<Code> rebuilt =
        () -> {
          List<Code> fields = new ArrayList<>();
          for (Type field : variant.fields()) {
            fields.add(fields.size() == link ? call(rest) : fuelled(2, () -> body.value(field)));
          }
          return variant.write(variant.constructor(), fields);
        };
    if (body.dice.percent(50)) {
      return rebuilt.get();
    }
    Code test = body.condition();
    List<Code> arms = body.alternatives(List.of(rebuilt, () -> call(rest)));
    return Code.of("if $ {\n$\n} else {\n$\n}", test, arms.getFirst(), arms.getLast());
  }

  /** Mostly a tail call. */
  private Code finish(String smaller) {
    Code call = call(smaller);
    return body.jumps.result().isPresent() && body.dice.percent(25)
        ? Code.of("first($, $)", call, body.value(body.someType()))
        : Code.of(body.dice.oneOf("$", "$", "return $;"), call);
  }

  private Code call(String smaller) {
    Code head = Code.of("k / 2 ^ $, $", body.dice.below(256), smaller);
    Code arguments =
        fuelled(2, () -> new Calls(body).arguments(head, parameters.subList(1, parameters.size())));
    return Code.of("$$($)", name, body.isGeneric ? "::<T>" : "", arguments);
  }

  private Code fuelled(int fuel, Supplier<Code> make) {
    body.budget.refuel(fuel);
    return make.get();
  }
}
