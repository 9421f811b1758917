package ail.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;

/** Turns bytes into a {@link SourceFile}: strict UTF-8, no byte order mark, bare line feeds. */
public final class SourceReader {
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final char REPLACEMENT = '\uFFFD';
  private static final String ADVICE = "save the file as UTF-8";

  /** How much of a file is looked at to tell whether it is text. */
  private static final int HEAD_BYTES = 4_096;

  private SourceReader() {}

  /** Reads a file, which has the given {@link SourceFile#name}. Empty if it is refused. */
  public static Optional<SourceFile> read(Path file, String name, Diagnostics diagnostics)
      throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      // A pipe has no size to ask for, and may have no end.
      return decode(stream.readNBytes(Limits.FILE_BYTES + 1), file.toString(), name, diagnostics);
    }
  }

  /** Decodes the bytes of a file. Empty if they are too many, or are not UTF-8. */
  public static Optional<SourceFile> decode(
      byte[] bytes, String path, String name, Diagnostics diagnostics) {
    Optional<Diagnostic> refusal =
        refusalOfWhole(bytes, new Span(new SourceFile(path, name, ""), 0, 0));
    if (refusal.isPresent()) {
      diagnostics.report(refusal.get());
      return Optional.empty();
    }
    String lenient = new String(bytes, UTF_8);
    if (lenient.indexOf(REPLACEMENT) < 0) {
      return Optional.of(new SourceFile(path, name, normalise(lenient)));
    }
    ByteBuffer input = ByteBuffer.wrap(bytes);
    CharBuffer output = CharBuffer.allocate(bytes.length);
    boolean malformed = UTF_8.newDecoder().decode(input, output, true).isError();
    String decoded = normalise(output.flip().toString());
    if (!malformed) {
      return Optional.of(new SourceFile(path, name, decoded));
    }
    // With replacement characters, the diagnostic can still show the whole line.
    SourceFile shown = new SourceFile(path, name, normalise(lenient));
    Span span = new Span(shown, decoded.length(), decoded.length() + 1);
    String culprit = HexFormat.of().withUpperCase().toHexDigits(bytes[input.position()]);
    diagnostics.report(
        Diagnostic.error(Code.ENCODING, span, "this file is not valid UTF-8")
            .label("byte 0x" + culprit + " does not start a valid character")
            .hint(ADVICE));
    return Optional.empty();
  }

  /** The faults for which no line of the file is worth showing. */
  private static Optional<Diagnostic> refusalOfWhole(byte[] bytes, Span start) {
    String head = new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), ISO_8859_1);
    if (head.startsWith("\377\376") || head.startsWith("\376\377")) {
      String encoding = head.startsWith("\377\376\0\0") ? "UTF-32" : "UTF-16";
      String message = "this file is " + encoding + ", not UTF-8";
      return Optional.of(Diagnostic.error(Code.ENCODING, start, message).hint(ADVICE));
    }
    if (head.contains("\0")) {
      return Optional.of(
          Diagnostic.error(Code.ENCODING, start, "this file is not UTF-8 text: it has zero bytes")
              .hint("it may be binary, or UTF-16; in a string, write a zero byte as `\\0`"));
    }
    if (bytes.length > Limits.FILE_BYTES) {
      String message = "this file has more than " + Limits.FILE_BYTES + " bytes";
      return Optional.of(
          Diagnostic.error(Code.LIMIT, start, message).hint("split it into modules"));
    }
    return Optional.empty();
  }

  public static String withoutByteOrderMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  private static String normalise(String text) {
    String unmarked = withoutByteOrderMark(text);
    return unmarked.indexOf('\r') < 0
        ? unmarked
        : unmarked.replace("\r\n", "\n").replace('\r', '\n');
  }
}
