package ail.resolve;

import ail.syntax.Item;
import java.util.Locale;
import java.util.Optional;

/** The attributes that say how an item meets the hardware or C, and where each may stand. */
enum Placing {
  EXPORT_NAME("a function or a `static`", true),
  LINK_SECTION("a function or a `static`", true),
  LINK_NAME("an item of an `extern` block", true),
  USED("a function or a `static`", false),
  FLASH("a `static` that is not `var`", false),
  INLINE("a function", false),
  INTERRUPT("a function", false),
  PANIC_HANDLER("a function", false);

  final String place;
  final boolean takesText;
  private final String attribute = name().toLowerCase(Locale.ROOT);

  Placing(String place, boolean takesText) {
    this.place = place;
    this.takesText = takesText;
  }

  String attribute() {
    return attribute;
  }

  static Optional<Placing> named(String attribute) {
    for (Placing placing : values()) {
      if (placing.attribute.equals(attribute)) {
        return Optional.of(placing);
      }
    }
    return Optional.empty();
  }

  boolean fits(Item item, boolean isForeign) {
    boolean isFunction = item instanceof Item.Function;
    Item.Storage storage = item instanceof Item.Constant it ? it.storage() : Item.Storage.CONST;
    return switch (this) {
      case LINK_NAME -> isForeign;
      case EXPORT_NAME, LINK_SECTION, USED ->
          !isForeign && (isFunction || storage != Item.Storage.CONST);
      case FLASH -> !isForeign && storage == Item.Storage.STATIC;
      case INLINE, INTERRUPT, PANIC_HANDLER -> !isForeign && isFunction;
    };
  }
}
