package ail.cli;

import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the source files that some paths name, each once and in a fixed order. */
final class SourcePaths {
  static final Path STDIN = Path.of("-");

  private final List<Path> files = new ArrayList<>();
  private final List<EnvironmentFault> faults = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();

  SourcePaths(List<Path> paths) {
    paths.stream().distinct().forEach(this::add);
  }

  List<Path> files() {
    return files;
  }

  /** One for each path that could not be read. */
  List<EnvironmentFault> faults() {
    return faults;
  }

  private void add(Path path) {
    try {
      if (path.equals(STDIN)) {
        files.add(path);
      } else if (!seen.add(path.toRealPath())) {
        return;
      } else if (Files.isDirectory(path)) {
        entriesOf(path).stream().filter(SourcePaths::isWanted).forEach(this::add);
      } else if (Files.isRegularFile(path)) {
        files.add(path);
      } else {
        String advice = "it is not a file or a folder; `-` names standard input";
        faults.add(new EnvironmentFault("cannot format `" + path + "`: " + advice));
      }
    } catch (IOException cause) {
      faults.add(EnvironmentFault.cannot("read `" + path + "`", cause));
    }
  }

  private static List<Path> entriesOf(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }

  /** A link to a folder is entered only if it is named, since it may lead out of the project. */
  private static boolean isWanted(Path entry) {
    String name = entry.getFileName().toString();
    if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
      return !name.startsWith(".");
    }
    return name.endsWith(".ail") && Files.isRegularFile(entry);
  }
}
