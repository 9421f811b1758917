package ail.generate;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes the text of a generated function fit to read. */
final class Layout {
  private static final Pattern VARIABLE = Pattern.compile("\\b([vxpcrn]\\d+|k)\\b");

  private Layout() {}

  static String of(Code function) {
    return indented(withUnusedMarked(function.text()));
  }

  private static String withUnusedMarked(String text) {
    Map<String, Long> mentions =
        VARIABLE
            .matcher(text)
            .results()
            .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting()));
    return VARIABLE
        .matcher(text)
        .replaceAll(name -> mentions.getOrDefault(name.group(), 0L) == 1 ? "_$1" : "$1");
  }

  private static String indented(String text) {
    StringBuilder out = new StringBuilder();
    int depth = 0;
    for (String line : text.lines().filter(each -> !each.isBlank()).toList()) {
      out.append("    ".repeat(line.startsWith("}") ? depth - 1 : depth)).append(line).append('\n');
      depth += line.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
    }
    return out.toString();
  }
}
