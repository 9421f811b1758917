package ail.ide;

import ail.ide.Symbol.Kind;
import java.util.List;

/** The words that may stand in an attribute, none of which is a name in scope. */
final class AttributeWords {
  private static final List<String> NAMES =
      List.of(
          "cfg",
          "default",
          "derive",
          "export_name",
          "flash",
          "inline",
          "interrupt",
          "link_name",
          "link_section",
          "must_use",
          "panic_handler",
          "repr",
          "should_panic",
          "track_caller",
          "used");
  private static final List<String> DERIVABLE =
      List.of("Clone", "Copy", "Default", "Eq", "Ord", "Hash", "Show");
  private static final List<String> REPRESENTATIONS =
      List.of(
          "C",
          "packed",
          "transparent",
          "align",
          "u8",
          "u16",
          "u32",
          "u64",
          "i8",
          "i16",
          "i32",
          "i64");

  private AttributeWords() {}

  /** What may follow the start of an attribute, which is given without its {@code #[}. */
  static List<Proposal> after(String written) {
    if (written.isBlank()) {
      return proposals(NAMES, Kind.KEYWORD);
    }
    int opener = written.indexOf('(');
    if (opener < 0 || opener != written.lastIndexOf('(') || written.contains(")")) {
      return List.of();
    }
    List<String> given = List.of(written.substring(opener + 1).split("\\W+", -1));
    List<Proposal> arguments =
        switch (written.substring(0, opener).strip()) {
          case "derive" -> proposals(DERIVABLE, Kind.TRAIT);
          case "repr" -> proposals(REPRESENTATIONS, Kind.KEYWORD);
          case "should_panic" -> proposals(List.of("expected"), Kind.KEYWORD);
          default -> List.of();
        };
    return arguments.stream().filter(it -> !given.contains(it.name())).toList();
  }

  private static List<Proposal> proposals(List<String> words, Kind kind) {
    return words.stream().map(word -> Proposal.bare(word, kind)).toList();
  }
}
