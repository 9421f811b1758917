package ail.types;

import java.util.List;
import java.util.function.UnaryOperator;

/** A function with an argument for each of its generic parameters. */
public record FnRef(FnDef def, List<Type> arguments) {
  public Substitution substitution() {
    return new Substitution(def.generics(), arguments);
  }

  public List<Type> parameterTypes() {
    return substitution().apply(def.parameterTypes());
  }

  public Type result() {
    return substitution().apply(def.result());
  }

  /** Whether a generic parameter is still written in its arguments. */
  public boolean isGeneric() {
    return arguments.stream().anyMatch(Type::isGeneric);
  }

  public FnRef map(UnaryOperator<Type> change) {
    return arguments.isEmpty() ? this : new FnRef(def, Type.all(arguments, change));
  }

  @Override
  public String toString() {
    return def + (arguments.isEmpty() ? "" : "<" + Type.listed(arguments) + ">");
  }
}
