package ail.ide;

import ail.ide.Symbol.Kind;
import ail.resolve.SourceModule;
import ail.source.SourceFile;
import ail.source.Span;
import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Makes symbols of the syntax of declarations. */
final class Outline {
  /** A longer declaration is shown by its first line. */
  private static final int MOST_LINES_SHOWN = 24;

  private Outline() {}

  /** Whether the user wrote a name, which a derived impl or a receiver's type only pretends. */
  static boolean isWritten(Name name) {
    Span span = name.span();
    return span.end() - span.start() == name.text().length()
        && span.file().text().startsWith(name.text(), span.start());
  }

  static Symbol of(SourceModule module) {
    Span top = new Span(module.file(), 0, 0);
    return Symbol.leaf(Kind.MODULE, module.name(), top, "use " + module.name());
  }

  static List<Symbol> of(List<? extends Item> items) {
    return of(items, Kind.FUNCTION);
  }

  /** Every named symbol of a module, at any depth and with the generic parameters. */
  static Map<Span, Symbol> byName(SourceModule module) {
    Map<Span, Symbol> found = new LinkedHashMap<>();
    of(module.items()).forEach(symbol -> index(symbol, found));
    return found;
  }

  private static void index(Symbol symbol, Map<Span, Symbol> found) {
    if (symbol.kind() != Kind.IMPL && symbol.kind() != Kind.TEST) {
      found.putIfAbsent(symbol.place(), symbol);
    }
    for (Generic generic : symbol.item().map(Outline::genericsOf).orElse(List.of())) {
      if (isWritten(generic.name())) {
        found.putIfAbsent(generic.name().span(), of(generic));
      }
    }
    symbol.children().forEach(child -> index(child, found));
  }

  private static List<Generic> genericsOf(Item item) {
    return switch (item) {
      case Item.Function function -> function.generics();
      case Item.TypeDef type -> type.generics();
      case Item.Alias alias -> alias.generics();
      case Item.Impl impl -> impl.generics();
      case Item.Trait trait -> trait.generics();
      default -> List.of();
    };
  }

  private static Symbol of(Generic generic) {
    String name = generic.name().text();
    String bounds =
        generic.bounds().stream().map(it -> it.span().text()).collect(Collectors.joining(" + "));
    String signature =
        generic
            .constType()
            .map(type -> "const " + name + ": " + type.span().text())
            .orElse(bounds.isEmpty() ? name : name + ": " + bounds);
    return Symbol.leaf(Kind.GENERIC, name, generic.name().span(), signature);
  }

  private static List<Symbol> of(List<? extends Item> items, Kind ofFunctions) {
    List<Symbol> symbols = new ArrayList<>();
    for (Item item : items) {
      switch (item) {
        case Item.Function function ->
            symbols.add(of(item, ofFunctions, function.name(), function.signature(), List.of()));
        case Item.TypeDef type -> symbols.add(of(type));
        case Item.Alias alias ->
            symbols.add(of(item, Kind.ALIAS, alias.name(), alias.span(), List.of()));
        case Item.Constant constant ->
            symbols.add(of(item, Kind.CONSTANT, constant.name(), constant.span(), List.of()));
        case Item.Trait trait -> {
          List<Symbol> methods = of(trait.methods(), Kind.METHOD);
          symbols.add(of(item, Kind.TRAIT, trait.name(), trait.span(), methods));
        }
        case Item.Impl impl when isDerived(impl) -> {}
        case Item.Impl impl -> symbols.add(of(impl));
        case Item.Extern block -> symbols.addAll(of(block.members()));
        case Item.Test test -> {
          Span head = new Span(test.span().file(), test.span().start(), test.body().span().start());
          symbols.add(of(item, Kind.TEST, new Name(head.text().strip(), head), head, List.of()));
        }
        case Item.Use use -> {}
      }
    }
    return symbols;
  }

  static boolean isDerived(Item.Impl impl) {
    return impl.span().equals(impl.type().span());
  }

  private static Symbol of(Item.Impl impl) {
    String trait = impl.trait().map(path -> path.span().text() + " for ").orElse("");
    Span type = impl.type().span();
    Name name = new Name("impl " + trait + type.text(), type);
    return of(impl, Kind.IMPL, name, type, of(impl.members(), Kind.METHOD));
  }

  private static Symbol of(Item.TypeDef type) {
    if (type.kind() == Item.Kind.STRUCT) {
      return of(type, Kind.STRUCT, type.name(), type.span(), fieldsOf(type.variants().getFirst()));
    }
    List<Symbol> variants = type.variants().stream().map(variant -> of(type, variant)).toList();
    return of(type, Kind.ENUM, type.name(), type.span(), variants);
  }

  private static Symbol of(Item.TypeDef owner, Item.Variant variant) {
    String payload =
        variant.fields().stream()
            .map(it -> (variant.namedFields() ? it.name().text() + ": " : "") + typeOf(it))
            .collect(Collectors.joining(", "));
    String signature = owner.name().text() + "::" + variant.name().text();
    if (!payload.isEmpty()) {
      signature += variant.namedFields() ? " { " + payload + " }" : "(" + payload + ")";
    }
    Span place = variant.name().span();
    List<Symbol> fields = fieldsOf(variant);
    return new Symbol(
        Kind.VARIANT,
        variant.name().text(),
        place,
        fields.isEmpty() ? place : place.to(fields.getLast().extent()),
        signature,
        variant.header().doc(),
        fields,
        Optional.empty());
  }

  private static List<Symbol> fieldsOf(Item.Variant variant) {
    return variant.fields().stream().map(Outline::of).toList();
  }

  /** A positional field has no name, so it is placed just before its type. */
  private static Symbol of(Item.Field field) {
    Span type = field.type().span();
    Name name = field.name();
    Span place = isWritten(name) ? name.span() : new Span(type.file(), type.start(), type.start());
    return new Symbol(
        Kind.FIELD,
        name.text(),
        place,
        place.to(type),
        name.text() + ": " + typeOf(field),
        field.header().doc(),
        List.of(),
        Optional.empty());
  }

  private static String typeOf(Item.Field field) {
    return field.type().span().text();
  }

  private static Symbol of(Item item, Kind kind, Name name, Span shown, List<Symbol> children) {
    return new Symbol(
        kind,
        name.text(),
        name.span(),
        item.span(),
        textOf(shown),
        item.header().doc(),
        children,
        Optional.of(item));
  }

  /** Some source, without the indentation of the line on which it starts. */
  private static String textOf(Span span) {
    SourceFile file = span.file();
    int first = span.line();
    int last = file.lineOf(span.end());
    if (first == last) {
      return span.text();
    }
    if (last - first >= MOST_LINES_SHOWN) {
      return file.text().substring(span.start(), file.lineStart(first + 1) - 1) + " …";
    }
    String line = file.lineText(first);
    String indentation = line.substring(0, line.length() - line.stripLeading().length());
    return span.text().replace("\n" + indentation, "\n");
  }
}
