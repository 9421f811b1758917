package ail.generate;

import ail.generate.Signature.Parameter;
import ail.generate.Type.Simple;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Writes calls of generated functions. */
record Calls(Body body) {
  Optional<Code> giving(Type type) {
    return call(callee -> callee.result().equals(Optional.of(type)), "$");
  }

  Optional<Code> statement() {
    return call(callee -> true, "let _ = $;");
  }

  private Optional<Code> call(Predicate<Signature> wanted, String form) {
    Type argument =
        body.isGeneric && body.dice.percent(70) ? Simple.GENERIC : body.program.types.makeable();
    List<Signature> callees =
        body.program.functions.stream()
            .filter(callee -> body.budget.affords(callee.cost()))
            .map(callee -> callee.instance(argument))
            .filter(wanted)
            .toList();
    return body.dice.recent(callees).map(callee -> Code.of(form, call(callee, argument)));
  }

  private Code call(Signature callee, Type argument) {
    body.budget.charge(callee.cost());
    return Code.of("$($)", path(callee, argument), arguments(steering(), callee.parameters()));
  }

  static Code path(Signature callee, Type argument) {
    return Code.of("$$", callee.name(), callee.isGeneric() ? "::<" + argument + ">" : "");
  }

  Code steering() {
    return Code.of("$ ^ $", new Conditions(body).bits(), body.dice.below(256));
  }

  Code arguments(Code steering, List<Parameter> parameters) {
    return body.ownership.scoped(
        () -> {
          List<Code> arguments = new ArrayList<>(List.of(steering));
          parameters.forEach(parameter -> arguments.add(argument(parameter)));
          return Code.join(", ", arguments);
        });
  }

  Code argument(Parameter parameter) {
    return switch (parameter.mode()) {
      case OWNED -> body.value(parameter.type());
      case SHARED -> new Borrows(body).shared(parameter.type());
      case EXCLUSIVE -> new Borrows(body).exclusive(parameter.type());
      case DEPTH -> Code.of("$", body.dice.between(1, 3));
    };
  }
}
