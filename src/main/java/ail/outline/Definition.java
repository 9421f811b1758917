package ail.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A function or a macro. Where the preprocessor chooses between several of one name, this has the
 * lines of the first and the uses of them all.
 *
 * @param members the names after {@code .} and {@code ->}, which are not among the uses
 */
public record Definition(
    String name, boolean isMacro, int firstLine, int lastLine, List<Use> uses, List<Use> members) {

  /** The tokens are {@code #}, {@code define}, the name and the rest. */
  static Definition ofMacro(TokenRun directive) {
    int firstLine = directive.get(0).line();
    return of(directive.get(2).text(), /* isMacro= */ true, firstLine, directive, 3);
  }

  static Definition ofFunction(String name, int firstLine, TokenRun body) {
    return of(name, /* isMacro= */ false, firstLine, body, 0);
  }

  private static Definition of(
      String name, boolean isMacro, int firstLine, TokenRun run, int start) {
    List<Use> uses = new ArrayList<>();
    List<Use> members = new ArrayList<>();
    for (int at = start; at < run.size(); at++) {
      if (run.get(at).isName()) {
        boolean isMember = run.is(at - 1, ".") || run.is(at - 1, "->");
        (isMember ? members : uses).add(Use.at(run, at));
      }
    }
    int lastLine = run.tokens().getLast().line();
    return new Definition(name, isMacro, firstLine, lastLine, uses, members);
  }

  Definition with(Definition later) {
    return new Definition(
        name,
        isMacro || later.isMacro,
        firstLine,
        lastLine,
        Stream.concat(uses.stream(), later.uses.stream()).toList(),
        Stream.concat(members.stream(), later.members.stream()).toList());
  }
}
