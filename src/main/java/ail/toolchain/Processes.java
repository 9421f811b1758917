package ail.toolchain;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Map;
import java.util.OptionalInt;

/** Runs child processes. */
public final class Processes {
  /** The launcher overrides LC_ALL so that Java can name any file, and keeps the user's here. */
  private static final String USER_LOCALE_PROPERTY = "ail.lcAll";

  /** Attends to a process while it runs. */
  public interface Attendant {
    /** Returns a status to end the process with, or nothing to wait for its own. */
    OptionalInt attend(Process process) throws IOException;
  }

  private Processes() {}

  /** Runs a process to its end and returns its status: 128 + N if signal N ended it. */
  public static int run(ProcessBuilder builder) throws IOException {
    return run(builder, process -> OptionalInt.empty());
  }

  public static int run(ProcessBuilder builder, Attendant attendant) throws IOException {
    restoreLocale(builder.environment());
    Process process = Leftovers.start(builder);
    try {
      process.getOutputStream().close();
      OptionalInt status = attendant.attend(process);
      return status.isPresent() ? status.getAsInt() : process.waitFor();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      Leftovers.remove(process);
    }
  }

  private static void restoreLocale(Map<String, String> environment) {
    String userLocale = System.getProperty(USER_LOCALE_PROPERTY);
    if (userLocale == null) {
      return;
    }
    if (userLocale.isEmpty()) {
      environment.remove("LC_ALL");
    } else {
      environment.put("LC_ALL", userLocale);
    }
  }
}
