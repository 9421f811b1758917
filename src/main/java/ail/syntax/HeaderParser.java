package ail.syntax;

import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses the doc comment, attributes and {@code pub} before a declaration. */
final class HeaderParser {
  private HeaderParser() {}

  static Header header(Cursor in) {
    List<String> doc = new ArrayList<>(in.doc());
    List<Attribute> attributes = new ArrayList<>();
    while (in.eat(TokenKind.HASH)) {
      in.expect(TokenKind.OPEN_BRACKET);
      attributes.add(attribute(in));
      in.close(TokenKind.CLOSE_BRACKET, Construct.ATTRIBUTE);
      doc.addAll(in.doc());
    }
    boolean isPublic = in.eat(TokenKind.PUB);
    if (isPublic && atRestriction(in)) {
      throw SyntaxError.unsupported(in.span(), "`pub` takes no restriction")
          .hint("an item is either `pub` or private to its module");
    }
    return new Header(List.copyOf(doc), List.copyOf(attributes), isPublic);
  }

  /** Whether the statement or arm after a header stays. */
  static boolean keepsCode(Cursor in, Header header, Span start) {
    if (header.isPublic()
        || header.attributes().stream()
            .anyMatch(it -> !it.name().text().equals(Configuration.ATTRIBUTE))) {
      throw new SyntaxError(start, "attributes other than `cfg` go on items, not on statements");
    }
    return in.keeps(header);
  }

  private static boolean atRestriction(Cursor in) {
    String word = in.peek(1).text();
    return in.at(TokenKind.OPEN_PAREN) && (word.equals("crate") || word.equals("super"));
  }

  private static Attribute attribute(Cursor in) {
    int outer = in.depth().enter();
    int start = in.start();
    boolean isWord = in.at(TokenKind.NUMBER) || in.kind().role() == TokenKind.Role.KEYWORD;
    Name name = isWord ? in.takeName() : in.name("the name of an attribute");
    Optional<String> value = Optional.empty();
    List<Attribute> arguments = List.of();
    if (in.eat(TokenKind.EQUAL)) {
      value = Optional.of(text(in));
    } else if (in.eat(TokenKind.OPEN_PAREN)) {
      arguments = in.list(Construct.ARGUMENTS, TokenKind.CLOSE_PAREN, HeaderParser::attribute);
    }
    in.depth().leave(outer);
    return new Attribute(name, value, arguments, in.spanFrom(start));
  }

  /** Reads a string that is for the compiler, so as characters and not as bytes. */
  static String text(Cursor in) {
    String bytes = in.token().text();
    in.expect(TokenKind.STRING);
    return Literal.Text.decode(bytes);
  }
}
