package ail.types;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.source.Span;
import ail.syntax.Item;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rules that a declared type must keep. */
final class TypeRules {
  private record Edge(Type.Param to, boolean grows, AdtDef owner) {}

  private final Declarations declarations;
  private final Diagnostics diagnostics;

  TypeRules(Declarations declarations, Diagnostics diagnostics) {
    this.declarations = declarations;
    this.diagnostics = diagnostics;
  }

  /** Refuses types of infinite size and types with infinitely many instances inside them. */
  void checkRecursion(List<AdtDef> defs) {
    Map<Type.Param, List<Edge>> flows = new LinkedHashMap<>();
    // No circle can pass through the library's types, which name none of the program's.
    List<AdtDef> own = defs.stream().filter(def -> !def.module().isLibrary()).toList();
    for (AdtDef def : own) {
      def.variants().forEach(each -> each.fieldTypes().forEach(t -> addFlows(def, t, flows)));
    }
    flows.forEach(
        (from, edges) -> {
          for (Edge edge : edges) {
            if (edge.grows() && reaches(edge.to(), from, flows, new HashSet<>())) {
              String message =
                  "`" + edge.owner().name() + "` holds ever larger instances of itself";
              refuse(
                  edge.owner(),
                  Diagnostic.error(Code.ENDLESS_INSTANTIATION, edge.owner().span(), message));
            }
          }
        });
    checkExpansion(defs);
    Set<Type> finite = new HashSet<>();
    own.forEach(def -> checkSize(def.ownType(), new HashSet<>(), finite));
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
        defs.stream().filter(it -> !it.module().isLibrary()).forEach(TypeRules::forgetFields);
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

  /** A written type must meet the bounds of its declaration, where that can be known already. */
  void checkBounds(Type type, Span span) {
    if (type instanceof Type.Adt adt && !type.mentions(Type.Param.class::isInstance)) {
      for (TraitRef goal :
          new Substitution(adt.def().parameters(), adt.arguments()).requirements()) {
        if (!declarations.impls().holds(goal)) {
          String message =
              "`%s` needs `%s` to implement `%s`".formatted(adt.def().name(), goal.self(), goal);
          diagnostics.error(Code.MISSING_IMPL, span, message);
        }
      }
    }
    type.parts().forEach(part -> checkBounds(part, span));
  }

  void checkSignature(FnDef function) {
    function.parameterTypes().forEach(type -> checkBounds(type, function.span()));
    checkBounds(function.result(), function.span());
  }

  void checkFields(AdtDef def) {
    if (def.isDeclaredCopy() && def.isBoxed()) {
      diagnostics.error(Code.BAD_TYPE, def.span(), "`data` with fields cannot be a copy type");
    }
    checkDiscriminants(def);
    // Each instance is copy or Clone when its arguments are, so assume that they are.
    List<Type> assumed = Type.all(List.copyOf(def.parameters()), TypeRules::assumedCopy);
    Substitution assumption = new Substitution(def.parameters(), assumed);
    for (AdtDef.Variant variant : def.variants()) {
      for (AdtDef.Field field : variant.fields()) {
        checkBounds(field.type(), field.span());
        Type type = assumption.apply(field.type());
        if (def.isDeclaredCopy() && !TypeFacts.isCopy(type)) {
          refuseField(def, field, "a copy type");
        } else if (def.derives("Clone") && !isClone(type)) {
          refuseField(def, field, "`Clone`");
        }
      }
    }
  }

  private static Type assumedCopy(Type parameter) {
    return ((Type.Param) parameter).constType().isPresent() ? parameter : Type.Basic.ERROR;
  }

  private boolean isClone(Type type) {
    return declarations.impls().holds(new TraitRef(declarations.trait(Lang.CLONE), List.of(type)));
  }

  private void refuseField(AdtDef def, AdtDef.Field field, String what) {
    String message =
        "`%s` cannot be %s, because `%s` is not".formatted(def.name(), what, field.type());
    diagnostics.error(Code.BAD_TYPE, field.span(), message);
  }

  private void checkDiscriminants(AdtDef def) {
    Set<BigInteger> used = new HashSet<>();
    for (AdtDef.Variant variant : def.variants()) {
      Item.Variant syntax = def.syntax().variants().get(variant.index());
      Span span = syntax.name().span();
      if (syntax.discriminant().isPresent() && def.hasPayload()) {
        diagnostics.error(Code.BAD_TYPE, span, "only an enum with no payloads takes `= value`");
      } else if (!Type.Int.I64.holds(variant.discriminant())) {
        diagnostics.error(Code.BAD_CONSTANT, span, "this variant's value does not fit in `i64`");
      } else if (!used.add(variant.discriminant())) {
        String message = "the value " + variant.discriminant() + " is given to two variants";
        diagnostics.error(Code.BAD_CONSTANT, span, message);
      }
    }
  }
}
