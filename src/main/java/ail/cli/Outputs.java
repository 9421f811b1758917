package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.OutputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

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

  private final List<Path> inputs;
  private final Host host;
  private final List<OutputFile> files = new ArrayList<>();
  private boolean stdoutIsTaken;

  Outputs(List<Path> inputs, Host host) {
    this.inputs = inputs;
    this.host = host;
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
    OutputFile file = OutputFile.at(path, inputs);
    for (OutputFile earlier : files) {
      file.checkIsNot(earlier);
    }
    files.add(file);
    return product -> file.draft(product, executable);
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
