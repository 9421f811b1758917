package ail.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses a {@code where} clause into bounds of the parameters that it names. */
final class WhereParser {
  private WhereParser() {}

  /** An item's generic parameters, with what its clause adds if one is here. */
  static List<Generic> bounded(Cursor in, List<Generic> declared) {
    if (!in.atWord("where")) {
      return declared;
    }
    int start = in.advance().start();
    List<Generic> generics = new ArrayList<>(declared);
    while (!in.at(TokenKind.OPEN_BRACE) && !in.at(TokenKind.SEMICOLON)) {
      addBounds(in, generics);
      if (!in.eat(TokenKind.COMMA)) {
        break;
      }
    }
    in.group(Construct.WHERE, start);
    return List.copyOf(generics);
  }

  private static void addBounds(Cursor in, List<Generic> generics) {
    TypeExpr subject = TypeParser.type(in);
    int index = indexOf(subject, generics);
    if (!in.at(TokenKind.COLON)) {
      throw in.expected("`:`");
    }
    Generic generic = generics.get(index);
    List<Path> bounds = new ArrayList<>(generic.bounds());
    bounds.addAll(TypeParser.bounds(in));
    generics.set(index, new Generic(generic.name(), List.copyOf(bounds), generic.constType()));
  }

  private static int indexOf(TypeExpr subject, List<Generic> generics) {
    for (int index = 0; index < generics.size(); index++) {
      Generic generic = generics.get(index);
      if (generic.constType().isEmpty() && generic.name().text().equals(subject.span().text())) {
        return index;
      }
    }
    throw SyntaxError.unsupported(
            subject.span(), "`where` can bound only a type parameter that this item declares")
        .hint("to bound a parameter of an `impl`, put the method in an `impl` with that bound");
  }
}
