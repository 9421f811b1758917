package ail.mono;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Stmt;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A whole program with its generics filled in.
 *
 * @param functions every instance, callers first. Some are there only to be checked.
 * @param counted the {@code data} types whose cells can be shared, and so count their holders
 * @param clones how to clone each field of those
 * @param constants the values of statics and constants, once they have been worked out
 * @param assumedRanges the types such as {@code usize} on whose width those values depend
 * @param sliceLength the built-in that gives the length of a slice, for passes that add calls of it
 */
public record Program(
    Map<FnKey, Function> functions,
    Optional<Entry> entry,
    Set<Type> counted,
    Packing packing,
    Map<Type, FnRef> clones,
    Map<FnRef, Constant> constants,
    Map<Type.Int, Type.Int> assumedRanges,
    FnDef sliceLength,
    TypeFacts facts) {
  /** Where the program starts. */
  public sealed interface Entry {}

  /** The tests, of which each run of the program is told to do one. */
  public record Tests(List<FnKey> all) implements Entry {}

  /** {@code main}, and the function that turns its {@code Result} into a status, if it has one. */
  public record Main(FnKey function, Optional<FnKey> exitStatus) implements Entry {}

  public Function function(FnKey key) {
    return requireNonNull(functions.get(key), key::toString);
  }

  public FnRef cloneOf(Type type) {
    return requireNonNull(clones.get(type), type::toString);
  }

  public static Optional<FnRef> destructorOf(Type type) {
    return type instanceof Type.Adt adt
        ? adt.def().destructor().map(def -> new FnRef(def, argumentsFor(def, adt)))
        : Optional.empty();
  }

  /** The destructor's impl may list the type's parameters in another order. */
  private static List<Type> argumentsFor(FnDef destructor, Type.Adt type) {
    List<Type> written = destructor.owner().orElseThrow().selfType().parts();
    return destructor.generics().stream()
        .map(each -> type.arguments().get(written.indexOf(each)))
        .toList();
  }

  public Program map(UnaryOperator<Function> pass) {
    Map<FnKey, Function> changed = new LinkedHashMap<>();
    functions.forEach((key, function) -> changed.put(key, pass.apply(function)));
    return withFunctions(changed);
  }

  public Program withFunctions(Map<FnKey, Function> others) {
    return new Program(
        others, entry, counted, packing, clones, constants, assumedRanges, sliceLength, facts);
  }

  public Program withConstants(Map<FnRef, Constant> values, Map<Type.Int, Type.Int> assumed) {
    return new Program(
        functions, entry, counted, packing, clones, values, assumed, sliceLength, facts);
  }

  public Program withPacking(Packing other) {
    return new Program(
        functions, entry, counted, other, clones, constants, assumedRanges, sliceLength, facts);
  }

  /** The functions that run first: the entry's, and those that C may call. */
  public List<FnKey> roots() {
    Stream<FnKey> started = entry.stream().flatMap(Program::startedBy);
    return Stream.concat(started, marked(FnDef::isEntry).stream()).toList();
  }

  private static Stream<FnKey> startedBy(Entry entry) {
    return switch (entry) {
      case Main main -> Stream.concat(Stream.of(main.function()), main.exitStatus().stream());
      case Tests tests -> tests.all().stream();
    };
  }

  /** The declared types that an exported function names, of which C may come to own values. */
  public static List<Type> handedToC(FnDef function) {
    Set<Type> found = new LinkedHashSet<>();
    if (function.isExported() && !function.isConstant()) {
      function.parameterTypes().forEach(type -> addOwnable(type, found));
      addOwnable(function.result(), found);
    }
    return List.copyOf(found);
  }

  private static void addOwnable(Type type, Set<Type> found) {
    if (type instanceof Type.Adt) {
      found.add(type);
    }
    if (!(type instanceof Type.Ref ref && !ref.mutable())) {
      type.parts().forEach(part -> addOwnable(part, found));
    }
  }

  public List<FnKey> exports() {
    return marked(FnDef::isExported);
  }

  /** The names that C has given to what the program uses of it. */
  public Set<String> foreignNames() {
    List<FnRef> used = new ArrayList<>();
    for (Function function : functions.values()) {
      for (Stmt statement : function.body().allStatements()) {
        if (statement instanceof Stmt.Assign assign) {
          assign.target().root().global().ifPresent(used::add);
        }
      }
      for (Expr expr : function.body().allExprs()) {
        if (expr instanceof Expr.Call call) {
          used.add(call.callee());
        } else if (expr instanceof Expr.Access access) {
          access.place().root().global().ifPresent(used::add);
        }
      }
    }
    return used.stream()
        .map(FnRef::def)
        .filter(FnDef::isForeign)
        .map(FnDef::cName)
        .collect(Collectors.toCollection(HashSet::new));
  }

  public List<FnKey> interrupts() {
    return marked(FnDef::isInterrupt);
  }

  /** The functions and statics whose declarations pass a test, in the order of the source. */
  public List<FnKey> marked(Predicate<FnDef> test) {
    return functions.keySet().stream()
        .filter(key -> !key.isClosure() && test.test(key.def()))
        .sorted(
            Comparator.comparing((FnKey key) -> key.def().moduleName())
                .thenComparingInt(key -> key.def().span().start()))
        .toList();
  }
}
