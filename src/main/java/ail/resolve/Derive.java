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
import java.util.function.Supplier;

/**
 * Expands {@code #[derive]} into impls, which are then resolved and checked like written ones.
 * {@code Clone} and {@code Copy} need none: the type checker reads them from the attribute.
 */
final class Derive {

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

  private Optional<List<Item>> members() {
    return methodWriter().map(this::membersFrom);
  }

  /** What a derived method names is in the prelude's modules, so the library's can wait. */
  private List<Item> membersFrom(Supplier<Item> writer) {
    return module.isLibrary()
        ? new WaitingMembers(() -> List.of(writer.get()))
        : List.of(writer.get());
  }

  private Item impl(List<Item> members) {
    List<TypeExpr> arguments =
        type.generics().stream().map(generic -> quote.type(generic.name().text())).toList();
    Path.Segment name = new Path.Segment(quote.name(type.name().text()), arguments);
    TypeExpr self = new TypeExpr.Named(new Path(List.of(name), quote.span()), quote.span());
    List<Generic> generics = type.generics().stream().map(this::bounded).toList();
    return new Item.Impl(
        Header.PRIVATE, generics, Optional.of(traitPath()), self, members, quote.span());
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
    return imports.declarationAt(path.names(), module);
  }

  /** What writes the trait's method, if it has one that can be derived for this type. */
  private Optional<Supplier<Item>> methodWriter() {
    return switch (trait) {
      case "Eq" -> Optional.of(this::eq);
      case "Ord" -> Optional.of(this::cmp);
      case "Hash" -> Optional.of(this::hash);
      case "Show" -> Optional.of(this::show);
      case "Default" ->
          Attributes.lacksDefault(type) ? Optional.empty() : Optional.of(this::defaultValue);
      default -> Optional.empty();
    };
  }

  private DerivedBodies bodies() {
    return new DerivedBodies(type, quote);
  }

  private Item eq() {
    return method("eq", List.of(), other(), quote.type("bool"), bodies().eq());
  }

  private Item cmp() {
    TypeExpr ordering = quote.type(DerivedBodies.PRELUDE + "Ordering");
    return method("cmp", List.of(), other(), ordering, bodies().cmp());
  }

  private Item.Parameter other() {
    return quote.borrowed(DerivedBodies.OTHER, false, "Self");
  }

  private Item hash() {
    Item.Parameter state =
        quote.borrowed(DerivedBodies.STATE, true, DerivedBodies.PRELUDE + "Hasher");
    return method("hash", List.of(), state, quote.unitType(), bodies().hash());
  }

  private Item show() {
    List<String> taken = type.generics().stream().map(generic -> generic.name().text()).toList();
    String writer = "W";
    for (int number = 2; taken.contains(writer); number++) {
      writer = "W" + number;
    }
    List<Path> bounds = List.of(quote.path(DerivedBodies.PRELUDE + "Write"));
    Generic generic = new Generic(quote.name(writer), bounds, Optional.empty());
    Item.Parameter out = quote.borrowed(DerivedBodies.OUT, true, writer);
    return method("show", List.of(generic), out, quote.unitType(), bodies().show());
  }

  private Item defaultValue() {
    return function("default", List.of(), List.of(), quote.type("Self"), bodies().defaultValue());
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
        Header.PUBLIC,
        Set.of(),
        quote.name(name),
        generics,
        parameters,
        result,
        quote.span(),
        Definition.of(Optional.of(body)),
        quote.span());
  }
}
