package ail.source;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The text of one module. Two files are the same only if they are the same object. */
public final class SourceFile {
  private final String path;
  private final String name;
  private final String text;
  private volatile int @Nullable [] lineStarts;

  /**
   * Makes a file from decoded text whose lines end in a bare line feed.
   *
   * @param path where the user finds the file, as diagnostics show it
   * @param name the file relative to its search folder, as the generated C shows it
   */
  public SourceFile(String path, String name, String text) {
    this.path = path;
    this.name = name;
    this.text = text;
  }

  /** Most of the library's files are never asked for a line. */
  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = lineStartsOf(text);
      lineStarts = starts;
    }
    return starts;
  }

  private static int[] lineStartsOf(String text) {
    int[] starts = new int[16];
    int count = 1;
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, count * 2);
      }
      starts[count++] = at + 1;
    }
    return Arrays.copyOf(starts, count);
  }

  public String path() {
    return path;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** The line that holds an offset, counted from 1. */
  public int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset in code points, counted from 1. */
  public int columnOf(int offset) {
    return text.codePointCount(lineStart(lineOf(offset)), offset) + 1;
  }

  public int lineStart(int line) {
    return lineStarts()[line - 1];
  }

  /** The text of a line, without its line feed. */
  public String lineText(int line) {
    int end = line < lineStarts().length ? lineStarts()[line] - 1 : text.length();
    return text.substring(lineStart(line), end);
  }

  @Override
  public String toString() {
    return path;
  }
}
