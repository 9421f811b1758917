package ail.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.source.SourceReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/** A file that the editor has open, with its text exactly as the editor has it. */
record Document(String uri, Path file, int version, String text) {
  /** The compiler drops the mark, and the protocol counts it as a character of the first line. */
  boolean hasByteOrderMark() {
    return text.startsWith(SourceReader.BYTE_ORDER_MARK);
  }

  /** The text as the compiler sees it. Empty if it would refuse it. */
  Optional<SourceFile> source() {
    String path = file.toString();
    return SourceReader.decode(text.getBytes(UTF_8), path, path, new Diagnostics());
  }

  /** That of the first line. */
  String lineEnding() {
    int end = lineEnd(text, 0);
    return text.startsWith("\r\n", end) ? "\r\n" : text.startsWith("\r", end) ? "\r" : "\n";
  }

  /** Each change is to the text that the one before it left. */
  Document changed(int newVersion, List<TextDocumentContentChangeEvent> changes) {
    String result = text;
    for (TextDocumentContentChangeEvent change : changes) {
      Range range = change.getRange();
      if (range == null) {
        result = change.getText();
      } else {
        int start = offsetIn(result, range.getStart());
        int end = Math.max(start, offsetIn(result, range.getEnd()));
        result = result.substring(0, start) + change.getText() + result.substring(end);
      }
    }
    return new Document(uri, file, newVersion, result);
  }

  /**
   * A line ends with LF, CRLF or CR, and columns count UTF-16 units, as Java does. A position past
   * the end of its line, or of the text, is at that end.
   */
  static int offsetIn(String text, Position position) {
    int start = 0;
    for (int line = 0; line < position.getLine() && start < text.length(); line++) {
      int end = lineEnd(text, start);
      start = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }
    return start + Math.clamp(position.getCharacter(), 0, lineEnd(text, start) - start);
  }

  private static int lineEnd(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
      at++;
    }
    return at;
  }
}
