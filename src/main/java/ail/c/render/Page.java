package ail.c.render;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.spelling.CText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Lays out what the templates rendered. Besides the marks of {@link LineBreaker}, {@code ‹7›} says
 * that what follows has origin 7, and {@code ←} moves a line out by one step.
 */
public final class Page {
  /** What C99 promises. */
  private static final int LONGEST_LINE = 4_095;

  private final List<Origin> known;
  private final Optional<String> ownName;
  private final List<String> lines = new ArrayList<>();
  private final List<List<Origin>> origins = new ArrayList<>();

  /** The file and the number that the C compiler would give the next line; none means its own. */
  private Optional<String> claimedFile = Optional.empty();

  private int claimedLine;

  /** Given the name of the C file, the page also gets {@code #line} directives. */
  Page(String rendered, List<Origin> known, Optional<String> ownName) {
    this.known = known;
    this.ownName = ownName;
    rendered.lines().forEach(this::add);
  }

  public List<String> lines() {
    return lines;
  }

  public String text() {
    return String.join("\n", lines) + "\n";
  }

  public List<List<Origin>> origins() {
    return origins;
  }

  private void add(String line) {
    String code = line.stripLeading();
    int indent = line.length() - code.length();
    List<Origin> marked = new ArrayList<>();
    while (code.startsWith("‹")) {
      code = withoutMark(code, 0, marked);
    }
    if (code.startsWith("/*") || code.startsWith("* ") || code.equals("*")) {
      LineBreaker.comment(code, indent).forEach(each -> put(each, marked));
    } else if (code.startsWith("#")) {
      // A directive is one line, and the name of a header may hold any character.
      put(code.startsWith("#include") ? line : " ".repeat(indent) + LineBreaker.flat(code), marked);
    } else {
      addCode(code, indent, marked);
    }
  }

  private void addCode(String marks, int indent, List<Origin> marked) {
    String code = marks;
    for (int at = code.indexOf('‹'); at >= 0; at = code.indexOf('‹', at)) {
      code = withoutMark(code, at, marked);
    }
    boolean isLabel = code.startsWith("←");
    boolean startsFunction = indent == 0 && code.endsWith("{");
    String text = isLabel ? code.substring(1) : code;
    int margin = isLabel ? Math.max(0, indent - LineBreaker.INDENT) : indent;
    List<String> broken = LineBreaker.code(text, margin);
    if (ownName.isPresent() && (!marked.isEmpty() || startsFunction)) {
      Optional<Origin> own =
          marked.stream().findFirst().filter(it -> !it.function().def().isLibrary());
      claim(own);
      // No directive may stand among a macro's arguments, so only one line can have the number.
      String whole = " ".repeat(margin) + LineBreaker.flat(text);
      if (own.isPresent() && whole.length() <= LONGEST_LINE) {
        broken = List.of(whole);
      }
    }
    broken.forEach(each -> put(each, marked));
  }

  private String withoutMark(String code, int at, List<Origin> marked) {
    int end = code.indexOf('›', at);
    marked.add(known.get(Integer.parseInt(code, at + 1, end, 10)));
    return code.substring(0, at) + code.substring(end + 1);
  }

  /** The user's code is claimed for its source, and all else for the C file itself. */
  private void claim(Optional<Origin> origin) {
    Optional<String> file = origin.map(it -> it.span().file().path());
    int line = origin.map(it -> it.span().line()).orElse(lines.size() + 2);
    if (!file.equals(claimedFile) || (origin.isPresent() && line != claimedLine)) {
      Optional<CExpr> name =
          Optional.of(CText.fileName(file.orElse(ownName.orElseThrow())))
              .filter(unused -> !file.equals(claimedFile));
      put(Templates.C.render("Line", new CDecl.Line(line, name.stream().toList())), List.of());
      claimedFile = file;
      claimedLine = line;
    }
  }

  private void put(String line, List<Origin> marked) {
    lines.add(line);
    origins.add(marked);
    claimedLine++;
  }
}
