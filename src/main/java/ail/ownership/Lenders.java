package ail.ownership;

import ail.types.Substitution;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the lenders in a type: function values whose result may borrow of their argument. */
final class Lenders {
  private final TypeFacts facts;
  private final Map<Type, Boolean> known = new HashMap<>();

  Lenders(TypeFacts facts) {
    this.facts = facts;
  }

  /** Whether a type, as written, holds a function that may return a borrow of its argument. */
  boolean isLender(Type type) {
    return known.computeIfAbsent(
        type,
        key ->
            anyFunction(
                key,
                false,
                new HashSet<>(),
                fn -> takesBorrow(fn) && facts.showsBorrow(fn.result())));
  }

  /**
   * Whether generic code takes a function's result to borrow nothing of its argument, although for
   * these generic arguments the function's type would let it.
   */
  boolean hidesLending(Type declaredType, Substitution arguments) {
    return anyFunction(
        declaredType, true, new HashSet<>(), new FnViews(facts, arguments)::hidesLending);
  }

  private static boolean takesBorrow(Type.Fn fn) {
    return fn.parameters().stream().anyMatch(Type::isBorrow);
  }

  private boolean anyFunction(
      Type type, boolean instantiated, Set<Type> seen, Predicate<Type.Fn> test) {
    if (!facts.showsBorrow(type) || !seen.add(type)) {
      return false;
    }
    if (type instanceof Type.Fn fn && test.test(fn)) {
      return true;
    }
    List<Type> inside = new ArrayList<>(type.parts());
    if (type instanceof Type.Adt adt) {
      inside.addAll(instantiated ? TypeFacts.ownedParts(adt) : fieldsAsFilled(adt));
    }
    return inside.stream().anyMatch(part -> anyFunction(part, instantiated, seen, test));
  }

  /** A field that would hide a lender is never given one, so it counts as it is declared. */
  private List<Type> fieldsAsFilled(Type.Adt adt) {
    Substitution arguments = adt.substitution();
    return TypeFacts.ownedParts(adt.def().ownType()).stream()
        .map(field -> hidesLending(field, arguments) ? field : arguments.apply(field))
        .toList();
  }
}
