package ail.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A Markdown table whose first column is names, and whose others are figures. */
final class Table {
  private final List<String> lines = new ArrayList<>();

  Table(List<String> headings) {
    add(headings);
    lines.add("|---|" + String.join("", Collections.nCopies(headings.size() - 1, "--:|")));
  }

  void add(List<String> cells) {
    lines.add("| " + String.join(" | ", cells) + " |");
  }

  String text() {
    return String.join("\n", lines) + "\n";
  }
}
