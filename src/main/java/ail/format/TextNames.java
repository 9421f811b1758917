package ail.format;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.syntax.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Spells the names of one file of the tree notation in the text notation, which allows fewer. A
 * spelling depends on the name alone, so modules that are converted one at a time still agree.
 */
final class TextNames {
  /** Names that mean something else in some places where a variable or function may stand. */
  private static final Set<String> CONTEXTUAL = Set.of("drop", "move", "self");

  private final Map<String, Name> firstBySpelling = new HashMap<>();
  private final Set<String> declared = new HashSet<>();
  private final List<Diagnostic> findings = new ArrayList<>();

  static String spelling(Name name) {
    String text =
        name.text().replace("-", "_").replace("?", "_p").replace("!", "_x").replace("'", "_prime");
    return name.isKeyword() || CONTEXTUAL.contains(text) ? text + "_" : text;
  }

  /** A warning for each name that changes, and an error for each that cannot be written. */
  List<Diagnostic> findings() {
    return findings;
  }

  boolean declares(String name) {
    return declared.contains(name);
  }

  String mention(Name name) {
    String spelling = spelling(name);
    Name first = firstBySpelling.putIfAbsent(spelling, name);
    if (first == null && !spelling.equals(name.text())) {
      String message = "`" + name.text() + "` becomes `" + spelling + "` in the text notation";
      findings.add(
          Diagnostic.warning(Code.UNSUPPORTED, name.span(), message)
              .hint("convert any module that uses or declares it, too"));
    } else if (first != null && !first.text().equals(name.text())) {
      String both = "`" + first.text() + "` and `" + name.text() + "`";
      findings.add(
          refusal(name, both + " would both be `" + spelling + "`", "rename one of them")
              .also(first.span(), "the other name"));
    }
    return spelling;
  }

  /** A name after {@code ::}, where the library has such functions as {@code env::var}. */
  String member(Name name) {
    boolean isPlainThere = name.text().equals("var") || CONTEXTUAL.contains(name.text());
    return isPlainThere ? name.text() : mention(name);
  }

  String declaration(Name name) {
    declared.add(name.text());
    return mention(name);
  }

  String variable(Name name) {
    if (name.isUpperCase()) {
      String problem = "`" + name.text() + "` would not be a variable";
      findings.add(refusal(name, problem, "start its name with a lower-case letter"));
    }
    return declaration(name);
  }

  /** A constructor with no fields, standing alone as a pattern. */
  String constantPattern(Name name) {
    if (!name.isUpperCase()) {
      String problem = "the pattern `" + name.text() + "` would be a variable";
      findings.add(refusal(name, problem, "start its name with an upper-case letter"));
    }
    return mention(name);
  }

  /** The name of a module is that of a file, so it cannot change. */
  String module(Name name) {
    if (!spelling(name).equals(name.text())) {
      String problem = "`" + name.text() + "` cannot name a module";
      findings.add(refusal(name, problem, "rename the module and its file"));
    }
    return declaration(name);
  }

  private static Diagnostic refusal(Name name, String problem, String advice) {
    return Diagnostic.error(Code.UNSUPPORTED, name.span(), problem + " in the text notation")
        .hint(advice);
  }
}
