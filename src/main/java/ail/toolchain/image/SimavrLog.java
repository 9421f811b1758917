package ail.toolchain.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Recovers a program's output and status from simavr's log, which shows each line of the USART in
 * green with its control characters as dots. {@code crt/ports/avr.c} writes the encoding.
 */
final class SimavrLog {
  /** The status of a fault, as in {@code ail_port.h}. */
  private static final int FAULT_STATUS = 139;

  private static final String GREEN = "\033[32m";
  private static final Pattern COLOUR = Pattern.compile("\033\\[\\d+m");
  private static final Pattern ENCODED_BYTE = Pattern.compile("\177([oex])([0-9a-f]{2})\\.\\z");

  /** simavr breaks a line that reaches this length. */
  private static final int LONGEST_LINE = 256;

  /** After logging this, simavr waits for a debugger. */
  private static final String CRASH = "avr_sadly_crashed";

  private final OutputStream stdout;
  private final OutputStream stderr;
  private String unfinished = "";
  private OptionalInt status = OptionalInt.empty();

  SimavrLog(OutputStream stdout, OutputStream stderr) {
    this.stdout = stdout;
    this.stderr = stderr;
  }

  /** Returns as soon as the program ends, with its status, or else when the log does. */
  OptionalInt decode(InputStream log) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(log, ISO_8859_1));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      String text = COLOUR.matcher(line).replaceAll("");
      if (line.contains(GREEN)) {
        fromUsart(text);
      } else if (text.contains(CRASH)) {
        writeError("fault\n");
        status = OptionalInt.of(FAULT_STATUS);
      } else if (!text.isEmpty()) {
        writeError(text + "\n");
      }
      if (status.isPresent()) {
        break;
      }
    }
    return status;
  }

  /** Text that is not encoded comes from a program that drives the USART itself. */
  private void fromUsart(String piece) throws IOException {
    String text = unfinished + piece;
    unfinished = "";
    Matcher encoded = ENCODED_BYTE.matcher(text);
    if (encoded.find()) {
      stdout.write(text.substring(0, encoded.start()).getBytes(ISO_8859_1));
      deliver(encoded.group(1), Integer.parseInt(encoded.group(2), 16));
    } else if (piece.length() >= LONGEST_LINE) {
      unfinished = text;
    } else {
      stdout.write(text.replaceFirst("\\.\\z", "\n").getBytes(ISO_8859_1));
    }
  }

  private void deliver(String stream, int value) throws IOException {
    switch (stream) {
      case "o" -> stdout.write(value);
      case "e" -> writeError(String.valueOf((char) value));
      default -> status = OptionalInt.of(value);
    }
  }

  private void writeError(String text) throws IOException {
    stderr.write(text.getBytes(ISO_8859_1));
  }
}
