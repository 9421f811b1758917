package ail.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A line of {@code workloads.txt}, which describes its own format. */
record Workload(Group group, Invocation run, Optional<Invocation> input, String lastLine) {
  static final Path FOLDER = Path.of("test-suite/bench");

  static List<Workload> all() throws IOException {
    return Files.readAllLines(FOLDER.resolve("workloads.txt")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(Workload::parse)
        .toList();
  }

  static Workload parse(String line) {
    String[] fields = line.split("\\|", 3);
    if (fields.length != 3) {
      throw new IllegalArgumentException("expected `group | program | last line`: " + line);
    }
    List<Invocation> invocations =
        List.of(fields[1].split("<", 2)).stream().map(Invocation::parse).toList();
    return new Workload(
        Group.named(fields[0].strip()),
        invocations.getFirst(),
        invocations.stream().skip(1).findFirst(),
        fields[2].strip());
  }

  /** Whether the text is the name of the group, or part of the program and its arguments. */
  boolean matches(String text) {
    return group.title().equals(text) || run.title().contains(text);
  }
}
