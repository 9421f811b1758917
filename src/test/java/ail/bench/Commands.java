package ail.bench;

import ail.toolchain.Processes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds and runs the tools that build programs. */
final class Commands {
  private Commands() {}

  static boolean isOnPath(String tool) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
  }

  /** Runs a command in a folder, and returns what it printed. */
  static String run(Path folder, List<String> command) throws IOException {
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    int status = Processes.run(builder);
    String output = Files.readString(log);
    if (status != 0) {
      throw new IOException(String.join(" ", command) + " failed:\n" + output);
    }
    return output.strip();
  }
}
