package ail.cli;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.ShellWords;
import ail.toolchain.target.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Does {@code ail new}. It replaces no file. */
record NewJob(Request.NewProject request, Host host) {
  int finish() throws EnvironmentFault {
    Path folder = request.folder();
    String target = request.target().orElse(Targets.byDefault().name());
    Targets.find(target);
    try {
      Map<String, String> files = starter(target).files();
      refuseIfInUse(folder, files.keySet());
      write(files, Files.createDirectories(folder));
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("make `" + folder + "`", cause);
    }
    String root = ShellWords.quote(folder.resolve(Starter.ROOT).toString());
    String options = request.target().map(it -> " --target " + ShellWords.quote(it)).orElse("");
    host.print("Made `%s`. Try: ail run %s%s\n".formatted(folder, root, options));
    return Status.SUCCESS;
  }

  /** The project's files name a target's file by its path from their own folder. */
  private Starter starter(String target) throws IOException {
    Path folder = request.folder().toFile().getCanonicalFile().toPath();
    String fromFolder =
        Targets.names().contains(target)
            ? target
            : folder.relativize(Path.of(target).toRealPath()).toString();
    return new Starter(folder.toFile().getName(), fromFolder, request.library());
  }

  /** Hidden files, such as those of a new repository, are no obstacle. */
  private static void refuseIfInUse(Path folder, Set<String> wanted)
      throws IOException, EnvironmentFault {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      throw new EnvironmentFault("`" + folder + "` exists, and is not a folder");
    }
    try (Stream<Path> entries = Files.list(folder)) {
      for (String name : entries.map(entry -> entry.toFile().getName()).sorted().toList()) {
        if (!name.startsWith(".") || wanted.contains(name)) {
          throw new EnvironmentFault("`" + folder + "` is not empty: it holds `" + name + "`");
        }
      }
    }
  }

  private void write(Map<String, String> files, Path folder) throws EnvironmentFault {
    Outputs outputs = new Outputs(List.of(), host);
    Map<Outputs.Sink, String> products = new LinkedHashMap<>();
    for (Map.Entry<String, String> file : files.entrySet()) {
      products.put(
          outputs.reserve(folder.resolve(file.getKey()), /* executable= */ false), file.getValue());
    }
    Outputs.deliver(products);
  }
}
