package ail.audit;

import static java.util.Objects.requireNonNull;

import ail.c.render.Origin;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.outline.Definition;
import ail.outline.Use;
import ail.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Lists the traps and the allocations. Both are found by following names through the C itself, so a
 * check that was proved away is not among them, and one inside a generated helper is.
 */
final class Hazards {
  /** Says which kind of hazard a use of a name is, if the name is where the search ends. */
  private interface Kinds {
    Optional<String> of(Use use);
  }

  /** A use of a name, in a definition of the C. */
  private record Site(String definition, Use use) {}

  private static final String PANIC = "panic";

  private final Subject subject;
  private final Kinds kinds;
  private final Map<String, FnKey> functions = new HashMap<>();

  /** The kinds that each definition leads to outside the user's code, with an example of each. */
  private final Map<String, Map<String, Site>> reached = new HashMap<>();

  private Hazards(Subject subject, Kinds kinds) {
    this.subject = subject;
    this.kinds = kinds;
    subject.listing.functions().forEach((key, name) -> functions.put(name, key));
    spread();
  }

  /** The kind of a trap is the cause that it prints. */
  static List<Report.Entry> traps(Subject subject) {
    Kinds causes =
        use ->
            switch (use.name()) {
              case "ail_fail" -> Optional.of(use.literal().orElse(PANIC));
              case "ail_fail_text" -> Optional.of(PANIC);
              default -> Optional.empty();
            };
    return new Hazards(subject, causes).entries();
  }

  static List<Report.Entry> allocations(Subject subject) {
    Kinds requests =
        use ->
            switch (use.isCall() ? use.name() : "") {
              case "ail_allocate", "ail_try_take", "malloc", "calloc" -> Optional.of("new block");
              case "ail_try_grow", "realloc" -> Optional.of("larger block");
              case "ail_reuse" -> Optional.of("reused or new block");
              default -> Optional.empty();
            };
    return new Hazards(subject, requests).entries();
  }

  private void spread() {
    Map<String, List<Site>> sitesOf = new HashMap<>();
    Deque<String> pending = new ArrayDeque<>();
    for (Definition each : subject.outline.definitions().values()) {
      String name = each.name();
      if (functions.containsKey(name) && !isLibraryFunction(name)) {
        continue;
      }
      for (Use use : each.uses()) {
        Site site = new Site(name, use);
        Optional<String> kind = kinds.of(use);
        if (kind.isEmpty()) {
          sitesOf.computeIfAbsent(use.name(), unused -> new ArrayList<>()).add(site);
        } else if (reachedBy(name).putIfAbsent(kind.get(), site) == null) {
          pending.add(name);
        }
      }
    }
    while (!pending.isEmpty()) {
      String callee = pending.remove();
      for (Site site : sitesOf.getOrDefault(callee, List.of())) {
        if (inherit(site, callee)) {
          pending.add(site.definition());
        }
      }
    }
  }

  /** Gives a definition the hazards of one that it uses, and says whether any was new. */
  private boolean inherit(Site site, String callee) {
    boolean grew = false;
    for (Map.Entry<String, Site> hazard : reachedBy(callee).entrySet()) {
      Site example = isWorthShowing(hazard.getValue()) ? hazard.getValue() : site;
      grew |= reachedBy(site.definition()).putIfAbsent(hazard.getKey(), example) == null;
    }
    return grew;
  }

  /** The runtime has no source, and every panic ends in the same function. */
  private boolean isWorthShowing(Site site) {
    FnKey function = functions.get(site.definition());
    return function != null && !function.def().result().isNever();
  }

  private Map<String, Site> reachedBy(String name) {
    return reached.computeIfAbsent(name, unused -> new TreeMap<>());
  }

  private boolean isLibraryFunction(String name) {
    FnKey key = functions.get(name);
    return key != null && key.def().isLibrary();
  }

  private List<Report.Entry> entries() {
    List<Report.Entry> entries = new ArrayList<>();
    for (Function function : subject.functions()) {
      for (Use use : usesIn(function.key())) {
        // The library's own are listed where they are, and again only at the user's call.
        if (function.key().def().isLibrary() && isLibraryFunction(use.name())) {
          continue;
        }
        Set<String> found =
            kinds.of(use).map(Set::of).orElseGet(() -> reachedBy(use.name()).keySet());
        found.forEach(kind -> entries.add(entry(kind, use, function)));
      }
    }
    return entries;
  }

  /** An export is wrapped in a function of its C name, which checks what C passes. */
  private List<Use> usesIn(FnKey key) {
    List<Use> uses = new ArrayList<>(subject.definitionOf(key).uses());
    if (!key.isClosure() && key.def().isExported() && !functions.containsKey(key.def().cName())) {
      Optional.ofNullable(subject.outline.definitions().get(key.def().cName()))
          .ifPresent(wrapper -> uses.addAll(wrapper.uses()));
    }
    return uses;
  }

  private Report.Entry entry(String kind, Use use, Function function) {
    FnKey callee = functions.get(use.name());
    return subject.entry(
        kind,
        callee == null ? use.name() : Subject.nameOf(callee),
        null,
        function.key(),
        sourceOf(use, function),
        List.of(use.line()),
        Optional.ofNullable(reachedBy(use.name()).get(kind))
            .filter(this::isWorthShowing)
            .map(this::linkTo)
            .stream()
            .toList());
  }

  private Report.Related linkTo(Site site) {
    Function function = subject.program.function(requireNonNull(functions.get(site.definition())));
    return new Report.Related(
        "in " + function.key().def(),
        subject.sources.lineOf(sourceOf(site.use(), function)),
        List.of(site.use().line()));
  }

  /** The line that a trap would name, or else that of the statement. */
  private Span sourceOf(Use use, Function function) {
    List<Origin> origins = subject.listing.origins().get(use.line() - 1);
    Span statement = origins.isEmpty() ? function.span() : origins.getLast().span();
    int lastLine = statement.file().lineOf(statement.file().text().length());
    if (use.site().isEmpty() || use.site().getAsInt() > lastLine) {
      return statement;
    }
    int start = statement.file().lineStart(use.site().getAsInt());
    return new Span(statement.file(), start, start);
  }
}
