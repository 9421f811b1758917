package ail.toolchain;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Something for the user to put right outside the program: an argument, a file or a tool. */
public final class EnvironmentFault extends Exception {
  private static final long serialVersionUID = 1L;

  private final String toolOutput;

  public EnvironmentFault(String message) {
    this(message, "");
  }

  public EnvironmentFault(String message, String toolOutput) {
    super(message);
    this.toolOutput = toolOutput;
  }

  /** Says that an action, such as {@code read `a.ail`}, failed, and why in the system's words. */
  public static EnvironmentFault cannot(String action, IOException cause) {
    EnvironmentFault fault = new EnvironmentFault("cannot " + action + ": " + reasonFor(cause));
    fault.initCause(cause);
    return fault;
  }

  public static EnvironmentFault notAPath(String text, InvalidPathException cause) {
    return new EnvironmentFault("`" + text + "` is not a path: " + cause.getReason());
  }

  private static String reasonFor(IOException cause) {
    return switch (cause) {
      case NoSuchFileException missing -> "no such file or folder";
      case AccessDeniedException denied -> "permission denied";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(cause.getMessage());
    };
  }

  /** What the tool at fault printed, if anything. */
  public String toolOutput() {
    return toolOutput;
  }
}
