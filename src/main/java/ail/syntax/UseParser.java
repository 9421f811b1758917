package ail.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses a {@code use} into one item for each name that it imports. */
final class UseParser {
  private final Cursor in;
  private final Header header;
  private final List<Item> uses = new ArrayList<>();

  private UseParser(Cursor in, Header header) {
    this.in = in;
    this.header = header;
  }

  static List<Item> uses(Cursor in, Header header) {
    in.advance();
    UseParser parser = new UseParser(in, header);
    parser.tree(List.of());
    in.expectSemicolon();
    return parser.uses;
  }

  private void tree(List<Name> prefix) {
    int start = in.start();
    List<Name> path = new ArrayList<>(prefix);
    if (!prefix.isEmpty() && in.atWord("self")) {
      in.advance();
    } else {
      do {
        if (in.eat(TokenKind.OPEN_BRACE)) {
          group(path);
          return;
        }
        if (!path.isEmpty() && in.at(TokenKind.STAR)) {
          Name star = in.takeName();
          uses.add(new Item.Use(header, List.copyOf(path), star, in.spanFrom(start)));
          return;
        }
        path.add(in.name("the name of a module or item"));
      } while (in.eat(TokenKind.COLON_COLON));
    }
    Name alias = in.eat(TokenKind.AS) ? in.name("a name") : path.getLast();
    uses.add(new Item.Use(header, List.copyOf(path), alias, in.spanFrom(start)));
  }

  private void group(List<Name> prefix) {
    int outer = in.depth().enter();
    while (!in.eat(TokenKind.CLOSE_BRACE)) {
      tree(prefix);
      in.separator(TokenKind.CLOSE_BRACE);
    }
    in.enclose(Construct.IMPORTS);
    in.depth().leave(outer);
  }
}
