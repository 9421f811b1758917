package ail.toolchain.target;

import ail.source.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The files of {@code crt/ports} and {@code crt/targets}, which are inside the compiler's jar. */
public final class Bundled {
  /** In a description, a word that starts with this names a file of {@code crt/ports}. */
  static final String PREFIX = "ail:";

  /** What any port may include. */
  public static final List<String> HEADERS =
      List.of(PREFIX + "ail_port.h", PREFIX + "ail_memory.h");

  private Bundled() {}

  static Optional<byte[]> read(String path) {
    return Resources.read("crt/" + path);
  }

  /** The content of the file that a word with the prefix names, if there is such a file. */
  static Optional<byte[]> portFile(String word) {
    String name = word.substring(PREFIX.length());
    return name.matches("\\w+\\.\\w+") ? read("ports/" + name) : Optional.empty();
  }

  /** Copies the files that the words name into a folder, and puts their paths in their place. */
  public static List<String> unpack(List<String> words, Path folder) throws IOException {
    List<String> unpacked = new ArrayList<>();
    for (String word : words) {
      if (word.startsWith(PREFIX)) {
        Path file = Files.createDirectories(folder).resolve(word.substring(PREFIX.length()));
        unpacked.add(Files.write(file, portFile(word).orElseThrow()).toString());
      } else {
        unpacked.add(word);
      }
    }
    return unpacked;
  }
}
