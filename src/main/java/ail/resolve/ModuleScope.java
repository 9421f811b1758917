package ail.resolve;

import ail.source.SourceFile;
import ail.syntax.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The items of a module, or of a block in it, indexed by name. Two scopes are the same only if they
 * are the same object.
 */
final class ModuleScope {
  private final String name;
  private final SourceFile file;
  private final List<Item> items;
  private final boolean isLibrary;
  private final List<ModuleScope> outwards = new ArrayList<>(List.of(this));
  private final List<Item> declarations = new ArrayList<>();
  private final Map<String, Item> declared = new LinkedHashMap<>();
  private final List<Item.Use> uses = new ArrayList<>();
  private final List<Item.Use> globs = new ArrayList<>();
  private final Map<String, List<Item.Use>> usesByAlias = new LinkedHashMap<>();

  ModuleScope(String name, SourceFile file, List<Item> items, boolean isLibrary) {
    this.name = name;
    this.file = file;
    this.items = items;
    this.isLibrary = isLibrary;
    items.forEach(this::index);
  }

  /** The scope of a block that stands in this one. */
  ModuleScope block(List<Item> blockItems) {
    ModuleScope block = new ModuleScope(name, file, blockItems, isLibrary);
    block.outwards.addAll(outwards);
    return block;
  }

  /** This scope and those around it, ending with the module's. */
  List<ModuleScope> outwards() {
    return outwards;
  }

  private void index(Item item) {
    if (item instanceof Item.Use use) {
      uses.add(use);
      if (use.isGlob()) {
        globs.add(use);
      } else {
        usesByAlias.computeIfAbsent(use.alias().text(), alias -> new ArrayList<>()).add(use);
      }
    } else if (item instanceof Item.Extern block) {
      block.members().forEach(this::index);
    } else if (Items.nameOf(item).isPresent()) {
      declarations.add(item);
      declared.putIfAbsent(Items.nameOf(item).get().text(), item);
    }
  }

  String name() {
    return name;
  }

  SourceFile file() {
    return file;
  }

  List<Item> items() {
    return items;
  }

  boolean isLibrary() {
    return isLibrary;
  }

  /** The items that have a name, foreign ones and duplicates included. */
  List<Item> declarations() {
    return declarations;
  }

  /** The first item that is declared with a name. */
  Optional<Item> declared(String itemName) {
    return Optional.ofNullable(declared.get(itemName));
  }

  List<Item.Use> uses() {
    return uses;
  }

  /** The imports under a name. A module and an item may share one. */
  List<Item.Use> uses(String alias) {
    return usesByAlias.getOrDefault(alias, List.of());
  }

  /** The {@code *} imports. */
  List<Item.Use> globs(boolean includePrivate) {
    return includePrivate || globs.isEmpty()
        ? globs
        : globs.stream().filter(ModuleScope::isPublic).toList();
  }

  /** Every name that is declared, or imported by name. */
  Set<String> names() {
    Set<String> names = new LinkedHashSet<>(declared.keySet());
    names.addAll(usesByAlias.keySet());
    return names;
  }

  List<String> publicNames() {
    return names().stream().filter(this::isPublicName).toList();
  }

  private boolean isPublicName(String itemName) {
    return declared(itemName).filter(ModuleScope::isPublic).isPresent()
        || uses(itemName).stream().anyMatch(ModuleScope::isPublic);
  }

  private static boolean isPublic(Item item) {
    return item.header().isPublic();
  }

  boolean showsPrivateItemsTo(ModuleScope other) {
    return other.outwards.contains(this) || (isLibrary && other.isLibrary);
  }
}
