package ail.lsp;

import ail.ide.RealPaths;
import ail.source.Resources;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * Read-only copies of the library's files, which are in the jar, for the editor to open. Each is in
 * a folder named for its content, so versions of Ail can share the cache.
 */
final class LibraryCopies {
  private final Path cache;
  private final Consumer<String> complain;

  LibraryCopies(Path cache, Consumer<String> complain) {
    this.cache = cache;
    this.complain = complain;
  }

  /** Where the XDG base directory specification puts caches. */
  static Path cacheIn(Map<String, String> environment) {
    Path named = Path.of(environment.getOrDefault("XDG_CACHE_HOME", ""));
    Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
    return (named.isAbsolute() ? named : home.resolve(".cache")).toAbsolutePath().resolve("ail");
  }

  /** The name, such as {@code std/vec.ail}, of what a file is a copy of. */
  Optional<Path> originalOf(Path file) {
    Path real = RealPaths.of(file);
    Path folder = RealPaths.of(cache);
    int first = folder.getNameCount() + 1;
    return real.startsWith(folder) && real.getNameCount() > first
        ? Optional.of(real.subpath(first, real.getNameCount()))
        : Optional.empty();
  }

  /** Makes the copy if it is missing or damaged. If that fails, the user is told. */
  Optional<Path> copyOf(Path name) {
    byte[] content = Resources.read(name.toString()).orElseThrow();
    CRC32 checksum = new CRC32();
    checksum.update(content);
    Path copy = cache.resolve(Long.toHexString(checksum.getValue())).resolve(name);
    try {
      if (!Files.isRegularFile(copy) || !Arrays.equals(Files.readAllBytes(copy), content)) {
        write(copy, content);
      }
      return Optional.of(copy);
    } catch (IOException cause) {
      complain.accept(EnvironmentFault.cannot("write `" + copy + "`", cause).getMessage());
    } catch (EnvironmentFault fault) {
      complain.accept(fault.getMessage());
    }
    return Optional.empty();
  }

  private static void write(Path copy, byte[] content) throws IOException, EnvironmentFault {
    Files.createDirectories(copy.resolveSibling(""));
    try (OutputFile.Draft draft = OutputFile.at(copy, List.of()).draft(content, false)) {
      draft.commit();
    }
    Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("r--r--r--"));
  }
}
