package ail.generate;

import ail.generate.Type.Simple;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a caller knows of a generated function. */
record Signature(
    String name, boolean isGeneric, List<Parameter> parameters, Optional<Type> result, int cost) {
  enum Mode {
    OWNED,
    SHARED,
    EXCLUSIVE,
    /** A {@code u8} that bounds a recursion. */
    DEPTH
  }

  record Parameter(Mode mode, Type type) {}

  Signature instance(Type argument) {
    Map<Type, Type> actual = Map.of(Simple.GENERIC, argument);
    return new Signature(
        name,
        isGeneric,
        parameters.stream()
            .map(each -> new Parameter(each.mode(), each.type().replace(actual)))
            .toList(),
        result.map(type -> type.replace(actual)),
        cost);
  }
}
