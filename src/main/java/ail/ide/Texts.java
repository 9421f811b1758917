package ail.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.source.Diagnostics;
import ail.source.Resources;
import ail.source.SourceFile;
import ail.source.SourceReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files as the user sees them: what the editor holds, over what is on the disk. */
final class Texts {
  /** The state of a file. If two are equal, so is the content. */
  sealed interface Stamp {}

  private record Unsaved(String text) implements Stamp {}

  private record Saved(FileTime modified, long size, @Nullable Object inode) implements Stamp {}

  record Missing() implements Stamp {}

  private final Map<Path, String> unsaved = new HashMap<>();

  void put(Path file, String text) {
    unsaved.put(RealPaths.of(file), text);
  }

  void clear() {
    unsaved.clear();
  }

  /** A copy in which one file has another text. */
  Texts with(Path file, String text) {
    Texts copy = new Texts();
    copy.unsaved.putAll(unsaved);
    copy.put(file, text);
    return copy;
  }

  Stamp stampOf(Path file) {
    String text = unsaved.get(RealPaths.of(file));
    if (text != null) {
      return new Unsaved(text);
    }
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return found.isRegularFile()
          ? new Saved(found.lastModifiedTime(), found.size(), found.fileKey())
          : new Missing();
    } catch (IOException absent) {
      return new Missing();
    }
  }

  /** Empty if the file is not text, which is reported. */
  Optional<SourceFile> read(Path file, String name, Diagnostics diagnostics) throws IOException {
    String text = unsaved.get(RealPaths.of(file));
    return text == null
        ? SourceReader.read(file, name, diagnostics)
        : SourceReader.decode(text.getBytes(UTF_8), file.toString(), name, diagnostics);
  }

  /** Empty if the file cannot be read as text. */
  Optional<SourceFile> read(Path file) {
    if (!file.isAbsolute()) {
      String name = file.toString();
      return Resources.read(name)
          .flatMap(bytes -> SourceReader.decode(bytes, name, name, new Diagnostics()));
    }
    try {
      return stampOf(file) instanceof Missing
          ? Optional.empty()
          : read(file, String.valueOf(file.getFileName()), new Diagnostics());
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
