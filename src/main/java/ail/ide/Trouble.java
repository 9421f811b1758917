package ail.ide;

import ail.source.CompilerBug;
import java.nio.file.Path;

/** What keeps a program from being checked and is no fault of its text, such as bad options. */
public record Trouble(Path file, String message) {
  /** The words for a failure of the compiler's own. */
  public static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory: allow more with AIL_JAVA_OPTS, such as -Xmx8g";
    }
    String summary = failure instanceof CompilerBug ? failure.getMessage() : failure.toString();
    return "internal compiler error: " + summary + ". This is a bug in Ail; please report it.";
  }
}
