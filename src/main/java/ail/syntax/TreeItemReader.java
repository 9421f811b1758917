package ail.syntax;

import ail.source.Diagnostics;
import ail.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a module of the tree notation, and its items. */
final class TreeItemReader {
  private final Set<String> declared;

  private TreeItemReader(Set<String> declared) {
    this.declared = declared;
  }

  static List<Item> module(Form.Group file, Diagnostics diagnostics) {
    List<Form> forms = itemForms(file, diagnostics);
    TreeItemReader reader = new TreeItemReader(declaredNames(forms));
    List<Item> items = new ArrayList<>();
    for (Form form : forms) {
      try {
        items.add(reader.item(form));
      } catch (SyntaxError error) {
        diagnostics.report(error.diagnostic());
      }
    }
    return List.copyOf(items);
  }

  private static List<Form> itemForms(Form.Group file, Diagnostics diagnostics) {
    try {
      if (file.parts().isEmpty()) {
        throw new SyntaxError(file.span().last(), "expected `(module ...)` in this file");
      }
      Parts module = Parts.of(file.parts().getFirst(), "module");
      Form name = module.next("the name of the module");
      if (!(name instanceof Form.Atom)) {
        throw name.isNot("the name of the module");
      }
      if (file.parts().size() > 1) {
        throw file.parts()
            .get(1)
            .isNot("the end of the file")
            .also(module.span().last(), "the module ends here");
      }
      return module.rest(form -> form);
    } catch (SyntaxError error) {
      diagnostics.report(error.diagnostic());
      return List.of();
    }
  }

  private static Set<String> declaredNames(List<Form> items) {
    Set<String> names = new HashSet<>();
    for (Form item : items) {
      if (!item.keyword().equals("import")
          && item instanceof Form.Group group
          && group.parts().size() > 1
          && group.parts().get(1) instanceof Form.Atom name) {
        names.add(name.text());
      }
    }
    return names;
  }

  private Item item(Form form) {
    return switch (form.keyword()) {
      case "import" -> use(Parts.of(form, "import"));
      case "data" -> data(Parts.of(form, "data"));
      case "fn" -> function(Parts.of(form, "fn"));
      case "const" -> constant(Parts.of(form, "const"));
      default ->
          throw form.isNot("an item").hint("the items are `import`, `data`, `fn` and `const`");
    };
  }

  private static Item use(Parts parts) {
    List<Name> path = Atoms.names(parts.last("the name of a module"));
    return new Item.Use(Header.PRIVATE, path, path.getLast(), parts.span());
  }

  private static Item data(Parts parts) {
    Name name = Atoms.name(parts.next("the name of the type"));
    List<Generic> generics = parts.at("vars") ? generics(parts) : List.of();
    List<Item.Variant> variants = parts.rest(TreeItemReader::constructor);
    return new Item.TypeDef(
        Header.PUBLIC, Item.Kind.DATA, false, name, generics, variants, parts.span());
  }

  private static List<Generic> generics(Parts owner) {
    return owner
        .open("vars")
        .rest(form -> new Generic(Atoms.name(form), List.of(), Optional.empty()));
  }

  private static Item.Variant constructor(Form form) {
    Parts parts = Parts.of(form, "ctor");
    Name name = Atoms.name(parts.next("the name of the constructor"));
    List<Item.Field> fields = new ArrayList<>();
    for (TypeExpr type : parts.rest(TreeTypeReader::type)) {
      Name index = new Name(Integer.toString(fields.size()), type.span());
      fields.add(new Item.Field(Header.PUBLIC, index, type));
    }
    return new Item.Variant(Header.PUBLIC, name, false, List.copyOf(fields), Optional.empty());
  }

  private Item function(Parts parts) {
    Name name = Atoms.name(parts.next("the name of the function"));
    Form type = parts.open("type").last("a signature");
    List<Generic> generics = List.of();
    if (type.keyword().equals("forall")) {
      Parts forall = Parts.of(type, "forall");
      generics = generics(forall);
      type = forall.last("`(fn-type ...)`");
    }
    TreeTypeReader.Signature signature = TreeTypeReader.signature(type);
    TreeTermReader terms = new TreeTermReader(declared);
    Parts names = parts.open("params");
    List<Item.Parameter> parameters =
        parameters(names.rest(terms::binder), signature.type(), names.span());
    Expr body = terms.body(parts);
    return new Item.Function(
        Header.PUBLIC,
        signature.hasEffects() ? Set.of() : Set.of(Item.Modifier.PURE),
        name,
        generics,
        parameters,
        signature.type().result(),
        parts.span().to(names.span()),
        Definition.of(Optional.of(body)),
        parts.span());
  }

  private static List<Item.Parameter> parameters(
      List<Pattern> binders, TypeExpr.Function type, Span span) {
    List<TypeExpr> types = type.parameters();
    if (binders.size() != types.size()) {
      throw new SyntaxError(span, "the number of parameters differs from the function's type")
          .also(type.span(), "this has " + types.size() + ", not " + binders.size());
    }
    List<Item.Parameter> parameters = new ArrayList<>();
    for (int index = 0; index < types.size(); index++) {
      parameters.add(new Item.Parameter(binders.get(index), types.get(index)));
    }
    return List.copyOf(parameters);
  }

  private Item constant(Parts parts) {
    Name name = Atoms.name(parts.next("the name of the constant"));
    TypeExpr type = TreeTypeReader.type(parts.open("type").last("a type"));
    Optional<Expr> value = Optional.of(new TreeTermReader(declared).body(parts));
    return new Item.Constant(Header.PUBLIC, Item.Storage.CONST, name, type, value, parts.span());
  }
}
