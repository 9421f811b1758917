package ail.resolve;

import ail.source.Code;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.Pattern;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Gives the paths of one scope their meaning. The order of look-up is all here. */
final class PathResolver {
  static final String SELF_TYPE = "Self";
  static final List<String> PRIMITIVES =
      List.of(
          "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize", "f32", "f64",
          "bool");

  private static final String BUILTIN = "builtin_";

  /** Where a path stands. */
  enum Role {
    /** In a type, a bound or the head of an impl. */
    TYPE,
    /** In an expression. */
    VALUE,
    /** In a pattern or a struct literal, where it cannot be a variable. */
    CONSTRUCTOR;

    String noun() {
      return this == TYPE ? "a type" : "a value";
    }
  }

  private final ModuleScope scope;
  private final Imports imports;
  private final Variants variants;
  private final Diagnostics diagnostics;
  private final UnknownNames unknownNames;

  PathResolver(ModuleScope scope, Imports imports, Variants variants, Diagnostics diagnostics) {
    this.scope = scope;
    this.imports = imports;
    this.variants = variants;
    this.diagnostics = diagnostics;
    this.unknownNames = new UnknownNames(scope, imports, diagnostics);
  }

  ModuleScope scope() {
    return scope;
  }

  /** The names of the functions and constants that the scope itself declares or imports. */
  Set<String> ownValueNames() {
    return imports.names(scope).stream()
        .filter(name -> imports.own(scope, name).isValueItem())
        .collect(Collectors.toSet());
  }

  Resolution resolve(Path path, Role role, Locals locals) {
    if (imports.watcher().asksAbout(nameAt(path, 0))) {
      offerNamesInScope(nameAt(path, 0).span(), role, locals);
    }
    if (path.segments().size() > 1) {
      return qualified(path, role, locals);
    }
    Name name = nameAt(path, 0);
    Optional<Target> target = role == Role.TYPE ? type(name, locals) : value(name, role, locals);
    return new Resolution(target.orElseGet(() -> reportUnknown(name, role, locals)), 1);
  }

  /** Tries each name that is in scope where the watcher asks. */
  private void offerNamesInScope(Span span, Role role, Locals locals) {
    Set<String> names = new LinkedHashSet<>(unknownNames.namesInScope(role, locals));
    names.addAll(PRIMITIVES);
    if (role != Role.TYPE) {
      names.addAll(variants.names(scope));
    }
    for (String text : names) {
      Name name = new Name(text, span);
      Optional<Target> value = role == Role.TYPE ? Optional.empty() : value(name, role, locals);
      Entry entry = imports.inScope(scope, text, Entry::canQualify).or(imports.inPrelude(text));
      value
          .or(() -> type(name, locals))
          .filter(target -> role == Role.VALUE || !isFunction(target))
          .map(Referent.class::cast)
          .or(() -> entry.module().map(module -> new Referent.Module(module.file())))
          .ifPresent(referent -> imports.watcher().offer(text, referent));
    }
    imports.watcher().offer(ModuleLoader.LIBRARY, new Referent.Unread());
  }

  private static boolean isFunction(Target target) {
    return target instanceof Target.Declared declared && declared.item() instanceof Item.Function;
  }

  private Optional<Target> type(Name name, Locals locals) {
    return localType(name.text(), locals)
        .or(() -> itemOf(lookUp(name, entry -> entry.item().isPresent())))
        .or(() -> itemOf(imports.inPrelude(name.text())))
        .or(() -> primitive(name.text()));
  }

  private Entry lookUp(Name name, Predicate<Entry> isWanted) {
    return imports.use(imports.inScope(scope, name.text(), isWanted), name);
  }

  private Optional<Target> value(Name name, Role role, Locals locals) {
    String text = name.text();
    Optional<Pattern.Binding> variable = locals.variable(text);
    if (role == Role.VALUE && variable.isPresent()) {
      return Optional.of(new Target.Variable(variable.get()));
    }
    Optional<Generic> generic = locals.generic(text);
    if (generic.isPresent() && generic.get().constType().isPresent()) {
      return Optional.of(new Target.Parameter(generic.get()));
    }
    Entry own = lookUp(name, entry -> entry.isValueItem() || !entry.variantOwners().isEmpty());
    if (own.isBroken() || own.isValueItem()) {
      return itemOf(own);
    }
    List<Item.TypeDef> candidates =
        own.variantOwners().isEmpty() ? variants.candidates(scope, text) : own.variantOwners();
    Target variant = new Target.Variant(candidates);
    if (!candidates.isEmpty()) {
      return Optional.of(variant);
    }
    Optional<Target> other = type(name, locals).filter(each -> !(each instanceof Target.Primitive));
    // The expected type may yet supply a variant of a type that is not in scope.
    boolean mayBeVariant =
        name.isUpperCase() && !text.equals(SELF_TYPE) && locals.outOfReach(text).isEmpty();
    return other.isEmpty() && mayBeVariant ? Optional.of(variant) : other;
  }

  private static Optional<Target> localType(String name, Locals locals) {
    if (name.equals(SELF_TYPE) && locals.hasSelfType()) {
      return Optional.of(new Target.SelfType());
    }
    return locals.generic(name).map(Target.Parameter::new);
  }

  private static Optional<Target> itemOf(Entry entry) {
    if (entry.declaration().isEmpty() && entry.isBroken()) {
      return Optional.of(new Target.Unknown());
    }
    return entry.item().map(Target.Declared::new);
  }

  /**
   * The library declares C's integer types, each as an alias such as {@code c_int = builtin_c_int}.
   */
  private Optional<Target> primitive(String name) {
    if (scope.isLibrary() && name.startsWith(BUILTIN)) {
      return Optional.of(new Target.Primitive(name.substring(BUILTIN.length())));
    }
    return PRIMITIVES.contains(name) ? Optional.of(new Target.Primitive(name)) : Optional.empty();
  }

  private Resolution qualified(Path path, Role role, Locals locals) {
    Name first = nameAt(path, 0);
    if (first.text().equals(ModuleLoader.LIBRARY)) {
      return inLibrary(path, role);
    }
    Optional<Target> local = localType(first.text(), locals);
    if (local.isPresent()) {
      return new Resolution(local.get(), 1);
    }
    Entry own = lookUp(first, Entry::canQualify);
    Entry entry = own.canQualify() ? own : imports.inPrelude(first.text());
    if (entry.canQualify()) {
      return descend(entry, path, 1, role);
    }
    Optional<Target> primitive = primitive(first.text());
    if (primitive.isPresent()) {
      return new Resolution(primitive.get(), 1);
    }
    diagnostics.report(unknownNames.errorForQualifier(first, locals));
    return unknown(path);
  }

  private Resolution inLibrary(Path path, Role role) {
    List<Name> names = path.names();
    imports.offerModules(names);
    for (int length = 2; length <= names.size(); length++) {
      Optional<ModuleScope> found = imports.loader().load(names.subList(0, length));
      if (found.isPresent()) {
        return descend(Entry.of(found.get()), path, length, role);
      }
    }
    diagnostics.report(imports.loader().notFound(names.subList(0, 2)));
    return unknown(path);
  }

  /** Goes on through modules from what the first {@code length} segments stand for. */
  private Resolution descend(Entry entry, Path path, int length, Role role) {
    boolean isWhole = length == path.segments().size();
    if (isWhole ? entry.declaration().isPresent() : entry.isTypeOrTrait()) {
      return new Resolution(new Target.Declared(entry.item().orElseThrow()), length);
    }
    if (isWhole || entry.module().isEmpty()) {
      if (!entry.isBroken()) {
        Name name = nameAt(path, length - 1);
        String kind = entry.module().isPresent() ? "a module" : "a variant";
        String fault =
            isWhole ? "is " + kind + ", not " + role.noun() : "is not a type or a module";
        diagnostics.error(Code.UNKNOWN_NAME, name.span(), "`" + name.text() + "` " + fault);
      }
      return unknown(path);
    }
    ModuleScope inner = entry.module().get();
    imports.watcher().passed(nameAt(path, length - 1), new Referent.Module(inner.file()));
    List<?> misplaced = path.segments().get(length - 1).arguments();
    if (!misplaced.isEmpty()) {
      Name name = nameAt(path, length - 1);
      diagnostics.error(Code.WRONG_ARITY, name.span(), "a module takes no generic arguments");
    }
    Name next = nameAt(path, length);
    if (role != Role.TYPE && length + 1 == path.segments().size()) {
      Entry member = imports.visible(inner, next.text(), scope);
      List<Item.TypeDef> imported = member.variantOwners();
      List<Item.TypeDef> candidates =
          imported.isEmpty() ? variants.exportedBy(inner, next.text()) : imported;
      if (!candidates.isEmpty() && !member.isValueItem()) {
        return new Resolution(new Target.Variant(candidates), length + 1);
      }
    }
    return descend(imports.member(inner, next, scope), path, length + 1, role);
  }

  private Target reportUnknown(Name name, Role role, Locals locals) {
    diagnostics.report(unknownNames.errorFor(name, role, locals));
    return new Target.Unknown();
  }

  private static Resolution unknown(Path path) {
    return new Resolution(new Target.Unknown(), path.segments().size());
  }

  private static Name nameAt(Path path, int index) {
    return path.segments().get(index).name();
  }
}
