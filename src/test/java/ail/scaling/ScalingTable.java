package ail.scaling;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.Processes;
import ail.toolchain.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints what the real launcher takes for each {@link Workload}, as GNU time reports it. */
public final class ScalingTable {
  private static final int KIB_PER_MIB = 1_024;

  private ScalingTable() {}

  /** The argument, if there is one, is text that the titles must contain. */
  public static void main(String[] arguments) throws IOException, EnvironmentFault {
    String wanted = arguments.length == 0 ? "" : arguments[0];
    System.out.println(
        "| program | `check`, a tenth | `check` | `emit`, a tenth | `emit` | `emit`, ten times |");
    System.out.println("|---|--:|--:|--:|--:|--:|");
    for (Workload workload : Workload.ALL) {
      if (workload.title().contains(wanted)) {
        System.out.println(row(workload));
      }
    }
  }

  private static String row(Workload workload) throws IOException, EnvironmentFault {
    int size = workload.size();
    List<String> cells = new ArrayList<>();
    cells.add(String.format(Locale.ROOT, "%,d %s", size, workload.title()));
    for (int count : List.of(size / 10, size)) {
      cells.add(measure("check", workload, count));
    }
    for (int count : List.of(size / 10, size, size * 10)) {
      cells.add(measure("emit", workload, count));
    }
    return "| " + String.join(" | ", cells) + " |";
  }

  private static String measure(String command, Workload workload, int count)
      throws IOException, EnvironmentFault {
    try (Scratch scratch = Scratch.create(System.getenv())) {
      String root = workload.write(count, scratch.folder()).toString();
      Path figures = scratch.folder().resolve("figures");
      ProcessBuilder timed =
          new ProcessBuilder(
                  "time",
                  "-f",
                  "%U %S %M",
                  "-o",
                  figures.toString(),
                  "target/bin/ail",
                  command,
                  root)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.INHERIT);
      if (Processes.run(timed) != 0) {
        throw new IOException("`ail " + command + "` fails on " + count + " " + workload.title());
      }
      String[] words = Files.readString(figures).strip().split(" ", -1);
      double seconds = Double.parseDouble(words[0]) + Double.parseDouble(words[1]);
      long memory = Long.parseLong(words[2]) / KIB_PER_MIB;
      return String.format(Locale.ROOT, "%.1f s, %,d MiB", seconds, memory);
    }
  }
}
