package ail.effects;

import ail.effects.CallGraph.Edge;
import ail.effects.CallGraph.Link;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mono.Program;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Platform;
import ail.types.FnDef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Holds {@code pure} functions, handlers and whole programs to what they may reach. */
public final class EffectRules {
  private static final Predicate<Edge> CERTAIN = edge -> edge.link() != Link.MAY_CALL;

  private final Program program;
  private final CallGraph graph;
  private final Offences offences;
  private final Diagnostics diagnostics;

  private EffectRules(Program program, Diagnostics diagnostics) {
    this.program = program;
    this.graph = new CallGraph(program);
    this.offences = new Offences(graph);
    this.diagnostics = diagnostics;
  }

  /**
   * As much of a program as {@link #check} has to see, with cleanup run on that part alone. Most
   * programs promise nothing, or only that a few functions are pure.
   */
  public static Program relevantPart(
      Program program,
      Restrictions restrictions,
      Platform platform,
      UnaryOperator<Function> cleanup) {
    if (concernsWholeProgram(program, restrictions, platform)) {
      return program.map(cleanup);
    }
    // Purity follows no call of a function value, so it needs to know of no closures.
    Edges edges = new Edges(program, new Callees(program.withFunctions(Map.of())));
    Map<FnKey, Function> reached = new HashMap<>();
    Deque<FnKey> pending = new ArrayDeque<>(program.marked(EffectRules::promisesPurity));
    while (!pending.isEmpty()) {
      Function next = program.functions().get(pending.pop());
      if (next != null && !reached.containsKey(next.key())) {
        Function cleaned = cleanup.apply(next);
        reached.put(next.key(), cleaned);
        edges.from(cleaned).forEach(edge -> pending.push(edge.to()));
      }
    }
    // The order of the functions decides which of two equally short chains is shown.
    Map<FnKey, Function> inOrder = new LinkedHashMap<>(program.functions());
    inOrder.keySet().retainAll(reached.keySet());
    inOrder.putAll(reached);
    return program.withFunctions(inOrder);
  }

  private static boolean concernsWholeProgram(
      Program program, Restrictions restrictions, Platform platform) {
    return !lackingFeatures(platform).isEmpty()
        || !restrictions.equals(Restrictions.NONE)
        || !program.interrupts().isEmpty();
  }

  private static boolean promisesPurity(FnDef def) {
    return def.isPure() && !def.isLibrary();
  }

  private static List<Platform.Feature> lackingFeatures(Platform platform) {
    return Arrays.stream(Platform.Feature.values())
        .filter(it -> !platform.features().contains(it))
        .toList();
  }

  public static void check(
      Program program, Restrictions restrictions, Platform platform, Diagnostics diagnostics) {
    List<FnKey> pure = program.marked(EffectRules::promisesPurity);
    if (pure.isEmpty() && !concernsWholeProgram(program, restrictions, platform)) {
      return;
    }
    EffectRules rules = new EffectRules(program, diagnostics);
    rules.checkPurity(pure);
    rules.checkHandlers();
    lackingFeatures(platform).forEach(feature -> rules.checkWithout(feature, platform));
    if (restrictions.noHeap()) {
      rules.refuse(
          rules.graph.search(Offences::allocation, CERTAIN),
          Code.ALLOCATES,
          "reaches the heap, which `--alloc=none` forbids");
    }
    if (restrictions.noRecursion()) {
      rules.checkRecursion();
    }
  }

  private void checkPurity(List<FnKey> pure) {
    // What a failed assertion prints is part of the trap.
    Predicate<Edge> counts = CERTAIN.and(edge -> !edge.to().def().has("traps"));
    CallGraph.Search named = graph.search(Offences::impurity, counts);
    // A constant may hold a function that is not pure. The evaluator refuses to run its effects.
    CallGraph.Search called =
        graph.search(Offences::impurity, counts.and(edge -> edge.link() != Link.MAKES));
    for (FnKey key : pure) {
      CallGraph.Search impure = key.def().isConstant() ? called : named;
      String promise = key.def().isConstant() ? "is a constant" : "is `pure`";
      reportReached(impure, key, Code.IMPURE, promise);
    }
  }

  /** A handler may start in the middle of any use of the heap, and may trap there. */
  private void checkHandlers() {
    if (program.interrupts().isEmpty()) {
      return;
    }
    CallGraph.Search search = graph.search(offences::heapUse, edge -> true);
    for (FnKey key : program.marked(def -> def.isInterrupt() || def.isPanicHandler())) {
      reportReached(search, key, Code.BAD_HANDLER, "can run in an interrupt");
    }
  }

  private void reportReached(CallGraph.Search search, FnKey start, Code code, String promise) {
    Optional<CallGraph.Chain> chain = search.from(start);
    if (chain.isPresent()) {
      report(
          code, start, promise + ", but it reaches " + chain.get().offence().what(), chain.get());
    }
  }

  private void checkWithout(Platform.Feature feature, Platform platform) {
    String complaint =
        "needs %s (`%s`), which the target `%s` lacks"
            .formatted(feature.description(), feature.id(), platform.name());
    refuse(
        graph.search(function -> offences.need(feature, function), CERTAIN),
        Code.MISSING_FEATURE,
        complaint);
  }

  private void checkRecursion() {
    String complaint = "recursion, which `--deny recursion` forbids";
    int errorsBefore = diagnostics.errorCount();
    for (List<Edge> cycle : Recursion.cycles(graph)) {
      List<Edge> turned = new ArrayList<>(cycle);
      Optional<Edge> own =
          cycle.stream().filter(edge -> !edge.from().def().isLibrary()).findFirst();
      if (own.isPresent()) {
        Collections.rotate(turned, -cycle.indexOf(own.get()));
        FnKey start = own.get().from();
        String message = name(start) + " leads back to itself: " + complaint;
        diagnostics.report(
            along(turned, Diagnostic.error(Code.RECURSION, start.def().span(), message)));
      } else {
        CallGraph.Offence offence = new CallGraph.Offence("recursion", cycle.getFirst().span());
        FnKey start = cycle.getFirst().from();
        refuse(
            graph.search(
                it -> Optional.of(offence).filter(unused -> it.key().equals(start)), edge -> true),
            Code.RECURSION,
            "reaches " + name(start) + " and its " + complaint);
      }
    }
    if (diagnostics.errorCount() == errorsBefore) {
      refuse(
          graph.search(function -> Recursion.deepDrop(graph, function), edge -> true),
          Code.RECURSION,
          "reaches " + complaint);
    }
  }

  /** Reports each entry of the program from which a search finds something. */
  private void refuse(CallGraph.Search search, Code code, String complaint) {
    List<FnKey> roots = program.roots();
    for (FnKey root : roots) {
      FnKey blamed = root.def().isLibrary() ? roots.getFirst() : root;
      if (!root.def().isConstant()) {
        search.from(root).ifPresent(chain -> report(code, blamed, complaint, chain));
      }
    }
  }

  private void report(Code code, FnKey start, String complaint, CallGraph.Chain chain) {
    Diagnostic error =
        along(
            chain.calls(),
            Diagnostic.error(code, start.def().span(), "`" + start.def() + "` " + complaint));
    boolean isOwn = !chain.last().def().isLibrary();
    diagnostics.report(
        isOwn ? error.also(chain.offence().span(), "this is " + chain.offence().what()) : error);
  }

  /** Labels each step in the user's code; the library's own steps are only named. */
  private static Diagnostic along(List<Edge> calls, Diagnostic start) {
    Diagnostic error = start;
    List<String> names = new ArrayList<>();
    for (Edge call : calls) {
      if (!call.from().def().isLibrary()) {
        error =
            error.also(
                call.span(),
                name(call.from()) + " " + call.link().verb + " " + name(call.to()) + " here");
      }
      if (names.isEmpty()) {
        names.add(name(call.from()));
      }
      if (!call.from().def().isLibrary() || !call.to().def().isLibrary()) {
        names.add(name(call.to()));
      }
    }
    return names.isEmpty() ? error : error.hint("the chain is " + String.join(" -> ", names));
  }

  private static String name(FnKey key) {
    return key.isClosure() ? "a function value" : "`" + key.def() + "`";
  }
}
