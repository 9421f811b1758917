package ail.syntax;

import ail.source.Diagnostics;
import ail.source.Limits;
import ail.source.SourceFile;
import ail.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Cuts the tree notation into forms. */
final class FormReader {
  private static final Set<String> NESTING_FORMS =
      Set.of("if", "match", "lam", "pat-ctor", "con", "fn-type");

  private record OpenGroup(int start, int nesting, List<Form> parts) {
    /** That of the next part. The last part of an {@code if} only continues a chain. */
    int innerNesting() {
      boolean nests =
          !parts.isEmpty()
              && parts.getFirst() instanceof Form.Atom(String head, Span ignored)
              && NESTING_FORMS.contains(head)
              && !(head.equals("if") && parts.size() == 3);
      return nesting + (nests ? 1 : 0);
    }
  }

  private FormReader() {}

  /** The forms of a file, as the parts of one group that spans it. */
  static Form.Group read(SourceFile file, Transcript transcript, Diagnostics diagnostics) {
    Scanner in = new Scanner(file, diagnostics);
    Deque<OpenGroup> enclosing = new ArrayDeque<>();
    OpenGroup current = new OpenGroup(0, 0, new ArrayList<>());
    int tokens = 0;
    for (skipTrivia(in, transcript); !in.atEnd(); skipTrivia(in, transcript)) {
      int start = in.offset();
      if (++tokens > Limits.FILE_TOKENS) {
        throw FatalError.tooManyTokens(in.spanFrom(start));
      }
      if (in.eat('(')) {
        enclosing.push(current);
        current = new OpenGroup(start, current.innerNesting(), new ArrayList<>());
        if (current.nesting() > Limits.TREE_NESTING) {
          throw FatalError.nestedTooDeeply(in.spanFrom(start), Limits.TREE_NESTING);
        }
        if (enclosing.size() > Limits.EXPRESSION_DEPTH) {
          throw FatalError.treeTooDeep(in.spanFrom(start));
        }
      } else if (in.eat(')')) {
        if (enclosing.isEmpty()) {
          throw new FatalError(in.error(start, "this `)` closes nothing"));
        }
        Form group = new Form.Group(current.parts(), in.spanFrom(current.start()));
        current = enclosing.pop();
        current.parts().add(group);
      } else {
        current.parts().add(leaf(in));
      }
    }
    if (!enclosing.isEmpty()) {
      throw in.neverClosed(current.start(), "`(`");
    }
    return new Form.Group(current.parts(), in.spanFrom(0));
  }

  private static void skipTrivia(Scanner in, Transcript transcript) {
    in.skipBlanks();
    while (in.peek() == ';') {
      int start = in.offset();
      in.skipToLineEnd();
      transcript.comment(in, start);
      in.skipBlanks();
    }
  }

  private static Form leaf(Scanner in) {
    int start = in.offset();
    if (in.peek() == '"') {
      return new Form.Text(Quoted.string(in), in.spanFrom(start));
    }
    while (!in.atEnd() && !Scanner.isBlank(in.peek()) && "();\"".indexOf(in.peek()) < 0) {
      in.skip(1);
    }
    if (in.offset() - start > Limits.NAME_LENGTH) {
      throw FatalError.nameTooLong(in.spanFrom(start));
    }
    return new Form.Atom(in.textFrom(start), in.spanFrom(start));
  }
}
