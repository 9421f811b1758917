package ail.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses {@code struct}, {@code enum} and {@code data}. */
final class TypeDefParser {
  private TypeDefParser() {}

  static boolean atTypeDef(Cursor in) {
    int ahead = in.atWord("copy") ? 1 : 0;
    return switch (in.peek(ahead).kind()) {
      case STRUCT, ENUM -> true;
      case NAME -> in.peek(ahead).text().equals("data") && in.at(ahead + 1, TokenKind.NAME);
      default -> false;
    };
  }

  static Item typeDef(Cursor in, Header header, boolean isForeign) {
    int start = in.start();
    boolean copy = in.atWord("copy");
    if (copy) {
      in.advance();
    }
    Item.Kind kind =
        switch (in.kind()) {
          case STRUCT -> Item.Kind.STRUCT;
          case ENUM -> Item.Kind.ENUM;
          default -> Item.Kind.DATA;
        };
    in.advance();
    if (copy && kind == Item.Kind.DATA) {
      in.report(
          new SyntaxError(in.spanFrom(start), "a `data` type cannot be `copy`")
              .hint("`clone()` shares its cell; for an inline value, declare a `copy enum`"));
    }
    Name name = in.name("the name of the type");
    List<Generic> generics = WhereParser.bounded(in, TypeParser.generics(in));
    List<Item.Variant> variants =
        kind == Item.Kind.STRUCT
            ? List.of(structBody(in, header, name, isForeign))
            : variants(in, header.isPublic());
    if (kind == Item.Kind.STRUCT && !variants.getFirst().namedFields()) {
      generics = WhereParser.bounded(in, generics);
      in.expectSemicolon();
    }
    return new Item.TypeDef(header, kind, copy, name, generics, variants, in.spanFrom(start));
  }

  /**
   * A foreign {@code type name;} is a struct with no braces, which stands for one that is opaque.
   */
  static Item opaque(Cursor in, Header header) {
    int start = in.advance().start();
    Name name = in.name("the name of the type");
    in.expectSemicolon();
    Header own = new Header(List.of(), List.of(), header.isPublic());
    Item.Variant body = new Item.Variant(own, name, false, List.of(), Optional.empty());
    return new Item.TypeDef(
        header, Item.Kind.STRUCT, false, name, List.of(), List.of(body), in.spanFrom(start));
  }

  private static Item.Variant structBody(Cursor in, Header owner, Name name, boolean isForeign) {
    Header header = new Header(List.of(), List.of(), owner.isPublic());
    if (in.at(TokenKind.OPEN_BRACE)) {
      List<Item.Field> fields = namedFields(in, false, isForeign);
      return new Item.Variant(header, name, true, fields, Optional.empty());
    }
    if (isForeign) {
      throw in.expected("`{`").hint("a type whose fields are unknown is declared as `type name;`");
    }
    if (!in.at(TokenKind.OPEN_PAREN) && !in.at(TokenKind.SEMICOLON)) {
      throw in.expected("`{`, `(` or `;`");
    }
    List<Item.Field> fields = positionalFields(in, false);
    return new Item.Variant(header, name, false, fields, Optional.empty());
  }

  private static List<Item.Variant> variants(Cursor in, boolean isPublic) {
    in.expect(TokenKind.OPEN_BRACE);
    return in
        .list(Construct.FIELDS, TokenKind.CLOSE_BRACE, unused -> variant(in, isPublic))
        .stream()
        .filter(each -> in.keeps(each.header()))
        .toList();
  }

  private static Item.Variant variant(Cursor in, boolean isPublic) {
    Header written = HeaderParser.header(in);
    if (written.isPublic()) {
      in.report(
          new SyntaxError(in.previousSpan(), "a variant takes no `pub`")
              .hint("variants are as public as their type"));
    }
    Name name = in.name("the name of a variant");
    boolean named = in.at(TokenKind.OPEN_BRACE);
    List<Item.Field> fields = named ? namedFields(in, true, false) : positionalFields(in, true);
    Optional<Expr> discriminant = Optional.empty();
    if (in.eat(TokenKind.EQUAL)) {
      discriminant = Optional.of(ExpressionParser.expression(in));
    }
    Header header = new Header(written.doc(), written.attributes(), isPublic);
    return new Item.Variant(header, name, named, fields, discriminant);
  }

  private static List<Item.Field> namedFields(Cursor in, boolean inVariant, boolean isForeign) {
    in.advance();
    List<Item.Field> fields = new ArrayList<>();
    // C owns the layout of a foreign struct, so `..` may stand for the fields that Ail leaves out.
    while (!in.at(TokenKind.CLOSE_BRACE) && !(isForeign && in.eat(TokenKind.DOT_DOT))) {
      Header header = fieldHeader(in, inVariant);
      Name name = in.name("a field's name");
      in.expect(TokenKind.COLON);
      fields.add(new Item.Field(header, name, TypeParser.type(in)));
      in.separator(TokenKind.CLOSE_BRACE);
    }
    in.close(TokenKind.CLOSE_BRACE, Construct.FIELDS);
    return fields.stream().filter(each -> in.keeps(each.header())).toList();
  }

  private static List<Item.Field> positionalFields(Cursor in, boolean inVariant) {
    if (!in.eat(TokenKind.OPEN_PAREN)) {
      return List.of();
    }
    List<Item.Field> fields = new ArrayList<>();
    while (!in.eat(TokenKind.CLOSE_PAREN)) {
      Header header = fieldHeader(in, inVariant);
      TypeExpr type = TypeParser.type(in);
      Name index = new Name(Integer.toString(fields.size()), type.span());
      if (in.keeps(header)) {
        fields.add(new Item.Field(header, index, type));
      }
      in.separator(TokenKind.CLOSE_PAREN);
    }
    in.enclose(Construct.ARGUMENTS);
    return List.copyOf(fields);
  }

  /** Whoever can name a variant can see its payload. */
  private static Header fieldHeader(Cursor in, boolean inVariant) {
    Header header = HeaderParser.header(in);
    return inVariant ? new Header(header.doc(), header.attributes(), true) : header;
  }
}
