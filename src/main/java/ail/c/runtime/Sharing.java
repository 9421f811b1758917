package ail.c.runtime;

import ail.source.CompilerBug;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file makes of the declarations that the runtime marks with {@code /// shared}. Those hold
 * state or are large, so in a split program one file defines them, and the others declare them.
 *
 * @param settings the answers to the runtime's {@code when} lines that hold for every such file
 * @param libraryMark what goes into the shared names, to tell them from another library's
 */
public record Sharing(Role role, Set<String> settings, Optional<String> libraryMark) {
  public static final Sharing NONE = new Sharing(Role.ALONE, Set.of(), Optional.empty());
  static final String MARKER = "/// shared\n";

  /** The declaration after a marker is one line, or else ends with a brace at the margin. */
  private static final Pattern MARKED =
      Pattern.compile("(?m)^" + MARKER + "(.*;\\n|(?s:.*?)^}.*\\n)");

  private static final Pattern STATIC = Pattern.compile("\\bstatic (inline )?");
  private static final Pattern FUNCTION_HEAD = Pattern.compile("\\A.*?\\bail_(\\w+)\\(.*\\)");
  private static final Pattern OBJECT_NAME = Pattern.compile("\\bail_(\\w+);\\n\\z");

  /** Which file this is. */
  public enum Role {
    ALONE,
    DECLARES,
    DEFINES
  }

  public Sharing as(Role other) {
    return new Sharing(other, settings, libraryMark);
  }

  String applyTo(String piece) {
    return role == Role.ALONE
        ? piece.replace(MARKER, "")
        : MARKED.matcher(piece).replaceAll(it -> Matcher.quoteReplacement(shared(it.group(1))));
  }

  private String shared(String declaration) {
    String definition = STATIC.matcher(declaration).replaceFirst("");
    Optional<MatchResult> head = FUNCTION_HEAD.matcher(definition).results().findFirst();
    if (head.isPresent()) {
      String prototype = head.get().group() + ";\n";
      boolean hasBody = role == Role.DEFINES && !definition.equals(prototype);
      return renaming(head.get().group(1)) + prototype + (hasBody ? definition : "");
    }
    Matcher name = OBJECT_NAME.matcher(definition);
    if (!name.find()) {
      throw new CompilerBug("the runtime cannot share " + declaration);
    }
    return renaming(name.group(1)) + (role == Role.DEFINES ? "" : "extern ") + definition;
  }

  private String renaming(String name) {
    return libraryMark
        .map(mark -> "#define ail_" + name + " ail_" + mark + "_" + name + "\n")
        .orElse("");
  }
}
