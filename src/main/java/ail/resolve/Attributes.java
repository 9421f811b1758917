package ail.resolve;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.syntax.Attribute;
import ail.syntax.Header;
import ail.syntax.Item;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that attributes exist, and stand where they mean something. */
final class Attributes {
  static final String DERIVE = "derive";
  private static final String DEFAULT = "default";
  private static final String MUST_USE = "must_use";
  private static final String SHOULD_PANIC = "should_panic";
  private static final String TRACK_CALLER = "track_caller";
  private static final List<String> DERIVABLE =
      List.of("Clone", "Copy", "Default", "Eq", "Ord", "Hash", "Show");

  private final boolean inLibrary;
  private final Diagnostics diagnostics;

  Attributes(boolean inLibrary, Diagnostics diagnostics) {
    this.inLibrary = inLibrary;
    this.diagnostics = diagnostics;
  }

  void check(Item item, boolean isForeign) {
    if (item.header().attributes().isEmpty()) {
      return;
    }
    check(item.header(), Optional.of(item), false);
    for (Attribute attribute : item.header().attributes()) {
      Placing.named(attribute.name().text())
          .ifPresent(placing -> checkPlacing(placing, attribute, placing.fits(item, isForeign)));
    }
  }

  private void checkPlacing(Placing placing, Attribute attribute, boolean fits) {
    requirePlace(fits, attribute, placing.place);
    if (attribute.value().isPresent() != placing.takesText) {
      String form = placing.attribute() + (placing.takesText ? " = \"…\"" : "");
      diagnostics.report(error(attribute, "this attribute is written `#[" + form + "]`"));
    }
  }

  private void checkRepr(Attribute repr, Item.TypeDef type) {
    boolean isStruct = type.kind() == Item.Kind.STRUCT;
    Set<String> asked = new HashSet<>();
    for (Attribute part : repr.arguments()) {
      String name = part.name().text();
      asked.add(name);
      boolean fits =
          switch (name) {
            case "C" -> type.kind() != Item.Kind.DATA;
            case "packed", "transparent" -> isStruct;
            case "align" -> isStruct && part.alignment().isPresent();
            default -> type.kind() == Item.Kind.ENUM && name.matches("[iu](8|16|32|64)");
          };
      if (!fits || (!name.equals("align") && !part.arguments().isEmpty())) {
        diagnostics.report(
            error(part, "`" + part.span().text() + "` is no `repr` of this type")
                .hint(
                    "a struct takes `C`, `packed`, `transparent` or `align(N)` with a power of two; an enum takes `C` or a type such as `u8`"));
      }
    }
    if (asked.isEmpty() || (asked.contains("transparent") && asked.size() > 1)) {
      diagnostics.report(error(repr, "`repr` takes a list, in which `transparent` stands alone"));
    }
  }

  void check(Item.Field field) {
    check(field.header(), Optional.empty(), false);
  }

  void check(Item.Variant variant) {
    check(variant.header(), Optional.empty(), variant.fields().isEmpty());
  }

  /** The variant that a derived {@code Default} gives, if just one is marked. */
  static Optional<Item.Variant> defaultVariant(Item.TypeDef type) {
    List<Item.Variant> marked =
        type.variants().stream().filter(it -> it.header().has(DEFAULT)).toList();
    return marked.size() == 1 ? Optional.of(marked.getFirst()) : Optional.empty();
  }

  static boolean lacksDefault(Item item) {
    return item instanceof Item.TypeDef type
        && Items.hasVariants(type)
        && defaultVariant(type).isEmpty();
  }

  private void check(Header header, Optional<Item> item, boolean onBareVariant) {
    boolean onType = item.filter(Item.TypeDef.class::isInstance).isPresent();
    boolean onFunction = item.filter(Item.Function.class::isInstance).isPresent();
    boolean onTest = item.filter(Item.Test.class::isInstance).isPresent();
    Set<String> derived = new HashSet<>();
    for (Attribute attribute : header.attributes()) {
      switch (attribute.name().text()) {
        case DERIVE -> {
          requirePlace(onType, attribute, "a `struct`, `enum` or `data`");
          checkDerive(attribute, derived, item.filter(Attributes::lacksDefault).isPresent());
        }
        case "cfg" -> {}
        case "repr" -> {
          requirePlace(onType, attribute, "a `struct` or an `enum`");
          if (item.orElse(null) instanceof Item.TypeDef type) {
            checkRepr(attribute, type);
          }
        }
        case DEFAULT -> requirePlace(onBareVariant, attribute, "a variant with no fields");
        case MUST_USE -> requirePlace(onType || onFunction, attribute, "a function or a type");
        case TRACK_CALLER -> requirePlace(onFunction, attribute, "a function");
        case SHOULD_PANIC -> {
          requirePlace(onTest, attribute, "a `test`");
          checkShouldPanic(attribute);
        }
        default -> {
          Optional<Placing> placing = Placing.named(attribute.name().text());
          if (placing.isPresent()) {
            requirePlace(item.isPresent(), attribute, placing.get().place);
          } else if (!inLibrary) {
            reportUnknown(attribute);
          }
        }
      }
    }
  }

  private void reportUnknown(Attribute attribute) {
    String name = attribute.name().text();
    List<String> known =
        Stream.concat(
                Stream.of("cfg", DEFAULT, DERIVE, MUST_USE, "repr", SHOULD_PANIC, TRACK_CALLER),
                Arrays.stream(Placing.values()).map(Placing::attribute))
            .sorted()
            .toList();
    String hint =
        Suggestions.hint(name, known).orElse("the attributes are " + String.join(", ", known));
    diagnostics.report(error(attribute, "unknown attribute `" + name + "`").hint(hint));
  }

  private void requirePlace(boolean isInPlace, Attribute attribute, String place) {
    if (!isInPlace) {
      diagnostics.report(error(attribute, "`" + attribute.name().text() + "` goes on " + place));
    }
  }

  private void checkShouldPanic(Attribute attribute) {
    List<Attribute> arguments = attribute.arguments();
    boolean isWellFormed =
        arguments.size() <= 1
            && arguments.stream()
                .allMatch(it -> it.name().text().equals("expected") && it.value().isPresent());
    if (!isWellFormed) {
      diagnostics.report(
          error(attribute, "`should_panic` takes nothing, or `expected = \"text\"`"));
    }
  }

  private void checkDerive(Attribute derive, Set<String> derived, boolean lacksDefault) {
    if (derive.arguments().isEmpty()) {
      diagnostics.report(
          error(derive, "`derive` takes a list of traits, as in `derive(Eq, Show)`"));
    }
    for (Attribute trait : derive.arguments()) {
      String name = trait.name().text();
      if (!DERIVABLE.contains(name) || !trait.arguments().isEmpty() || trait.value().isPresent()) {
        String hint =
            Suggestions.hint(name, DERIVABLE)
                .orElse("the traits that can be are " + String.join(", ", DERIVABLE));
        diagnostics.report(
            error(trait, "`" + trait.span().text() + "` cannot be derived").hint(hint));
      } else if (!derived.add(name)) {
        diagnostics.report(error(trait, "`" + name + "` is derived twice"));
      } else if (name.equals("Default") && lacksDefault) {
        diagnostics.report(error(trait, "to derive `Default`, mark just one variant `#[default]`"));
      }
    }
  }

  private static Diagnostic error(Attribute attribute, String message) {
    return Diagnostic.error(Code.BAD_ATTRIBUTE, attribute.span(), message);
  }
}
