package ail.resolve;

import ail.syntax.Item;
import ail.syntax.Name;
import java.util.Optional;

/** What the resolver asks about any kind of item. */
public final class Items {
  private Items() {}

  /** The name that an item declares. */
  public static Optional<Name> nameOf(Item item) {
    return switch (item) {
      case Item.Function function -> Optional.of(function.name());
      case Item.TypeDef type -> Optional.of(type.name());
      case Item.Alias alias -> Optional.of(alias.name());
      case Item.Constant constant -> Optional.of(constant.name());
      case Item.Trait trait -> Optional.of(trait.name());
      default -> Optional.empty();
    };
  }

  /** Whether a path may go on after the item, to a variant, method or constant. */
  static boolean hasMembers(Item item) {
    return item instanceof Item.TypeDef || item instanceof Item.Alias || item instanceof Item.Trait;
  }

  static boolean hasVariants(Item item) {
    return item instanceof Item.TypeDef type && type.kind() != Item.Kind.STRUCT;
  }

  /** Whether the item's bare name is a value, or makes one. */
  static boolean isValue(Item item) {
    return !hasMembers(item)
        || (item instanceof Item.TypeDef type && type.kind() == Item.Kind.STRUCT);
  }
}
