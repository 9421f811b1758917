package ail.cli;

import ail.report.Glyphs;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * The surroundings of one invocation.
 *
 * @param stdout not a {@link PrintStream}, which would hide a failed write
 */
record Host(
    InputStream stdin,
    OutputStream stdout,
    PrintStream stderr,
    Map<String, String> environment,
    boolean stderrIsTerminal) {

  void print(String text) throws EnvironmentFault {
    write(text.getBytes(StandardCharsets.UTF_8));
  }

  void write(byte[] bytes) throws EnvironmentFault {
    try {
      stdout.write(bytes);
      stdout.flush();
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write to standard output", cause);
    }
  }

  /** Shows a fault after some words of introduction, and then what the tool at fault printed. */
  void complain(String introduction, EnvironmentFault fault) {
    stderr.println("ail: " + Glyphs.harmless(introduction + fault.getMessage()));
    fault.toolOutput().lines().forEach(line -> stderr.println("  " + line));
  }

  /** The value of an environment variable, which is empty if it is not set. */
  String variable(String name) {
    return environment.getOrDefault(name, "");
  }

  boolean wantsColour() {
    return stderrIsTerminal && variable("NO_COLOR").isEmpty() && !variable("TERM").equals("dumb");
  }
}
