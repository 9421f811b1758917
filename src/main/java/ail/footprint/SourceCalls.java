package ail.footprint;

import ail.c.Listing;
import ail.c.model.CDecl;
import ail.c.model.CType;
import ail.effects.Callees;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.outline.COutline;
import ail.outline.Definition;
import ail.outline.Use;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What the machine code cannot tell of the C's calls: where pointers lead, and what is foreign. */
final class SourceCalls {
  /** The member of an owned closure's cell that points at what destroys it. */
  private static final String RELEASE = "release";

  /** The runtime's function that is given a writer, and the writers. */
  private static final String PRINT_FLASH = "ail_print_flash";

  private static final Set<String> WRITERS = Set.of("ail_write_stdout", "ail_write_stderr");

  /** The calls that lead to foreign code, and what to say of it. */
  record ForeignPath(List<String> functions, String reason) {}

  private final Listing listing;
  private final Map<String, Definition> definitions;
  private final Callees callees;
  private final boolean takesFunctionsFromC;
  private final Map<String, Set<String>> direct = new HashMap<>();
  private final Map<String, Set<String>> throughPointers = new HashMap<>();
  private final Map<String, String> foreign = new HashMap<>();
  private final Set<String> dispatchers = new HashSet<>();

  SourceCalls(Listing listing, COutline outline) {
    this.listing = listing;
    this.definitions = outline.definitions();
    this.callees = new Callees(listing.program());
    this.takesFunctionsFromC =
        listing.program().exports().stream()
            .flatMap(export -> export.def().parameterTypes().stream())
            .anyMatch(type -> type.mentions(Type.Fn.class::isInstance));
    definitions.forEach((name, definition) -> direct.put(name, calleesOf(definition)));
    listing
        .functions()
        .forEach(
            (key, name) ->
                listing.program().function(key).body().forEachExpr(it -> note(key, name, it)));
    noteDispatchers();
    noteRuntime();
  }

  /** The functions and macros of the file that one calls by name. A macro may only rename one. */
  private Set<String> calleesOf(Definition caller) {
    Set<String> called = new LinkedHashSet<>();
    for (Use use : caller.uses()) {
      if (definitions.containsKey(use.name()) && (use.isCall() || caller.isMacro())) {
        called.add(use.name());
      }
    }
    return called;
  }

  /** The members of structs through which a function calls. */
  private static List<String> calledMembers(Definition caller) {
    return caller.members().stream().filter(Use::isCall).map(Use::name).toList();
  }

  private void note(FnKey caller, String name, Expr expr) {
    if (expr instanceof Expr.Call call && isForeignFunction(call.callee().def())) {
      foreign.putIfAbsent(name, Reasons.foreignCall(name, call.callee().def().cName()));
    } else if (expr instanceof Expr.Invoke invoke) {
      if (invoke.callee().type() instanceof Type.ForeignFn || takesFunctionsFromC) {
        foreign.putIfAbsent(name, Reasons.foreignPointer(name));
      }
      List<String> closures =
          callees.of(caller, invoke).stream()
              .flatMap(closure -> Optional.ofNullable(listing.functions().get(closure)).stream())
              .toList();
      addPointerTargets(name, closures);
    }
  }

  /**
   * What the standard library declares is the runtime's or the toolchain's, and is in the image.
   */
  private static boolean isForeignFunction(FnDef def) {
    return def.isForeign() && !def.isConstant() && !def.isStatic() && !def.isLibrary();
  }

  private void addPointerTargets(String caller, Collection<String> targets) {
    throughPointers.computeIfAbsent(caller, unused -> new TreeSet<>()).addAll(targets);
  }

  /** A helper that calls function values runs those of its callers' closures that fit its type. */
  private void noteDispatchers() {
    Map<String, List<CType>> shapes = shapes(listing.unit());
    Set<String> written = new HashSet<>(listing.functions().values());
    for (Definition definition : definitions.values()) {
      String name = definition.name();
      if (written.contains(name) || calledMembers(definition).stream().allMatch(RELEASE::equals)) {
        continue;
      }
      dispatchers.add(name);
      List<CType> shape = shapes.get(name);
      List<String> closures =
          written.stream()
              .filter(caller -> direct.getOrDefault(caller, Set.of()).contains(name))
              .flatMap(caller -> throughPointers.getOrDefault(caller, Set.of()).stream())
              .filter(closure -> shape == null || shape.equals(shapes.getOrDefault(closure, shape)))
              .toList();
      addPointerTargets(name, closures);
    }
  }

  /**
   * The types of each function's result and parameters, but for the first, which is its closure.
   */
  private static Map<String, List<CType>> shapes(CDecl.Unit unit) {
    Map<String, List<CType>> shapes = new HashMap<>();
    for (CDecl each : unit.prototypes()) {
      if (each instanceof CDecl.Signature signature) {
        List<CType> types = new ArrayList<>(List.of(signature.result().type()));
        signature.parameters().stream().skip(1).forEach(it -> types.add(it.type()));
        shapes.put(signature.result().name(), types);
      }
    }
    return shapes;
  }

  private void noteRuntime() {
    List<String> releasers =
        definitions.values().stream()
            .flatMap(definition -> definition.members().stream())
            .filter(member -> member.name().equals(RELEASE))
            .flatMap(member -> member.stored().stream())
            .filter(definitions::containsKey)
            .toList();
    for (Definition definition : definitions.values()) {
      if (calledMembers(definition).contains(RELEASE)) {
        addPointerTargets(definition.name(), releasers);
      }
    }
    addPointerTargets(PRINT_FLASH, WRITERS);
  }

  /**
   * Where the calls through pointers lead, of some functions and of all that may have been inlined
   * into them. Nothing if there is no such call.
   */
  Optional<Set<String>> pointerTargetsWithin(Set<String> functions) {
    List<Set<String>> sites =
        reachedFrom(functions).keySet().stream()
            .flatMap(name -> Optional.ofNullable(throughPointers.get(name)).stream())
            .toList();
    Set<String> targets = new TreeSet<>();
    sites.forEach(targets::addAll);
    return sites.isEmpty() ? Optional.empty() : Optional.of(targets);
  }

  /** The shortest way from a function to foreign code. A C macro would leave no trace of one. */
  Optional<ForeignPath> foreignPathFrom(String function) {
    Map<String, String> callers = reachedFrom(Set.of(function));
    for (String reached : callers.keySet()) {
      String reason = foreign.get(reached);
      if (reason != null) {
        List<String> path = new ArrayList<>(List.of(reached));
        while (!path.getFirst().equals(function)) {
          path.addFirst(callers.getOrDefault(path.getFirst(), function));
        }
        return Optional.of(new ForeignPath(path, reason));
      }
    }
    return Optional.empty();
  }

  /** Each function that some others lead to, nearest first, with a caller of it. */
  private Map<String, String> reachedFrom(Set<String> starts) {
    Map<String, String> callers = new LinkedHashMap<>();
    starts.forEach(start -> callers.put(start, start));
    Deque<String> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      String caller = pending.remove();
      List<String> next = new ArrayList<>(direct.getOrDefault(caller, Set.of()));
      // A caller knows better than its dispatcher which closures it can mean.
      next.removeAll(dispatchers);
      next.addAll(throughPointers.getOrDefault(caller, Set.of()));
      for (String callee : next) {
        if (callers.putIfAbsent(callee, caller) == null) {
          pending.add(callee);
        }
      }
    }
    return callers;
  }
}
