package ail.ide;

import ail.source.SourceFile;
import ail.syntax.Name;
import ail.syntax.Salvage;
import java.util.ArrayList;
import java.util.List;

/**
 * A file with a name put in at the cursor, so that it parses and the stages can be asked what else
 * could stand there.
 *
 * @param start where the name starts
 */
record Probe(SourceFile file, int start) {
  /** Ends the name. What was typed of it stays, as its case decides what it is in a pattern. */
  private static final String MARK = "ail_cursor";

  /** What may be missing after the name, the likeliest first. */
  private static final List<String> ENDINGS =
      List.of("", ";", " {}", ") {}", ",", " => {},", " = 0;", "};");

  /** None if the cursor is where no name can be, as in a comment. */
  static List<Probe> at(SourceFile file, int offset) {
    String text = file.text();
    int start = offset;
    while (start > 0 && Frame.isWordPart(text.charAt(start - 1))) {
      start--;
    }
    List<Probe> probes = new ArrayList<>();
    int end = offset;
    while (end < text.length() && Frame.isWordPart(text.charAt(end))) {
      end++;
    }
    for (String ending : ENDINGS) {
      String filled = text.substring(0, offset) + MARK + ending + text.substring(end);
      probes.add(new Probe(new SourceFile(file.path(), file.name(), filled), start));
    }
    return Salvage.hasNameAt(probes.getFirst().file(), start) ? probes : List.of();
  }

  boolean isAt(Name name) {
    return name.span().start() == start && isMarked(name.text());
  }

  static boolean isMarked(String name) {
    return name.endsWith(MARK);
  }

  /** Whether the name follows {@code .} or {@code ::}, where no keyword can. */
  boolean isMember() {
    String before = file.text().substring(0, start).stripTrailing();
    String line = before.substring(before.lastIndexOf('\n') + 1);
    boolean endsComment = before.length() < start && line.contains("//");
    return !endsComment && (line.endsWith("::") || (line.endsWith(".") && !line.endsWith("..")));
  }
}
