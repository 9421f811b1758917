package ail.resolve;

import ail.syntax.Item;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a name stands for in a scope: an item, a module, an imported variant, or one of each.
 *
 * @param variantOwners the types from which a variant of this name is imported
 * @param through the scope's imports that supply the name
 * @param isBroken whether the name comes from an import that failed, and has been reported
 * @param isAmbiguous whether two {@code *} imports supply different things
 */
record Entry(
    Optional<Declaration> declaration,
    Optional<ModuleScope> module,
    List<Item.TypeDef> variantOwners,
    List<Item.Use> through,
    boolean isBroken,
    boolean isAmbiguous) {
  static final Entry NOTHING = plain(Optional.empty(), Optional.empty(), List.of());
  static final Entry BROKEN =
      new Entry(Optional.empty(), Optional.empty(), List.of(), List.of(), true, false);

  /** An item with the scope that declares it. */
  record Declaration(Item item, ModuleScope owner) {}

  static Entry of(Item item, ModuleScope owner) {
    return plain(Optional.of(new Declaration(item, owner)), Optional.empty(), List.of());
  }

  static Entry of(ModuleScope module) {
    return plain(Optional.empty(), Optional.of(module), List.of());
  }

  static Entry variantOf(Item.TypeDef type) {
    return plain(Optional.empty(), Optional.empty(), List.of(type));
  }

  private static Entry plain(
      Optional<Declaration> declaration, Optional<ModuleScope> module, List<Item.TypeDef> owners) {
    return new Entry(declaration, module, owners, List.of(), false, false);
  }

  Optional<Item> item() {
    return declaration.map(Declaration::item);
  }

  /** Its item, or else its module or variant. */
  Optional<Referent> referent() {
    return item()
        .<Referent>map(Target.Declared::new)
        .or(() -> module.map(it -> new Referent.Module(it.file())))
        .or(
            () ->
                variantOwners.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Target.Variant(variantOwners)));
  }

  boolean isNothing() {
    return declaration.isEmpty() && module.isEmpty() && variantOwners.isEmpty() && !isBroken;
  }

  boolean isValueItem() {
    return item().filter(Items::isValue).isPresent();
  }

  boolean isTypeOrTrait() {
    return item().filter(Items::hasMembers).isPresent();
  }

  /** Whether a path may go on after the name. */
  boolean canQualify() {
    return isBroken || module.isPresent() || isTypeOrTrait();
  }

  /** This entry as an import supplies it. */
  Entry importedBy(Item.Use use) {
    return isNothing()
        ? this
        : new Entry(declaration, module, variantOwners, List.of(use), isBroken, isAmbiguous);
  }

  /** This entry, with what it lacks taken from another. */
  Entry or(Entry other) {
    return merged(other, isAmbiguous || (declaration.isEmpty() && other.isAmbiguous));
  }

  /** This entry together with one that has as good a claim to the name. */
  Entry alongside(Entry other) {
    boolean clashes = differ(declaration, other.declaration) || differ(module, other.module);
    return merged(other, clashes || isAmbiguous || other.isAmbiguous);
  }

  private static <T> boolean differ(Optional<T> one, Optional<T> other) {
    return one.isPresent() && other.isPresent() && !one.equals(other);
  }

  private Entry merged(Entry other, boolean ambiguous) {
    if (isNothing() || other.isNothing()) {
      return isNothing() ? other : this;
    }
    return new Entry(
        declaration.or(other::declaration),
        module.or(other::module),
        Stream.concat(variantOwners.stream(), other.variantOwners.stream()).distinct().toList(),
        Stream.concat(through.stream(), other.through.stream()).toList(),
        isBroken || other.isBroken,
        ambiguous);
  }
}
