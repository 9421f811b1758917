package ail.toolchain.cc;

import ail.toolchain.Processes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One run of a build tool.
 *
 * @param output all that it printed, with the temporary folder left out of paths
 */
record ToolRun(boolean succeeded, String output) {
  static ToolRun of(List<String> command, Path folder) throws IOException {
    Path log = Files.createTempFile(folder, "tool-", ".log");
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.redirectErrorStream(true).redirectOutput(log.toFile());
    // The tool's own temporary files then go with ours.
    builder.environment().put("TMPDIR", folder.toString());
    boolean succeeded = Processes.run(builder) == 0;
    String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
    return new ToolRun(succeeded, output.replace(folder + "/", ""));
  }
}
