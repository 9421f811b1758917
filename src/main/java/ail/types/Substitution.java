package ail.types;

import java.util.ArrayList;
import java.util.List;

/** Generic arguments for generic parameters, by position. */
public record Substitution(List<Type.Param> parameters, List<Type> arguments) {
  public Type apply(Type type) {
    if (type instanceof Type.Int || parameters.isEmpty()) {
      return type;
    }
    if (type.head() instanceof Type.Param param) {
      int index = parameters.indexOf(param);
      return index < 0 ? param : arguments.get(index);
    }
    return type.head().map(this::apply);
  }

  public List<Type> apply(List<Type> types) {
    return parameters.isEmpty() ? types : Type.all(types, this::apply);
  }

  public TraitRef apply(TraitRef bound) {
    return new TraitRef(bound.trait(), apply(bound.arguments()));
  }

  /** Gives each parameter a new inference variable. */
  public static Substitution fresh(List<Type.Param> parameters) {
    List<Type> variables = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      variables.add(new TypeVar(TypeVar.Domain.ANY));
    }
    return new Substitution(parameters, variables);
  }

  /** Every bound that the arguments may be assumed to meet. */
  public List<TraitRef> promises() {
    return parameters.stream().flatMap(each -> each.bounds().stream()).map(this::apply).toList();
  }

  /** What the arguments must implement. */
  public List<TraitRef> requirements() {
    if (parameters.isEmpty()) {
      return List.of();
    }
    List<TraitRef> goals = new ArrayList<>();
    for (Type.Param parameter : parameters) {
      for (TraitRef bound : parameter.writtenBounds()) {
        goals.add(apply(bound));
      }
    }
    return goals;
  }
}
