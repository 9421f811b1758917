package ail.outline;

import ail.outline.CTokens.Token;
import ail.source.CompilerBug;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The functions and macros that the C defines, and the names that each uses. It is read from the
 * text, as the runtime has no model, and as the text is what an auditor is given. It takes both
 * sides of every {@code #if}.
 */
public final class COutline {
  /** Stands for the whole head of a handler, and is given the handler's name. */
  private static final String HANDLER_HEAD = "AIL_INTERRUPT";

  private final Map<String, Definition> definitions = new LinkedHashMap<>();
  private final Map<String, Integer> objects = new HashMap<>();
  private final BitSet codeLines = new BitSet();

  public COutline(List<String> lines) {
    CTokens tokens = CTokens.of(lines);
    List<Definition> found = new ArrayList<>();
    for (TokenRun directive : tokens.directives()) {
      noteLines(directive);
      if (directive.is(1, "define")) {
        found.add(Definition.ofMacro(directive));
      }
    }
    TokenRun code = tokens.code();
    noteLines(code);
    int at = 0;
    while (at < code.size()) {
      at = readDeclaration(code, at, found);
    }
    found.sort(Comparator.comparingInt(Definition::firstLine));
    found.forEach(it -> definitions.merge(it.name(), it, Definition::with));
  }

  /** By name, in the order of the file. */
  public Map<String, Definition> definitions() {
    return definitions;
  }

  /** Whether a line is more than a comment. */
  public boolean isCode(int line) {
    return codeLines.get(line);
  }

  /** The line that defines a function or an object. */
  public Optional<Integer> lineOf(String name) {
    return Optional.ofNullable(definitions.get(name))
        .map(Definition::firstLine)
        .or(() -> Optional.ofNullable(objects.get(name)));
  }

  private void noteLines(TokenRun run) {
    run.tokens().forEach(token -> codeLines.set(token.line()));
  }

  /** Returns the place after it. Only a function has a brace right after a parenthesis. */
  private int readDeclaration(TokenRun code, int start, List<Definition> found) {
    int at = start;
    while (at < code.size() && !code.is(at, ";")) {
      if (code.is(at, "{") && code.is(at - 1, ")")) {
        int end = endOfBody(code, at);
        int firstLine = firstLineOf(code.part(start, at));
        found.add(Definition.ofFunction(nameBefore(code, at), firstLine, code.part(at, end)));
        return end;
      }
      if (code.is(at, "=") || code.is(at, "[")) {
        objects.putIfAbsent(code.get(at - 1).text(), code.get(at).line());
      }
      at = (code.is(at, "{") ? code.partner(at, "}", 1) : at) + 1;
    }
    return at + 1;
  }

  /** What comes before a gap is a macro that stands alone, with no semicolon. */
  private static int firstLineOf(TokenRun head) {
    int at = head.size() - 1;
    while (at > 0 && head.get(at - 1).line() >= head.get(at).line() - 1) {
      at--;
    }
    return head.get(at).line();
  }

  private static String nameBefore(TokenRun code, int body) {
    int parameters = code.partner(body - 1, "(", -1);
    return code.get(code.is(parameters - 1, HANDLER_HEAD) ? parameters + 1 : parameters - 1).text();
  }

  /**
   * Braces need not balance across {@code #if}. So a body ends on the line where it starts, or else
   * with a brace at the margin.
   */
  private static int endOfBody(TokenRun code, int open) {
    int firstLine = code.get(open).line();
    int depth = 0;
    for (int at = open; at < code.size(); at++) {
      Token token = code.get(at);
      if (token.is("{")) {
        depth++;
      } else if (token.is("}") && (token.line() == firstLine ? --depth == 0 : token.atMargin())) {
        return at + 1;
      }
    }
    throw new CompilerBug("the function on line " + firstLine + " of the C has no end");
  }
}
