package ail.resolve;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.TypeExpr;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Says what the names of items and modules stand for in each scope. Each {@code use} is followed
 * when it is first needed, so neither the order of items nor cycles among modules matter.
 */
final class Imports {
  private final ModuleLoader loader;
  private final NameWatcher watcher;
  private final Diagnostics diagnostics;
  private final UnusedImports unused = new UnusedImports();
  private final IdentityHashMap<Item.Use, Entry> followed = new IdentityHashMap<>();
  private final Set<Item.Use> underway = Collections.newSetFromMap(new IdentityHashMap<>());

  Imports(ModuleLoader loader, NameWatcher watcher, Diagnostics diagnostics) {
    this.watcher = watcher;
    this.loader = loader;
    this.diagnostics = diagnostics;
  }

  ModuleLoader loader() {
    return loader;
  }

  NameWatcher watcher() {
    return watcher;
  }

  /** Tells the watcher what a name in a {@code use}, or before {@code ::}, was found to be. */
  void passed(Name name, Entry entry) {
    if (!watcher.equals(NameWatcher.NONE)) {
      entry.referent().ifPresent(referent -> watcher.passed(name, referent));
    }
  }

  /** If the watcher asks about a name of a path, offers the modules that could stand there. */
  void offerModules(List<Name> path) {
    for (int index = 0; index < path.size(); index++) {
      if (watcher.asksAbout(path.get(index))) {
        loader
            .namesUnder(path.subList(0, index))
            .forEach(name -> watcher.offer(name, new Referent.Unread()));
      }
    }
  }

  UnusedImports unused() {
    return unused;
  }

  /** What a scope itself declares or imports under a name. */
  Entry own(ModuleScope scope, String name) {
    return find(scope, name, true, new HashSet<>());
  }

  /** The innermost meaning of a name that is of the wanted kind. The prelude is not searched. */
  Entry inScope(ModuleScope innermost, String name, Predicate<Entry> isWanted) {
    for (ModuleScope scope : innermost.outwards()) {
      Entry named = named(scope, name, true);
      if (named.isBroken() || isWanted.test(named)) {
        return named;
      }
      Entry globbed = globbed(scope, name, true, new HashSet<>());
      if (globbed.isBroken() || isWanted.test(globbed)) {
        return globbed;
      }
    }
    return Entry.NOTHING;
  }

  /** Notes that a name was written for what an entry holds, and reports it if that is unclear. */
  Entry use(Entry entry, Name name) {
    unused.markUsed(entry.through());
    if (!entry.isAmbiguous()) {
      return entry;
    }
    String message = "more than one `*` import brings in `" + name.text() + "`";
    Diagnostic error = Diagnostic.error(Code.AMBIGUOUS_NAME, name.span(), message);
    for (Item.Use use : entry.through()) {
      error = error.also(use.span(), "imported here");
    }
    diagnostics.report(error.hint("import the one you mean by name"));
    return Entry.BROKEN;
  }

  /** What a module offers to the others under a name. */
  Entry exported(ModuleScope module, String name) {
    return find(module, name, false, new HashSet<>());
  }

  Entry inPrelude(String name) {
    return exported(loader.prelude(), name);
  }

  /** What {@code module::name} is to a viewer. */
  Entry visible(ModuleScope module, String name, ModuleScope viewer) {
    return find(module, name, module.showsPrivateItemsTo(viewer), new HashSet<>());
  }

  private Entry find(
      ModuleScope scope, String name, boolean includePrivate, Set<ModuleScope> searched) {
    Entry named = named(scope, name, includePrivate);
    return named.isNothing() ? globbed(scope, name, includePrivate, searched) : named;
  }

  private Entry named(ModuleScope scope, String name, boolean includePrivate) {
    Entry entry = Entry.NOTHING;
    Optional<Item> declared = scope.declared(name);
    if (declared.isPresent() && (includePrivate || declared.get().header().isPublic())) {
      entry = Entry.of(declared.get(), scope);
    }
    for (Item.Use use : scope.uses(name)) {
      if (includePrivate || use.header().isPublic()) {
        entry = entry.or(follow(use, scope).importedBy(use));
      }
    }
    return entry;
  }

  private Entry globbed(
      ModuleScope scope, String name, boolean includePrivate, Set<ModuleScope> searched) {
    Entry entry = Entry.NOTHING;
    for (Item.Use glob : scope.globs(includePrivate)) {
      Entry source = follow(glob, scope);
      Entry found = source.isBroken() ? source : variantIn(source, name);
      if (source.module().isPresent() && searched.add(source.module().get())) {
        found = find(source.module().get(), name, false, searched);
      }
      entry = entry.alongside(found.importedBy(glob));
    }
    return entry;
  }

  private Entry variantIn(Entry owner, String name) {
    return enumOf(owner)
        .filter(type -> type.variants().stream().anyMatch(it -> it.name().text().equals(name)))
        .map(Entry::variantOf)
        .orElse(Entry.NOTHING);
  }

  /** The {@code enum} or {@code data} that an entry is, or that it names through aliases. */
  Optional<Item.TypeDef> enumOf(Entry entry) {
    Set<Item> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    Optional<Entry.Declaration> current = entry.declaration();
    while (current.isPresent() && visited.add(current.get().item())) {
      Item item = current.get().item();
      if (item instanceof Item.TypeDef type && Items.hasVariants(type)) {
        return Optional.of(type);
      }
      if (!(item instanceof Item.Alias alias && alias.type() instanceof TypeExpr.Named named)) {
        break;
      }
      current = declarationAt(named.path().names(), current.get().owner());
    }
    return Optional.empty();
  }

  /** The names of a scope, with those that its {@code *} imports take from modules. */
  Set<String> names(ModuleScope scope) {
    Set<String> names = new LinkedHashSet<>(scope.names());
    addGlobbedNames(scope, true, names, new HashSet<>());
    return names;
  }

  List<String> exportedNames(ModuleScope module) {
    Set<String> names = new LinkedHashSet<>(module.publicNames());
    addGlobbedNames(module, false, names, new HashSet<>());
    return List.copyOf(names);
  }

  private void addGlobbedNames(
      ModuleScope scope, boolean includePrivate, Set<String> names, Set<ModuleScope> searched) {
    for (Item.Use glob : scope.globs(includePrivate)) {
      Optional<ModuleScope> source = follow(glob, scope).module();
      if (source.isPresent() && searched.add(source.get())) {
        names.addAll(source.get().publicNames());
        addGlobbedNames(source.get(), false, names, searched);
      }
    }
  }

  /** The item that a path names in a scope, if it plainly names one. Reports nothing. */
  Optional<Entry.Declaration> declarationAt(List<Name> path, ModuleScope viewer) {
    String first = path.getFirst().text();
    Entry entry = inScope(viewer, first, Entry::canQualify).or(inPrelude(first));
    int length = 1;
    if (first.equals(ModuleLoader.LIBRARY) && path.size() > 1) {
      length = 2;
      entry = loader.load(path.subList(0, length)).map(Entry::of).orElse(Entry.NOTHING);
    }
    for (Name name : path.subList(length, path.size())) {
      if (entry.module().isEmpty()) {
        return Optional.empty();
      }
      entry = visible(entry.module().get(), name.text(), viewer);
    }
    return entry.declaration();
  }

  /** What a {@code use} brings in; for a {@code *} import, what it takes its names from. */
  private Entry follow(Item.Use use, ModuleScope scope) {
    Entry entry = followed.get(use);
    if (entry != null) {
      return entry;
    }
    if (!underway.add(use)) {
      return Entry.NOTHING;
    }
    entry = new ImportPath(use, scope, this, diagnostics).target();
    underway.remove(use);
    followed.put(use, entry);
    return entry;
  }

  /** What {@code module::name} is to a viewer. If it is nothing, that is reported. */
  Entry member(ModuleScope module, Name name, ModuleScope viewer) {
    if (watcher.asksAbout(name)) {
      for (String each : names(module)) {
        visible(module, each, viewer).referent().ifPresent(it -> watcher.offer(each, it));
      }
    }
    Entry entry = visible(module, name.text(), viewer);
    if (!entry.isNothing()) {
      return use(entry, name);
    }
    Entry hidden = own(module, name.text());
    if (hidden.isNothing()) {
      diagnostics.report(missing(module, name, viewer));
      return Entry.BROKEN;
    }
    diagnostics.report(isPrivate(module, name, hidden));
    // Going on with the private item keeps its uses from drawing more errors.
    return hidden;
  }

  private Diagnostic missing(ModuleScope module, Name name, ModuleScope viewer) {
    if (!module.uses(name.text()).isEmpty()) {
      String message = "the imports of `" + name.text() + "` go round in a circle";
      return Diagnostic.error(Code.UNKNOWN_NAME, name.span(), message)
          .hint("no module on the way declares it");
    }
    String message = "cannot find `" + name.text() + "` in the module `" + module.name() + "`";
    Diagnostic error = Diagnostic.error(Code.UNKNOWN_NAME, name.span(), message);
    List<String> offered =
        module.showsPrivateItemsTo(viewer) ? List.copyOf(module.names()) : exportedNames(module);
    return Suggestions.hint(name.text(), offered).map(error::hint).orElse(error);
  }

  private static Diagnostic isPrivate(ModuleScope module, Name name, Entry hidden) {
    String message = "`" + name.text() + "` is private to the module `" + module.name() + "`";
    Diagnostic error = Diagnostic.error(Code.PRIVATE, name.span(), message);
    Optional<Name> declared = module.declared(name.text()).flatMap(Items::nameOf);
    if (declared.isPresent()) {
      return error.also(declared.get().span(), "declared here without `pub`");
    }
    Span imported = hidden.through().getFirst().alias().span();
    return error.also(imported, "imported here without `pub`");
  }

  /** Follows every import of a scope, and reports the names that it has twice. */
  void check(ModuleScope scope) {
    UniqueNames items = new UniqueNames("the name", diagnostics);
    UniqueNames modules = new UniqueNames("the module name", diagnostics);
    for (Item item : scope.declarations()) {
      items.add(Items.nameOf(item).orElseThrow());
    }
    for (Item.Use use : scope.uses()) {
      Entry entry = follow(use, scope);
      if (!scope.isLibrary() && !use.header().isPublic()) {
        unused.watch(use, entry);
      }
      if (!use.isGlob()) {
        // Importing one thing twice is harmless.
        entry.item().ifPresent(item -> items.add(use.alias(), item));
        entry.module().ifPresent(imported -> modules.add(use.alias(), imported));
      }
    }
  }
}
