package ail.c.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** A file in {@code crt/}: a list of pieces, each under a line that names what it defines. */
record RuntimeFile(List<Piece> pieces) {
  private static final Pattern HEADING = Pattern.compile("(?m)^/\\* piece: (.+) \\*/\\n");
  private static final Pattern INCLUDE = Pattern.compile("(?m)^#include <(.+)>\\n");
  private static final Pattern NAME = Pattern.compile("\\b(?:ail|AIL)_\\w+");
  private static final String WHEN = "/// when: ";

  /** Some C, and the names by which it is asked for. */
  record Piece(List<String> names, String text) {
    /** The piece with only those lines that the settings keep. */
    Piece under(Set<String> settings) {
      StringBuilder kept = new StringBuilder();
      Deque<Boolean> tests = new ArrayDeque<>();
      for (String line : text.lines().toList()) {
        if (line.startsWith(WHEN)) {
          tests.push(settings.contains(line.substring(WHEN.length())));
        } else if (line.equals("/// otherwise")) {
          tests.push(!tests.pop());
        } else if (line.equals("/// end")) {
          tests.pop();
        } else if (!tests.contains(false)) {
          kept.append(line).append('\n');
        }
      }
      return new Piece(names, kept.toString());
    }

    List<String> mentions() {
      return NAME.matcher(text).results().map(found -> found.group()).toList();
    }

    List<String> includes() {
      return INCLUDE.matcher(text).results().map(found -> found.group(1)).toList();
    }

    String body() {
      return INCLUDE.matcher(text).replaceAll("").strip();
    }
  }

  static RuntimeFile read(String name) {
    String[] parts = HEADING.splitWithDelimiters(textOf(name), -1);
    List<Piece> pieces = new ArrayList<>();
    for (int i = 1; i < parts.length; i += 2) {
      Matcher names = NAME.matcher(parts[i]);
      pieces.add(new Piece(names.results().map(found -> found.group()).toList(), parts[i + 1]));
    }
    return new RuntimeFile(List.copyOf(pieces));
  }

  private static String textOf(String name) {
    try {
      return IOUtils.resourceToString("/ail/crt/" + name, StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
