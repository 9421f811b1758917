package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where the products of one command go. None may replace an input or another product. */
final class Outputs {
  static final Path STDOUT = Path.of("-");
  private static final List<Path> NAMES_OF_STDOUT = List.of(STDOUT, Path.of("/dev/stdout"));

  /** Takes one product. */
  interface Sink {
    OutputFile.Draft draft(byte[] product) throws EnvironmentFault;

    default void accept(byte[] product) throws EnvironmentFault {
      try (OutputFile.Draft draft = draft(product)) {
        draft.commit();
      }
    }
  }

  private final Host host;
  private final Map<Object, Path> inputs = new HashMap<>();
  private final Map<Path, OutputFile> files = new HashMap<>();
  private boolean stdoutIsTaken;

  Outputs(List<Path> inputs, Host host) {
    this.host = host;
    inputs.forEach(input -> identityOf(input).ifPresent(it -> this.inputs.putIfAbsent(it, input)));
  }

  /** What all the names of one file have in common, if the file exists. */
  private static Optional<Object> identityOf(Path path) {
    try {
      Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
      return Optional.of(key == null ? path.toRealPath() : key);
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  static boolean isStdout(Path path) {
    return NAMES_OF_STDOUT.contains(path);
  }

  /** Checks a destination, and writes nothing yet. */
  Sink reserve(Path path, boolean executable) throws EnvironmentFault {
    if (isStdout(path)) {
      if (stdoutIsTaken) {
        throw new EnvironmentFault("only one output can go to standard output");
      }
      stdoutIsTaken = true;
      return product -> () -> host.write(product);
    }
    OutputFile file = OutputFile.at(path, identityOf(path).map(inputs::get).stream().toList());
    OutputFile earlier = files.putIfAbsent(file.canonical(), file);
    if (earlier != null) {
      throw file.clashWith(earlier);
    }
    return product -> file.draft(product, executable);
  }

  /** The same, but a file that has the product already is not touched. */
  Sink reserveIfChanged(Path path) throws EnvironmentFault {
    Sink sink = reserve(path, /* executable= */ false);
    return product -> !isStdout(path) && holds(path, product) ? () -> {} : sink.draft(product);
  }

  private static boolean holds(Path file, byte[] content) {
    try {
      return Files.isRegularFile(file)
          && Files.size(file) == content.length
          && Arrays.equals(Files.readAllBytes(file), content);
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Takes no product. In its turn it removes these files, but for inputs and outputs. */
  Sink removalOf(List<Path> old) {
    return unused -> {
      List<Path> stale = new ArrayList<>();
      for (Path path : old) {
        if (identityOf(path).filter(inputs::containsKey).isEmpty()
            && !files.containsKey(OutputFile.at(path, List.of()).canonical())) {
          stale.add(path);
        }
      }
      return new Removal(stale);
    };
  }

  private record Removal(List<Path> files) implements OutputFile.Draft {
    @Override
    public boolean isWritten() {
      return true;
    }

    @Override
    public void commit() throws EnvironmentFault {
      for (Path file : files) {
        try {
          Files.deleteIfExists(file);
        } catch (IOException cause) {
          throw EnvironmentFault.cannot("remove `" + file + "`", cause);
        }
      }
    }
  }

  /** Writes every draft before it replaces any file, so a full disk leaves the old ones in step. */
  static void deliver(Map<Sink, String> products) throws EnvironmentFault {
    List<OutputFile.Draft> drafts = new ArrayList<>();
    try {
      for (Map.Entry<Sink, String> product : products.entrySet()) {
        drafts.add(product.getKey().draft(product.getValue().getBytes(UTF_8)));
      }
      // A stream can still fail, so those go first.
      drafts.sort(Comparator.comparing(OutputFile.Draft::isWritten));
      for (OutputFile.Draft draft : drafts) {
        draft.commit();
      }
    } finally {
      drafts.forEach(OutputFile.Draft::close);
    }
  }
}
