package ail.format;

import ail.source.Code;
import ail.source.CompilerBug;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Limits;
import ail.source.SourceFile;
import ail.source.Span;
import ail.syntax.Reader;
import ail.syntax.Written;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Gives the text of a file in the one style. It recurses as the parser does, so call it on a deep
 * stack. It reads its own output back, and throws {@link CompilerBug} rather than give a text whose
 * tree or comments differ.
 */
public final class Formatter {
  /** Far more than any text has been seen to need. */
  private static final int MOST_PASSES = 8;

  private Formatter() {}

  /**
   * The formatted text, whose lines end in a bare line feed. A file in the tree notation comes back
   * as it is. Empty if there are errors, which are reported.
   */
  public static Optional<String> format(SourceFile file, Diagnostics diagnostics) {
    return Reader.transcribe(file, diagnostics)
        .flatMap(
            written ->
                written.module().isEmpty()
                    ? Optional.of(file.text())
                    : settle(file, file, written, diagnostics));
  }

  /** As {@link #format}, but a file in the tree notation is rewritten as text. */
  public static Optional<String> toText(SourceFile file, Diagnostics diagnostics) {
    return Reader.transcribe(file, diagnostics)
        .flatMap(
            written ->
                written.module().isEmpty()
                    ? convert(file, written, diagnostics)
                    : settle(file, file, written, diagnostics));
  }

  private static Optional<String> convert(
      SourceFile original, Written tree, Diagnostics diagnostics) {
    Optional<SourceFile> draft =
        TextWriter.write(original, tree, diagnostics).map(text -> withText(original, text));
    Optional<Written> read = draft.flatMap(file -> readBack(original, file, diagnostics));
    if (read.isEmpty()) {
      return Optional.empty();
    }
    Written text = read.get();
    require(
        new SameTree(TextWriter::essence).holds(tree.items(), text.items()),
        original,
        "change its syntax tree");
    List<String> comments = tree.comments().stream().map(Draft::commentAsText).toList();
    require(
        comments.equals(text.comments().stream().map(Span::text).toList()),
        original,
        "change its comments");
    return settle(original, draft.orElseThrow(), text, diagnostics);
  }

  private static SourceFile withText(SourceFile file, String text) {
    return new SourceFile(file.path(), file.name(), text);
  }

  /**
   * The layout heeds where lines were broken, so one that it breaks itself can change its mind
   * about a neighbour. Going on until nothing changes is what makes the result its own format.
   */
  private static Optional<String> settle(
      SourceFile original, SourceFile start, Written said, Diagnostics diagnostics) {
    SourceFile file = start;
    Written written = said;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      Layout layout = new Layout(file, written.comments());
      String text = Printer.print(layout.of(written.module().orElseThrow()));
      if (text.equals(file.text())) {
        return Optional.of(text);
      }
      file = withText(original, text);
      Optional<Written> read = readBack(original, file, diagnostics);
      if (read.isEmpty()) {
        return Optional.empty();
      }
      written = read.get();
      require(
          new SameTree(UnaryOperator.identity()).holds(said.items(), written.items()),
          original,
          "change its syntax tree");
      require(wording(said).equals(wording(written)), original, "change its comments");
    }
    throw bug(original, "never settle on a layout");
  }

  /** Empty, with an error, if the new text is past a limit that the old one was within. */
  private static Optional<Written> readBack(
      SourceFile original, SourceFile rewritten, Diagnostics diagnostics) {
    if (rewritten.text().getBytes(StandardCharsets.UTF_8).length > Limits.FILE_BYTES) {
      diagnostics.report(pastLimit(original, "it has more than " + Limits.FILE_BYTES + " bytes"));
      return Optional.empty();
    }
    Diagnostics own = new Diagnostics();
    Optional<Written> written = Reader.transcribe(rewritten, own);
    if (written.isEmpty()) {
      Diagnostic first = own.sorted().getFirst();
      require(first.code() == Code.LIMIT, original, "cause a syntax error: " + first.message());
      diagnostics.report(pastLimit(original, first.message()));
    }
    return written;
  }

  private static Diagnostic pastLimit(SourceFile file, String limit) {
    String message = "the text that this file would become is past a limit: " + limit;
    return Diagnostic.error(Code.LIMIT, new Span(file, 0, 0), message);
  }

  private static List<List<String>> wording(Written written) {
    return written.comments().stream().map(Comment::wording).toList();
  }

  private static void require(boolean holds, SourceFile file, String harm) {
    if (!holds) {
      throw bug(file, harm);
    }
  }

  private static CompilerBug bug(SourceFile file, String harm) {
    return new CompilerBug("`" + file.path() + "` is left as it is, as formatting would " + harm);
  }
}
