package ail.types;

import java.util.List;

/** The claim that the first argument implements a trait, for the rest of the arguments. */
public record TraitRef(TraitDef trait, List<Type> arguments) {
  public Type self() {
    return arguments.getFirst();
  }

  public TraitRef resolved() {
    return new TraitRef(trait, Type.all(arguments, Type::resolved));
  }

  public Substitution substitution() {
    return new Substitution(trait.parameters(), arguments);
  }

  public List<TraitRef> parents() {
    return trait.parents().stream().map(substitution()::apply).toList();
  }

  @Override
  public String toString() {
    List<Type> rest = arguments.subList(1, arguments.size());
    return trait + (rest.isEmpty() ? "" : "<" + Type.listed(rest) + ">");
  }
}
