package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ail.c.CPart;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The folder of {@code emit --split}. It may hold other files too: we know ours by their first
 * line, and replace or remove no other.
 */
final class SplitFolder {
  private final Path path;

  private SplitFolder(Path path) {
    this.path = path;
  }

  /** Makes the folder, if there is none. */
  static SplitFolder at(Path path) throws EnvironmentFault {
    if (Outputs.isStdout(path)) {
      throw new EnvironmentFault("--split writes to a folder, and not to standard output");
    }
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new EnvironmentFault("cannot write into `" + path + "`: it is not a folder");
    }
    try {
      if (!Files.exists(path)) {
        Files.createDirectories(path);
      }
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("make the folder `" + path + "`", cause);
    }
    return new SplitFolder(path);
  }

  /** Where a part goes, unless somebody else's file is there. */
  Path placeFor(CPart part) throws EnvironmentFault {
    Path file = path.resolve(part.name());
    try {
      boolean isFree = !Files.exists(file) || (Files.isRegularFile(file) && Files.size(file) == 0);
      if (!isFree && !isOurs(file)) {
        throw new EnvironmentFault(
            "cannot write `" + file + "`: it exists, and `ail emit --split` did not write it");
      }
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read `" + file + "`", cause);
    }
    return file;
  }

  /** The parts that earlier runs wrote. */
  List<Path> oldParts() throws EnvironmentFault {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path, "*.c")) {
      for (Path file : files) {
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
            && Files.isReadable(file)
            && isOurs(file)) {
          found.add(file);
        }
      }
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read `" + path + "`", cause);
    } catch (DirectoryIteratorException wrapper) {
      throw EnvironmentFault.cannot("read `" + path + "`", requireNonNull(wrapper.getCause()));
    }
    return found;
  }

  private static boolean isOurs(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    byte[] mark = CPart.firstLine(file.toFile().getName()).getBytes(UTF_8);
    try (InputStream content = Files.newInputStream(file)) {
      return Arrays.equals(content.readNBytes(mark.length), mark);
    }
  }
}
