package ail.ide;

import ail.resolve.SourceModule;
import ail.source.Span;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the uses of one symbol. A file may be in several programs, each with its own copy. */
final class References {
  private record Site(Path file, int offset) {
    static Site of(Span span) {
      return new Site(RealPaths.of(span.file()), span.start());
    }
  }

  private final Symbol wanted;
  private final Site site;
  private final boolean withDeclaration;
  private final Map<Site, Span> found = new LinkedHashMap<>();

  References(Symbol wanted, boolean withDeclaration) {
    this.wanted = wanted;
    this.site = Site.of(wanted.place());
    this.withDeclaration = withDeclaration;
  }

  void search(Model model) {
    if (wanted.kind() != Symbol.Kind.VARIABLE && model.module(site.file()).isPresent()) {
      model.program().modules().stream()
          .filter(module -> !module.isLibrary())
          .forEach(module -> search(module, model));
    }
  }

  /** A trait's method is also used wherever an impl's version of it is. */
  void search(SourceModule module, Model model) {
    for (Occurrence each : model.occurrencesIn(module)) {
      boolean isUse =
          isWanted(each.symbol())
              ? withDeclaration || !each.isDeclaration()
              : each.implemented().filter(this::isWanted).isPresent();
      if (isUse && !each.span().text().equals("Self")) {
        found.putIfAbsent(Site.of(each.span()), each.span());
      }
    }
  }

  private boolean isWanted(Symbol symbol) {
    return symbol.kind() == wanted.kind()
        && symbol.place().start() == site.offset()
        && Site.of(symbol.place()).equals(site);
  }

  List<Span> found() {
    return List.copyOf(found.values());
  }
}
