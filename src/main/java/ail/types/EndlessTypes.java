package ail.types;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Refuses types of infinite size, and types with infinitely many instances inside them. Such a type
 * loses its fields, so that every later walk through a type ends.
 */
final class EndlessTypes {
  private record Edge(Type.Param to, boolean grows, AdtDef owner) {}

  private final Diagnostics diagnostics;

  EndlessTypes(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  void check(List<AdtDef> defs) {
    // No circle can pass through the library's types, which name none of the program's.
    List<AdtDef> own = defs.stream().filter(def -> !def.module().isLibrary()).toList();
    checkGrowth(own);
    checkExpansion(defs);
    Set<Type> finite = new HashSet<>();
    own.forEach(def -> checkSize(def.ownType(), new HashSet<>(), finite));
  }

  /** A parameter may not come back to itself inside a larger type. */
  private void checkGrowth(List<AdtDef> defs) {
    Map<Type.Param, List<Edge>> flows = new LinkedHashMap<>();
    for (AdtDef def : defs) {
      for (AdtDef.Variant variant : def.variants()) {
        variant.fieldTypes().forEach(type -> addFlows(def, type, flows));
      }
    }
    for (Map.Entry<Type.Param, List<Edge>> flow : flows.entrySet()) {
      for (Edge edge : flow.getValue()) {
        if (edge.grows() && reaches(edge.to(), flow.getKey(), flows, new HashSet<>())) {
          AdtDef def = edge.owner();
          String message = "`" + def.name() + "` holds ever larger instances of itself";
          refuse(def, Diagnostic.error(Code.ENDLESS_INSTANTIATION, def.span(), message));
        }
      }
    }
  }

  /**
   * Without any recursion, generics can still double a type, or the number of them, at each step.
   */
  private void checkExpansion(List<AdtDef> defs) {
    Set<Type> seen = new HashSet<>();
    for (AdtDef def : defs) {
      Optional<Diagnostic> excess = expand(def, seen);
      if (excess.isPresent()) {
        diagnostics.report(excess.get());
        defs.stream().filter(it -> !it.module().isLibrary()).forEach(EndlessTypes::forgetFields);
        return;
      }
    }
  }

  private static Optional<Diagnostic> expand(AdtDef def, Set<Type> seen) {
    Deque<Type> pending = new ArrayDeque<>(List.of(def.ownType()));
    while (!pending.isEmpty()) {
      Type type = pending.pop();
      if (TypeSize.isTooLarge(type)) {
        return Optional.of(TypeSize.refusal(def.span()));
      }
      if (seen.add(type)) {
        pending.addAll(type instanceof Type.Adt ? TypeFacts.ownedParts(type) : type.parts());
      }
      if (seen.size() > Limits.TYPES) {
        return Optional.of(TypeSize.tooMany(def.span()));
      }
    }
    return Optional.empty();
  }

  /** Records into which parameters of other types the parameters of {@code def} are passed. */
  private static void addFlows(AdtDef def, Type type, Map<Type.Param, List<Edge>> flows) {
    if (type instanceof Type.Adt adt) {
      for (int i = 0; i < adt.arguments().size(); i++) {
        Type argument = adt.arguments().get(i);
        for (Type.Param param : def.parameters()) {
          if (argument.mentions(param::equals)) {
            Edge edge = new Edge(adt.def().parameters().get(i), !argument.equals(param), def);
            flows.computeIfAbsent(param, unused -> new ArrayList<>()).add(edge);
          }
        }
      }
    }
    type.parts().forEach(part -> addFlows(def, part, flows));
  }

  private static boolean reaches(
      Type.Param from, Type.Param goal, Map<Type.Param, List<Edge>> flows, Set<Type.Param> seen) {
    if (from.equals(goal)) {
      return true;
    }
    return seen.add(from)
        && flows.getOrDefault(from, List.of()).stream()
            .anyMatch(edge -> reaches(edge.to(), goal, flows, seen));
  }

  private void checkSize(Type type, Set<Type> enclosing, Set<Type> finite) {
    boolean onHeap = type.isBoxed() || type.is(Lang.VEC);
    if (onHeap || finite.contains(type)) {
      return;
    }
    if (!enclosing.add(type) && type instanceof Type.Adt adt) {
      String message = "`" + adt.def().name() + "` holds itself, so it has no size";
      refuse(
          adt.def(),
          Diagnostic.error(Code.RECURSIVE_TYPE, adt.def().span(), message)
              .hint("a recursive type is declared with `data`, which lives on the heap"));
      return;
    }
    inlineParts(type).forEach(part -> checkSize(part, enclosing, finite));
    enclosing.remove(type);
    finite.add(type);
  }

  private static List<Type> inlineParts(Type type) {
    if (type instanceof Type.Adt adt && adt.def().isStruct()) {
      return adt.fieldTypes(0);
    }
    return TypeFacts.ownedParts(type);
  }

  /** Reports a type and forgets its field types, so that later questions about it end. */
  private void refuse(AdtDef def, Diagnostic diagnostic) {
    diagnostics.report(diagnostic);
    forgetFields(def);
  }

  private static void forgetFields(AdtDef def) {
    List<AdtDef.Variant> variants = new ArrayList<>();
    for (AdtDef.Variant old : def.variants()) {
      List<AdtDef.Field> fields =
          old.fields().stream()
              .map(f -> new AdtDef.Field(f.name(), Type.Basic.ERROR, f.isPublic(), f.span()))
              .toList();
      variants.add(
          new AdtDef.Variant(
              old.name(), old.index(), old.namedFields(), fields, old.discriminant()));
    }
    def.setVariants(variants);
  }
}
