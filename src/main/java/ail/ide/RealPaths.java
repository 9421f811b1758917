package ail.ide;

import ail.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;

/** Gives a file one name, however it is reached and whether or not it has been saved yet. */
public final class RealPaths {
  private RealPaths() {}

  public static Path of(Path file) {
    Path folder = file.getParent();
    if (!file.isAbsolute() || folder == null) {
      return file;
    }
    try {
      return file.toRealPath();
    } catch (IOException absent) {
      return of(folder).resolve(file.getFileName()).normalize();
    }
  }

  static Path of(SourceFile file) {
    return of(Path.of(file.path()));
  }
}
