package ail.resolve;

import ail.source.Diagnostics;
import ail.syntax.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Visits the scopes of one module, which are its top level and each block that declares items. */
final class ScopeWalker {
  private final Imports imports;
  private final Variants variants;
  private final Meanings meanings;
  private final Diagnostics diagnostics;
  private final List<Item> visited = new ArrayList<>();

  ScopeWalker(Imports imports, Variants variants, Meanings meanings, Diagnostics diagnostics) {
    this.imports = imports;
    this.variants = variants;
    this.meanings = meanings;
    this.diagnostics = diagnostics;
  }

  /** The items of every scope so far, the top level's first. */
  List<Item> items() {
    return List.copyOf(visited);
  }

  PathResolver pathsIn(ModuleScope scope) {
    return new PathResolver(scope, imports, variants, diagnostics);
  }

  /**
   * Resolves the items of a scope.
   *
   * @param around for a block, the locals that its items cannot reach
   */
  void walk(ModuleScope scope, Optional<Locals> around) {
    imports.check(scope);
    List<Item> derived = List.copyOf(Derive.implsOf(scope, imports));
    visited.addAll(scope.items());
    visited.addAll(derived);
    ItemWalker walker = new ItemWalker(this, pathsIn(scope), around, meanings, diagnostics);
    scope.items().forEach(walker::item);
    derived.forEach(walker::item);
  }
}
