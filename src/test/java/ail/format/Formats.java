package ail.format;

import static org.assertj.core.api.Assertions.assertThat;

import ail.driver.DeepStack;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.syntax.Reader;
import ail.syntax.Trees;
import ail.syntax.Written;
import java.util.Optional;

/** Runs the formatter on texts. */
public final class Formats {
  private Formats() {}

  static SourceFile file(String text) {
    return new SourceFile("t.ail", "t.ail", text);
  }

  /** Empty if the text does not parse. */
  public static Optional<String> attempt(String text) {
    return DeepStack.get(() -> Formatter.format(file(text), new Diagnostics()));
  }

  /** The text must be in the tree notation, and have no errors. */
  public static String toText(String tree) {
    return DeepStack.get(() -> Formatter.toText(file(tree), new Diagnostics())).orElseThrow();
  }

  static String format(String text) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<String> result = DeepStack.get(() -> Formatter.format(file(text), diagnostics));
    assertThat(diagnostics.sorted()).map(Trees::summary).isEmpty();
    return result.orElseThrow();
  }

  static Written read(String text) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<Written> written = Reader.transcribe(file(text), diagnostics);
    assertThat(diagnostics.sorted()).map(Trees::summary).isEmpty();
    return written.orElseThrow();
  }
}
