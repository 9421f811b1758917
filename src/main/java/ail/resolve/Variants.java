package ail.resolve;

import ail.syntax.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the types that a bare variant name may belong to. */
final class Variants {
  /** Types by the names of their variants, with the imports that bring each type in. */
  private static final class Index {
    private final Map<String, List<Item.TypeDef>> owners = new LinkedHashMap<>();
    private final IdentityHashMap<Item.TypeDef, List<Item.Use>> importers = new IdentityHashMap<>();

    void add(Item.TypeDef type, List<Item.Use> through) {
      if (!importers.containsKey(type)) {
        for (String name :
            type.variants().stream().map(each -> each.name().text()).distinct().toList()) {
          owners.computeIfAbsent(name, unused -> new ArrayList<>()).add(type);
        }
      }
      importers.computeIfAbsent(type, unused -> new ArrayList<>()).addAll(through);
    }

    List<Item.TypeDef> owners(String name) {
      return List.copyOf(owners.getOrDefault(name, List.of()));
    }

    List<Item.Use> importersOf(Item.TypeDef type) {
      return importers.getOrDefault(type, List.of());
    }
  }

  private final Imports imports;
  private final Map<ModuleScope, Index> inScope = new HashMap<>();
  private final Map<ModuleScope, Index> exported = new HashMap<>();

  Variants(Imports imports) {
    this.imports = imports;
  }

  /**
   * The types with such a variant in the innermost scope that has any, or else the prelude's. The
   * imports that bring them in count as used.
   */
  List<Item.TypeDef> candidates(ModuleScope innermost, String name) {
    for (ModuleScope scope : innermost.outwards()) {
      Index index = inScope.computeIfAbsent(scope, this::indexOwn);
      List<Item.TypeDef> owners = index.owners(name);
      if (!owners.isEmpty()) {
        owners.forEach(type -> imports.unused().markUsed(index.importersOf(type)));
        return owners;
      }
    }
    return exportedBy(imports.loader().prelude(), name);
  }

  /** The variants that need no qualifier in a scope. */
  List<String> names(ModuleScope innermost) {
    List<String> names = new ArrayList<>();
    for (ModuleScope scope : innermost.outwards()) {
      names.addAll(inScope.computeIfAbsent(scope, this::indexOwn).owners.keySet());
    }
    names.addAll(
        exported.computeIfAbsent(imports.loader().prelude(), this::indexExported).owners.keySet());
    return names;
  }

  /** The public types of a module with such a variant. */
  List<Item.TypeDef> exportedBy(ModuleScope module, String name) {
    return exported.computeIfAbsent(module, this::indexExported).owners(name);
  }

  private Index indexOwn(ModuleScope scope) {
    Index index = new Index();
    for (String name : imports.names(scope)) {
      Entry entry = imports.own(scope, name);
      imports.enumOf(entry).ifPresent(type -> index.add(type, entry.through()));
      entry.module().ifPresent(module -> addExported(module, entry.through(), index));
    }
    return index;
  }

  private Index indexExported(ModuleScope module) {
    Index index = new Index();
    addExported(module, List.of(), index);
    return index;
  }

  private void addExported(ModuleScope module, List<Item.Use> through, Index index) {
    for (String name : imports.exportedNames(module)) {
      imports.enumOf(imports.exported(module, name)).ifPresent(type -> index.add(type, through));
    }
  }
}
