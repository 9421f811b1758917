package ail.resolve;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.syntax.Item;
import ail.syntax.Name;
import java.util.List;
import java.util.Optional;

/** Walks the path of one {@code use}, which starts at a file or else at a name in scope. */
final class ImportPath {
  private final Item.Use use;
  private final ModuleScope viewer;
  private final Imports imports;
  private final Diagnostics diagnostics;

  ImportPath(Item.Use use, ModuleScope viewer, Imports imports, Diagnostics diagnostics) {
    this.use = use;
    this.viewer = viewer;
    this.imports = imports;
    this.diagnostics = diagnostics;
  }

  /** What the path leads to. If that is nothing that can be imported, it is reported. */
  Entry target() {
    List<Name> path = use.path();
    imports.offerModules(path);
    Optional<ModuleLoader.Prefix> file = imports.loader().longestPrefix(path);
    Entry entry = file.map(prefix -> Entry.of(prefix.module())).orElseGet(this::firstInScope);
    int index = file.map(ModuleLoader.Prefix::length).orElse(1);
    imports.passed(path.get(index - 1), entry);
    for (; index < path.size() && !entry.isBroken(); index++) {
      entry = step(entry, path.get(index - 1), path.get(index));
      imports.passed(path.get(index), entry);
    }
    if (!use.isGlob()) {
      imports.passed(use.alias(), entry);
    }
    return entry.isBroken() ? entry : checked(entry);
  }

  private Entry firstInScope() {
    Name first = use.path().getFirst();
    Entry entry = Entry.NOTHING;
    if (use.isGlob() || use.path().size() > 1) {
      entry = imports.inScope(viewer, first.text(), Entry::canQualify);
      entry = entry.isNothing() ? imports.inPrelude(first.text()) : entry;
    }
    return entry.canQualify()
        ? imports.use(entry, first)
        : failure(imports.loader().notFound(use.path()));
  }

  private Entry step(Entry owner, Name ownerName, Name name) {
    if (owner.module().isPresent()) {
      return imports.member(owner.module().get(), name, viewer);
    }
    Optional<Item.TypeDef> type = imports.enumOf(owner);
    if (type.isEmpty()) {
      return failure(nothingToImport(ownerName));
    }
    List<String> variants = type.get().variants().stream().map(it -> it.name().text()).toList();
    if (imports.watcher().asksAbout(name)) {
      Target variant = new Target.Variant(List.of(type.get()));
      variants.forEach(each -> imports.watcher().offer(each, variant));
    }
    if (variants.contains(name.text())) {
      return Entry.variantOf(type.get());
    }
    String message = "`" + ownerName.text() + "` has no variant `" + name.text() + "`";
    Diagnostic error = Diagnostic.error(Code.UNKNOWN_NAME, name.span(), message);
    return failure(Suggestions.hint(name.text(), variants).map(error::hint).orElse(error));
  }

  private Entry checked(Entry entry) {
    Name last = use.path().getLast();
    if (use.isGlob()) {
      boolean hasNames = entry.module().isPresent() || imports.enumOf(entry).isPresent();
      return hasNames ? entry : failure(nothingToImport(last));
    }
    if (!entry.variantOwners().isEmpty() && !use.alias().text().equals(last.text())) {
      return failure(
          Diagnostic.error(Code.UNSUPPORTED, use.alias().span(), "a variant cannot be renamed")
              .hint("rename its type instead"));
    }
    return entry;
  }

  private static Diagnostic nothingToImport(Name name) {
    String message = "`" + name.text() + "` is not a module, an `enum` or a `data`";
    return Diagnostic.error(Code.MODULE_NOT_FOUND, name.span(), message)
        .hint("`use` imports modules, items and variants");
  }

  private Entry failure(Diagnostic error) {
    diagnostics.report(error);
    return Entry.BROKEN;
  }
}
