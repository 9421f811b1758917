package ail.toolchain;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a program as a shell would. */
public final class SearchPath {
  private SearchPath() {}

  public static Optional<Path> locate(String program, Map<String, String> environment) {
    List<Path> candidates = new ArrayList<>();
    if (program.contains(File.separator)) {
      candidates.add(Path.of(program));
    } else {
      for (String folder : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
        candidates.add(Path.of(folder).resolve(program));
      }
    }
    return candidates.stream()
        .filter(each -> Files.isRegularFile(each) && Files.isExecutable(each))
        .map(Path::toAbsolutePath)
        .findFirst();
  }
}
