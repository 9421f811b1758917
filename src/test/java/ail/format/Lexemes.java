package ail.format;

import ail.source.Span;
import ail.syntax.Concrete;
import ail.syntax.Construct;
import ail.syntax.Written;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The tokens and comments of a text, in order. An f-string is one token. */
final class Lexemes {
  record Lexeme(Span span, boolean isComment) {
    String text() {
      return span.text();
    }
  }

  private Lexemes() {}

  static List<Lexeme> of(String text) {
    Written written = Formats.read(text);
    List<Lexeme> all = new ArrayList<>();
    add(written.module().orElseThrow(), new Span(Formats.file(text), 0, 0), all);
    written.comments().forEach(comment -> all.add(new Lexeme(comment, true)));
    all.sort(Comparator.comparingInt(lexeme -> lexeme.span().start()));
    List<Lexeme> outermost = new ArrayList<>();
    for (Lexeme lexeme : all) {
      if (outermost.isEmpty() || lexeme.span().start() >= outermost.getLast().span().end()) {
        outermost.add(lexeme);
      }
    }
    return outermost;
  }

  private static void add(Concrete part, Span origin, List<Lexeme> all) {
    if (part instanceof Concrete.Node node && !node.is(Construct.FORMAT)) {
      node.parts().forEach(each -> add(each, origin, all));
    } else {
      all.add(new Lexeme(new Span(origin.file(), part.start(), part.end()), false));
    }
  }
}
