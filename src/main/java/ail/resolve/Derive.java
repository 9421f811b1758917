package ail.resolve;

import ail.syntax.Attribute;
import ail.syntax.Definition;
import ail.syntax.Expr;
import ail.syntax.Generic;
import ail.syntax.Header;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.syntax.TypeExpr;
import ail.syntax.WaitingMembers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Expands {@code #[derive]} into impls, which are then resolved and checked like written ones.
 * {@code Clone} and {@code Copy} need none: the type checker reads them from the attribute.
 */
final class Derive {
  private static final Header PLAIN = new Header(List.of(), List.of(), false);
  private static final Header PUBLIC = new Header(List.of(), List.of(), true);

  private static final Set<String> WITH_A_METHOD = Set.of("Eq", "Ord", "Hash", "Show", "Default");

  private final Item.TypeDef type;
  private final String trait;
  private final Quote quote;
  private final ModuleScope module;
  private final Imports imports;

  private Derive(Item.TypeDef type, Name trait, ModuleScope module, Imports imports) {
    this.type = type;
    this.trait = trait.text();
    this.quote = new Quote(trait.span());
    this.module = module;
    this.imports = imports;
  }

  static List<Item> implsOf(ModuleScope module, Imports imports) {
    List<Item> impls = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Item item : module.declarations()) {
      // The impl finds its type by name, which a second item of that name cannot answer to.
      boolean ownsName = names.add(Items.nameOf(item).orElseThrow().text());
      if (ownsName && item instanceof Item.TypeDef type) {
        for (Name trait : derivedTraits(type)) {
          Derive derive = new Derive(type, trait, module, imports);
          derive.members().map(derive::impl).ifPresent(impls::add);
        }
      }
    }
    return impls;
  }

  private static List<Name> derivedTraits(Item.TypeDef type) {
    Set<String> seen = new HashSet<>();
    List<Name> traits = new ArrayList<>();
    for (Attribute attribute : type.header().attributes()) {
      if (attribute.name().text().equals(Attributes.DERIVE)) {
        for (Attribute trait : attribute.arguments()) {
          if (seen.add(trait.name().text())) {
            traits.add(trait.name());
          }
        }
      }
    }
    return traits;
  }

  /** What a derived method names is in the prelude's modules, so the library's can wait. */
  private Optional<List<Item>> members() {
    if (module.isLibrary() && WITH_A_METHOD.contains(trait)) {
      return Optional.of(new WaitingMembers(() -> method().stream().toList()));
    }
    return method().map(List::of);
  }

  private Item impl(List<Item> members) {
    List<TypeExpr> arguments =
        type.generics().stream().map(generic -> quote.type(generic.name().text())).toList();
    Path.Segment name = new Path.Segment(quote.name(type.name().text()), arguments);
    TypeExpr self = new TypeExpr.Named(new Path(List.of(name), quote.span()), quote.span());
    List<Generic> generics = type.generics().stream().map(this::bounded).toList();
    return new Item.Impl(PLAIN, generics, Optional.of(traitPath()), self, members, quote.span());
  }

  private Path traitPath() {
    return quote.path(
        trait.equals("Default") ? DerivedBodies.DEFAULT : DerivedBodies.PRELUDE + trait);
  }

  private Generic bounded(Generic generic) {
    List<Path> bounds = new ArrayList<>();
    generic.bounds().forEach(bound -> bounds.add(Copies.of(bound)));
    if (generic.constType().isEmpty() && bounds.stream().noneMatch(this::isDerivedTrait)) {
      bounds.add(traitPath());
    }
    return new Generic(generic.name(), List.copyOf(bounds), generic.constType().map(Copies::of));
  }

  private boolean isDerivedTrait(Path bound) {
    return declarationAt(bound).equals(declarationAt(traitPath()));
  }

  private Optional<Entry.Declaration> declarationAt(Path path) {
    return imports.declarationAt(path.segments().stream().map(Path.Segment::name).toList(), module);
  }

  private Optional<Item> method() {
    DerivedBodies bodies = new DerivedBodies(type, quote);
    Item.Parameter other = quote.borrowed(DerivedBodies.OTHER, false, "Self");
    return switch (trait) {
      case "Eq" -> Optional.of(method("eq", List.of(), other, quote.type("bool"), bodies.eq()));
      case "Ord" -> {
        TypeExpr ordering = quote.type(DerivedBodies.PRELUDE + "Ordering");
        yield Optional.of(method("cmp", List.of(), other, ordering, bodies.cmp()));
      }
      case "Hash" -> {
        Item.Parameter state =
            quote.borrowed(DerivedBodies.STATE, true, DerivedBodies.PRELUDE + "Hasher");
        yield Optional.of(method("hash", List.of(), state, quote.unitType(), bodies.hash()));
      }
      case "Show" -> Optional.of(show(bodies.show()));
      case "Default" ->
          Attributes.lacksDefault(type)
              ? Optional.empty()
              : Optional.of(
                  function(
                      "default", List.of(), List.of(), quote.type("Self"), bodies.defaultValue()));
      default -> Optional.empty();
    };
  }

  private Item method(
      String name, List<Generic> generics, Item.Parameter second, TypeExpr result, Expr body) {
    Item.Parameter self = quote.borrowed(DerivedBodies.SELF, false, "Self");
    return function(name, generics, List.of(self, second), result, body);
  }

  private Item function(
      String name,
      List<Generic> generics,
      List<Item.Parameter> parameters,
      TypeExpr result,
      Expr body) {
    return new Item.Function(
        PUBLIC,
        Set.of(),
        quote.name(name),
        generics,
        parameters,
        result,
        quote.span(),
        Definition.of(Optional.of(body)),
        quote.span());
  }

  private Item show(Expr body) {
    List<String> taken = type.generics().stream().map(generic -> generic.name().text()).toList();
    String writer = "W";
    for (int number = 2; taken.contains(writer); number++) {
      writer = "W" + number;
    }
    List<Path> bounds = List.of(quote.path(DerivedBodies.PRELUDE + "Write"));
    Generic generic = new Generic(quote.name(writer), bounds, Optional.empty());
    Item.Parameter out = quote.borrowed(DerivedBodies.OUT, true, writer);
    return method("show", List.of(generic), out, quote.unitType(), body);
  }
}
