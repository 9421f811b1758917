package ail.ownership;

import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.Impls;
import ail.types.Substitution;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds out whether a generic function could put a borrow of its own making into a value whose type
 * is a generic parameter. It can do so only through a method of a bound or a function that it is
 * given; with neither, such a value holds only what the caller lent.
 */
final class Parametricity {
  private final Impls impls;
  private final TypeFacts facts;

  Parametricity(Declarations declarations) {
    this.impls = declarations.impls();
    this.facts = declarations.facts();
  }

  /** Whether no borrow that code with these parameters and inputs makes can get into them. */
  boolean areSealed(List<Type.Param> generics, List<Type> inputs) {
    if (generics.isEmpty()) {
      return true;
    }
    List<Type> received = new ArrayList<>(inputs);
    for (Type.Param generic : generics) {
      for (TraitRef bound : generic.bounds()) {
        Substitution arguments = bound.substitution();
        for (FnDef method : bound.trait().methods()) {
          // A default that no impl replaces can do only what the other methods can.
          boolean isShorthand = method.hasBody() && !impls.anyDefines(bound.trait(), method.name());
          if (isShorthand || keepsNothing(method)) {
            continue;
          }
          if (feeds(method.parameterTypes(), method.result(), arguments, generics)
              || callsBack(method, arguments, generics)) {
            return false;
          }
          received.add(arguments.apply(method.result()));
          received.addAll(arguments.apply(method.parameterTypes()));
        }
      }
    }
    Substitution none = new Substitution(List.of(), List.of());
    return functionsIn(received)
        .noneMatch(fn -> feeds(fn.parameters(), fn.result(), none, generics));
  }

  private static boolean keepsNothing(FnDef method) {
    return method.parametersIn("borrows").filter(Set::isEmpty).isPresent()
        && method.parametersIn("holds").isEmpty();
  }

  /** Whether a method may hand generic values, and ways to make them, to a bound of its own. */
  private static boolean callsBack(
      FnDef method, Substitution arguments, List<Type.Param> generics) {
    return method.ownGenerics().stream()
        .flatMap(own -> own.bounds().stream())
        .flatMap(bound -> arguments.apply(bound.arguments()).stream())
        .anyMatch(it -> it.mentions(generics::contains));
  }

  /** Whether a signature lets a borrow flow from an argument into one of the generic types. */
  private boolean feeds(
      List<Type> parameters, Type result, Substitution arguments, List<Type.Param> generics) {
    boolean returns = arguments.apply(result).mentions(generics::contains);
    boolean stores =
        arguments.apply(parameters).stream()
            .anyMatch(it -> facts.mayWriteThrough(it) && it.mentions(generics::contains));
    for (Type parameter : parameters) {
      Type held = arguments.apply(parameter.unborrowed());
      boolean holdsOther =
          held instanceof Type.Fn
              || facts.showsBorrow(held)
              || held.mentions(it -> it instanceof Type.Param && !generics.contains(it));
      boolean lends = parameter.isBorrow() && returns && facts.showsBorrow(result);
      if (lends || (holdsOther && (returns || stores))) {
        return true;
      }
    }
    return false;
  }

  private static Stream<Type.Fn> functionsIn(List<Type> types) {
    return TypeFacts.namedBy(types).stream()
        .filter(Type.Fn.class::isInstance)
        .map(Type.Fn.class::cast);
  }
}
