package ail.report;

import ail.source.Code;
import ail.source.Resources;
import java.util.List;

/** The sections of {@code docs/diagnostics.md}, as a terminal shows them. */
public final class DiagnosticsPage {
  private static final String FENCE = "```";
  private static final String INDENT = "    ";

  private DiagnosticsPage() {}

  /** The reason for a kind of diagnostic, and then a wrong and a right example. */
  public static String sectionOn(Code code) {
    List<String> section =
        page().stream()
            .dropWhile(line -> !line.equals("### " + code.id()))
            .skip(1)
            .takeWhile(line -> !line.startsWith("##"))
            .toList();
    StringBuilder text = new StringBuilder(code.id()).append('\n');
    boolean inExample = false;
    for (String line : section) {
      if (line.startsWith(FENCE)) {
        inExample = !inExample;
      } else {
        text.append(inExample && !line.isEmpty() ? INDENT : "").append(line).append('\n');
      }
    }
    return text.toString().stripTrailing() + "\n";
  }

  /** Every code, under the name of its group. */
  public static String index() {
    StringBuilder text = new StringBuilder();
    for (String line : page()) {
      if (line.startsWith("##")) {
        text.append(line.replace("### ", INDENT).replace("## ", "")).append('\n');
      }
    }
    return text.toString();
  }

  private static List<String> page() {
    return Resources.text("docs/diagnostics.md").lines().toList();
  }
}
