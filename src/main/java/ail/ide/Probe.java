package ail.ide;

import ail.source.SourceFile;
import ail.syntax.Name;
import ail.syntax.Salvage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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

  /** What may be missing after a closer that is put in, such as that of a function's generics. */
  private static final List<String> ENDINGS_AFTER_CLOSER =
      List.of(
          "", ";", " {}", " {};", "() {}", ") {}", " {}) {}", " => {},", " = 0;", " = ();",
          " T {}");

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
    for (String ending : endings(Unclosed.before(text, start))) {
      String filled = text.substring(0, offset) + MARK + ending + text.substring(end);
      probes.add(new Probe(new SourceFile(file.path(), file.name(), filled), start));
    }
    return probes.stream().dropWhile(probe -> !probe.hasName()).toList();
  }

  private static List<String> endings(Unclosed unclosed) {
    List<String> endings = new ArrayList<>(ENDINGS);
    for (String closers : unclosed.closers()) {
      ENDINGS_AFTER_CLOSER.forEach(ending -> endings.add(closers + ending));
    }
    return endings;
  }

  private boolean hasName() {
    return Salvage.hasNameAt(file, start);
  }

  /** What comes before the name in the attribute that it is part of. */
  Optional<String> attribute() {
    return Unclosed.before(file.text(), start).attribute();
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
