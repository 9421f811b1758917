package ail.source;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files that are packaged with the compiler. */
public final class Resources {
  /** Reading the jar itself is quicker than a class loader, which makes a URL of each file. */
  private static final Optional<ZipFile> JAR = onlyJar();

  private Resources() {}

  private static Optional<ZipFile> onlyJar() {
    File classPath = new File(System.getProperty("java.class.path", ""));
    if (!classPath.getName().equals("ail.jar") || !classPath.isFile()) {
      return Optional.empty();
    }
    try {
      return Optional.of(new ZipFile(classPath));
    } catch (IOException cause) {
      throw new CompilerBug("cannot open " + classPath + ": " + cause);
    }
  }

  /** The content of a file such as {@code std/prelude.ail}, if there is one. */
  public static Optional<byte[]> read(String name) {
    try (InputStream stream = open("ail/" + name)) {
      return stream == null ? Optional.empty() : Optional.of(stream.readAllBytes());
    } catch (IOException cause) {
      throw new CompilerBug("cannot read the compiler's own " + name + ": " + cause);
    }
  }

  /** The names of the files and folders directly in a folder such as {@code std}. */
  public static List<String> list(String folder) {
    String prefix = "ail/" + folder + "/";
    if (JAR.isPresent()) {
      return JAR.get().stream()
          .map(ZipEntry::getName)
          .filter(name -> name.startsWith(prefix) && !name.equals(prefix))
          .map(name -> name.substring(prefix.length()).split("/", -1)[0])
          .distinct()
          .toList();
    }
    URL found = Resources.class.getResource("/" + prefix);
    boolean isFolder = found != null && found.getProtocol().equals("file");
    String[] names = isFolder ? new File(URI.create(String.valueOf(found))).list() : null;
    return names == null ? List.of() : List.of(names);
  }

  /** The text of a file that is known to be there. */
  public static String text(String name) {
    return new String(read(name).orElseThrow(), StandardCharsets.UTF_8);
  }

  private static @Nullable InputStream open(String path) throws IOException {
    if (JAR.isEmpty()) {
      return Resources.class.getModule().getResourceAsStream(path);
    }
    ZipEntry entry = JAR.get().getEntry(path);
    return entry == null ? null : JAR.get().getInputStream(entry);
  }
}
