package ail.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A declaration that a program includes only if it mentions the name. */
record Support(String name, String text) {
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern DECLARED =
      Pattern.compile("^(?:fn|struct|trait|impl.*? for) (\\w+)", Pattern.MULTILINE);

  static final List<Support> FIXED = read();

  /** The declarations that a text needs, directly or through one another. */
  static String neededBy(String text, List<Support> available) {
    Set<String> words = new HashSet<>(wordsOf(text));
    List<Support> needed = List.of();
    int before;
    do {
      before = needed.size();
      needed = available.stream().filter(each -> words.contains(each.name)).toList();
      needed.forEach(each -> words.addAll(wordsOf(each.text)));
    } while (needed.size() > before);
    return needed.stream().map(each -> each.text + "\n").collect(Collectors.joining());
  }

  private static List<String> wordsOf(String text) {
    // A literal such as 1.5f32 mentions its type.
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().replaceFirst("^\\d+", ""))
        .toList();
  }

  private static List<Support> read() {
    try (InputStream in = requireNonNull(Support.class.getResourceAsStream("support.ail"))) {
      String source = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      List<Support> paragraphs = new ArrayList<>();
      for (String paragraph : source.replaceAll("(?m)^//.*\n", "").split("\n\n", -1)) {
        Matcher declared = DECLARED.matcher(paragraph);
        if (declared.find()) {
          paragraphs.add(new Support(declared.group(1), paragraph.strip()));
        }
      }
      return List.copyOf(paragraphs);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
