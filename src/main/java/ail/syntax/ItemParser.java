package ail.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Parses a module's items, and the members of those that have any. */
final class ItemParser {
  private static final String DESTRUCTOR = "drop";

  private ItemParser() {}

  static List<Item> module(Cursor in) {
    List<Item> items = new ArrayList<>();
    while (!in.at(TokenKind.END)) {
      Recovery.item(in, unused -> items.addAll(item(in, HeaderParser.header(in))));
    }
    return List.copyOf(items);
  }

  /** Whether an item starts here. The next token tells a contextual keyword from a name. */
  static boolean atItem(Cursor in) {
    return switch (in.kind()) {
      case HASH, PUB, USE, FN, STRUCT, ENUM, TYPE, CONST, STATIC, IMPL, TRAIT, EXTERN -> true;
      case UNSAFE -> FunctionParser.atFunction(in);
      case NAME -> FunctionParser.atFunction(in) || TypeDefParser.atTypeDef(in) || atTest(in);
      default -> false;
    };
  }

  private static boolean atTest(Cursor in) {
    return in.atWord("test") && in.at(1, TokenKind.STRING);
  }

  /** An item among the statements of a block. */
  static List<Item> inBlock(Cursor in, Header header) {
    int outer = in.depth().enter();

    if (atTest(in)) {
      throw new SyntaxError(in.span(), "a `test` goes at the top level of a module");
    }
    List<Item> items = item(in, header);
    in.depth().leave(outer);
    return items;
  }

  private static List<Item> item(Cursor in, Header header) {
    List<Item> items =
        in.at(TokenKind.USE) ? UseParser.uses(in, header) : List.of(declaration(in, header));
    return in.keeps(header) ? items : List.of();
  }

  private static Item declaration(Cursor in, Header header) {
    if (FunctionParser.atFunction(in)) {
      return FunctionParser.function(in, header, false);
    }
    if (TypeDefParser.atTypeDef(in)) {
      return TypeDefParser.typeDef(in, header, false);
    }
    if (atTest(in)) {
      int start = in.advance().start();
      String title = HeaderParser.text(in);
      return new Item.Test(header, title, StatementParser.block(in), in.spanFrom(start));
    }
    return switch (in.kind()) {
      case TYPE -> alias(in, header);
      case CONST, STATIC -> constant(in, header, false);
      case IMPL -> impl(in, header);
      case TRAIT -> trait(in, header);
      case EXTERN -> extern(in, header);
      default -> throw notAnItem(in);
    };
  }

  private static SyntaxError notAnItem(Cursor in) {
    if (in.atWord("mod")) {
      return new SyntaxError(in.span(), "Ail has no `mod` items")
          .hint("each file is a module; import it with `use name;`");
    }
    SyntaxError error = in.expected("an item");
    if (in.at(TokenKind.LET) || in.at(TokenKind.VAR)) {
      return error.hint("outside a function, declare a `const` or a `static`");
    }
    if (in.at(TokenKind.SEMICOLON)) {
      return error.hint("remove this `;`");
    }
    return error.hint("an item starts with a word such as `fn`, `struct`, `data` or `use`");
  }

  private static Item alias(Cursor in, Header header) {
    int start = in.advance().start();
    Name name = in.name("the name of the type");
    List<Generic> generics = TypeParser.generics(in);
    in.expect(TokenKind.EQUAL);
    TypeExpr type = TypeParser.type(in);
    in.expectSemicolon();
    return new Item.Alias(header, name, generics, type, in.spanFrom(start));
  }

  private static Item constant(Cursor in, Header header, boolean isForeign) {
    int start = in.start();
    Item.Storage storage = storage(in);
    Name name = in.name("the name of the constant");
    if (!in.eat(TokenKind.COLON)) {
      throw in.expected("`:`").hint("the type of a `const` or `static` is always written");
    }
    TypeExpr type = TypeParser.type(in);
    Optional<Expr> value = Optional.empty();
    if (!isForeign || in.at(TokenKind.EQUAL)) {
      in.expect(TokenKind.EQUAL);
      value = Optional.of(ExpressionParser.expression(in));
    }
    in.expectSemicolon();
    return new Item.Constant(header, storage, name, type, value, in.spanFrom(start));
  }

  private static Item.Storage storage(Cursor in) {
    if (in.eat(TokenKind.CONST)) {
      return Item.Storage.CONST;
    }
    in.expect(TokenKind.STATIC);
    if (in.at(TokenKind.MUT)) {
      throw PatternParser.mutInsteadOfVar(in.span());
    }
    return in.eat(TokenKind.VAR) ? Item.Storage.STATIC_VAR : Item.Storage.STATIC;
  }

  private static Item impl(Cursor in, Header header) {
    int start = in.advance().start();
    List<Generic> generics = TypeParser.generics(in);
    TypeExpr type = TypeParser.type(in);
    Optional<Path> trait = Optional.empty();
    if (in.eat(TokenKind.FOR)) {
      if (!(type instanceof TypeExpr.Named named)) {
        throw new SyntaxError(type.span(), "expected a trait before `for`");
      }
      trait = Optional.of(named.path());
      type = TypeParser.type(in);
    }
    List<Generic> bounded = WhereParser.bounded(in, generics);
    List<Item> members =
        in.skipBlock(List.of(DESTRUCTOR), ItemParser::implMembers)
            .<List<Item>>map(WaitingMembers::new)
            .orElseGet(() -> implMembers(in));
    return new Item.Impl(header, bounded, trait, type, members, in.spanFrom(start));
  }

  private static List<Item> implMembers(Cursor in) {
    return members(in, ItemParser::implMember);
  }

  private static Item implMember(Cursor in) {
    Header header = HeaderParser.header(in);
    if (in.atWord(DESTRUCTOR)) {
      return FunctionParser.destructor(in, header);
    }
    if (in.at(TokenKind.CONST) && !FunctionParser.atFunction(in)) {
      return constant(in, header, false);
    }
    return method(in, header, "`fn`, `const` or `drop`");
  }

  private static Item trait(Cursor in, Header header) {
    int start = in.advance().start();
    Name name = in.name("the name of the trait");
    List<Generic> generics = TypeParser.generics(in);
    List<Path> parents = TypeParser.bounds(in);
    List<Generic> bounded = WhereParser.bounded(in, generics);
    List<Item.Function> methods = members(in, ItemParser::traitMember);
    return new Item.Trait(header, name, bounded, parents, methods, in.spanFrom(start));
  }

  private static Item.Function traitMember(Cursor in) {
    Header header = HeaderParser.header(in);
    if (in.at(TokenKind.CONST) && !FunctionParser.atFunction(in)) {
      throw SyntaxError.unsupported(in.span(), "constants in traits are not supported")
          .hint("declare a function that returns the value");
    }
    return method(in, header, "`fn`");
  }

  private static Item.Function method(Cursor in, Header header, String expected) {
    if (in.at(TokenKind.TYPE)) {
      throw SyntaxError.unsupported(in.span(), "Ail has no associated types")
          .hint("give the trait a type parameter, as in `Iterator<T>`");
    }
    if (!FunctionParser.atFunction(in)) {
      throw in.expected(expected);
    }
    return FunctionParser.function(in, header, true);
  }

  private static Item extern(Cursor in, Header header) {
    int start = in.advance().start();
    Optional<String> include = Optional.empty();
    if (in.at(TokenKind.STRING)) {
      // "C" names no header: it is how Rust spells a block without one.
      include = Optional.of(HeaderParser.text(in)).filter(name -> !name.equals("C"));
    }

    List<Item> members = members(in, ItemParser::externMember);
    return new Item.Extern(header, include, members, in.spanFrom(start));
  }

  private static Item externMember(Cursor in) {
    Header header = HeaderParser.header(in);
    if (FunctionParser.atFunction(in)) {
      Item.Function function = FunctionParser.function(in, header, false);
      if (function.definition().hasBody()) {
        in.report(new SyntaxError(function.name().span(), "a foreign function has no body"));
      }
      return function;
    }
    if (in.at(TokenKind.STRUCT)) {
      return TypeDefParser.typeDef(in, header, true);
    }
    return switch (in.kind()) {
      case TYPE -> TypeDefParser.opaque(in, header);
      case CONST, STATIC -> constant(in, header, true);
      default -> throw in.expected("`fn`, `type`, `struct`, `const` or `static`");
    };
  }

  private static <T extends Item> List<T> members(Cursor in, Function<Cursor, T> member) {
    in.expect(TokenKind.OPEN_BRACE);
    List<T> members = new ArrayList<>();
    while (!in.at(TokenKind.CLOSE_BRACE) && !in.at(TokenKind.END)) {
      Recovery.item(in, unused -> members.add(member.apply(in)));
    }
    in.close(TokenKind.CLOSE_BRACE, Construct.BLOCK);
    return members.stream().filter(each -> in.keeps(each.header())).toList();
  }
}
