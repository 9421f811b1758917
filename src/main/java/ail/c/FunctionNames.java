package ail.c;

import ail.c.layout.TypeNames;
import ail.mir.FnKey;
import ail.mono.Program;
import ail.types.AdtDef;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Names each function after its module or type, itself, and its generic arguments. */
final class FunctionNames {
  private static final Comparator<FnKey> SOURCE_ORDER =
      Comparator.comparing((FnKey key) -> key.def().moduleName())
          .thenComparingInt(key -> key.def().span().start())
          .thenComparing(key -> key.function().toString())
          .thenComparing(FunctionNames::declaredTypes, FunctionNames::compareByPlace)
          .thenComparingInt(FnKey::closure);

  private final Program program;
  private final TypeNames types;
  private final Predicate<Type> hasExportedDrop;
  private final Map<FnKey, String> named = new HashMap<>();

  FunctionNames(Program program, TypeNames types, Predicate<Type> hasExportedDrop) {
    this.program = program;
    this.types = types;
    this.hasExportedDrop = hasExportedDrop;
  }

  /** Names those that pass a test at once, the user's first, so that no variable can hide one. */
  void nameAll(Predicate<FnKey> test, UnaryOperator<String> namer) {
    List<FnKey> keys =
        new ArrayList<>(inSourceOrder(program.functions().keySet().stream().filter(test).toList()));
    keys.removeIf(key -> key.function().isGeneric());
    keys.sort(Comparator.comparing(key -> key.def().isLibrary()));
    for (FnKey key : keys) {
      named.put(key, isExportedStatic(key) ? key.def().cName() : namer.apply(wish(key)));
    }
  }

  private static List<AdtDef> declaredTypes(FnKey key) {
    return TypeFacts.reachable(key.function().arguments(), Type::parts).stream()
        .flatMap(type -> type instanceof Type.Adt adt ? Stream.of(adt.def()) : Stream.empty())
        .toList();
  }

  /** Two instances read alike if their arguments are different types of one name. */
  private static int compareByPlace(List<AdtDef> first, List<AdtDef> second) {
    Comparator<AdtDef> byPlace =
        Comparator.comparing((AdtDef def) -> def.module().name())
            .thenComparingInt(def -> def.span().start());
    return Arrays.compare(first.toArray(AdtDef[]::new), second.toArray(AdtDef[]::new), byPlace);
  }

  private static boolean isExportedStatic(FnKey key) {
    return !key.isClosure() && key.def().isStatic() && key.def().isExported();
  }

  static List<FnKey> inSourceOrder(Collection<FnKey> keys) {
    return keys.stream().sorted(SOURCE_ORDER).toList();
  }

  Optional<String> of(FnKey key) {
    return Optional.ofNullable(named.get(key));
  }

  String wish(FnKey key) {
    FnRef function = key.function();
    FnDef def = function.def();
    List<String> parts = new ArrayList<>();
    if (def.owner().isPresent()) {
      Type self = function.substitution().apply(def.owner().get().selfType());
      parts.add(types.spelling(self instanceof Type.Slice ? new Type.Ref(false, self) : self));
      // Where fields need destroying too, `T_drop` does that after calling the destructor.
      boolean partOfDrop =
          def.isDestructor()
              && (DropGlue.hasOwnedFields(self, program.facts()) || hasExportedDrop.test(self));
      parts.add(partOfDrop ? "destructor" : def.name());
    } else {
      parts.add(def.moduleName().replaceFirst("^std::", "").replace("::", "_"));
      parts.add(def.name());
    }
    def.ownGenerics()
        .forEach(each -> parts.add(types.spelling(function.substitution().apply(each))));
    if (key.isClosure()) {
      parts.add("closure" + key.closure());
    }
    return String.join("_", parts);
  }
}
