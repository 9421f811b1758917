package ail.toolchain;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** A file that the user asked for. It is written whole or not at all, and never over an input. */
public final class OutputFile {
  private static final int MOST_LINKS = 40;

  /** Names in these stand for open streams, even when a regular file is behind them. */
  private static final List<Path> STREAM_FOLDERS =
      List.of(Path.of("/dev/fd"), Path.of("/proc/self/fd"));

  /** Content on its way to an output. Closing it without a commit leaves the output as it was. */
  public interface Draft extends AutoCloseable {
    void commit() throws EnvironmentFault;

    /** Whether the content is on the disk already. That for a stream is not. */
    default boolean isWritten() {
      return false;
    }

    @Override
    default void close() {}
  }

  private final Path path;

  /** The path with its symbolic links followed, so that writing leaves them in place. */
  private final Path destination;

  private OutputFile(Path path, Path destination) {
    this.path = path;
    this.destination = destination;
  }

  /** Refuses a hopeless or dangerous path before any time is spent on its content. */
  public static OutputFile at(Path path, List<Path> inputs) throws EnvironmentFault {
    if (Files.isDirectory(path)) {
      throw refusal(path, "it is a folder");
    }
    try {
      for (Path input : inputs) {
        if (Files.exists(path) && Files.isSameFile(path, input)) {
          throw refusal(path, "it is the input file `" + input + "`");
        }
      }
      Path destination = followLinks(path);
      if (!Files.isDirectory(destination.resolveSibling("."))) {
        throw refusal(path, "its folder does not exist");
      }
      return new OutputFile(path, destination);
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write `" + path + "`", cause);
    }
  }

  /** The refusal to let one output replace another. */
  public EnvironmentFault clashWith(OutputFile other) {
    return refusal(path, "another output, `" + other.path + "`, is the same file");
  }

  /** The one path that all the paths to this output lead to. */
  public Path canonical() throws EnvironmentFault {
    return attempt(
        () -> destination.resolveSibling(".").toRealPath().resolve(destination.getFileName()));
  }

  private static Path followLinks(Path path) throws IOException, EnvironmentFault {
    Path current = path.toAbsolutePath();
    for (int links = 0; links < MOST_LINKS; links++) {
      if (!Files.isSymbolicLink(current) || namesStream(current)) {
        return current;
      }
      current = current.resolveSibling(Files.readSymbolicLink(current));
    }
    throw refusal(path, "its symbolic links form a loop");
  }

  private static boolean namesStream(Path path) {
    return STREAM_FOLDERS.stream().anyMatch(path::startsWith);
  }

  private static EnvironmentFault refusal(Path path, String reason) {
    return new EnvironmentFault("cannot write `" + path + "`: " + reason);
  }

  /** Does all that it can towards writing the file, short of changing it. */
  public Draft draft(byte[] content, boolean executable) throws EnvironmentFault {
    boolean isSpecial = Files.exists(destination) && !Files.isRegularFile(destination);
    if (isSpecial || namesStream(destination)) {
      return () -> attempt(() -> Files.write(destination, content, StandardOpenOption.APPEND));
    }
    // The umask narrows these, as it does for any new file.
    String mode = executable ? "rwxrwxrwx" : "rw-rw-rw-";
    FileAttribute<?> permissions =
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode));
    Path folder = destination.resolveSibling(".");
    Path file =
        attempt(
            () -> Leftovers.create(() -> Files.createTempFile(folder, ".ail-", "", permissions)));
    Draft draft = new Replacement(file);
    try {
      attempt(() -> Files.write(file, content, StandardOpenOption.WRITE));
      return draft;
    } catch (EnvironmentFault fault) {
      draft.close();
      throw fault;
    }
  }

  /** Replaces a file that exists, with its permissions kept. One that is read-only is refused. */
  public void rewrite(byte[] content) throws EnvironmentFault {
    if (!Files.isWritable(destination)) {
      throw refusal(path, "it is read-only");
    }
    try (Draft draft = draft(content, false)) {
      if (draft instanceof Replacement replacement) {
        attempt(() -> copyAccess(destination, replacement.file));
      }
      draft.commit();
    }
  }

  private static Path copyAccess(Path from, Path to) throws IOException {
    PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notAllowed) {
      // Only root may give a file away. Anyone else becomes its owner, as with any editor.
    }
    return Files.setPosixFilePermissions(to, old.permissions());
  }

  private Path attempt(Leftovers.Maker<Path> step) throws EnvironmentFault {
    try {
      return step.make();
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write `" + path + "`", cause);
    }
  }

  /** A file beside the destination, which takes its name. */
  private final class Replacement implements Draft {
    private final Path file;

    Replacement(Path file) {
      this.file = file;
    }

    @Override
    public boolean isWritten() {
      return true;
    }

    @Override
    public void commit() throws EnvironmentFault {
      attempt(() -> Files.move(file, destination, StandardCopyOption.ATOMIC_MOVE));
    }

    @Override
    public void close() {
      Leftovers.remove(file);
    }
  }
}
