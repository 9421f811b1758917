package ail.resolve;

import ail.source.Diagnostics;
import ail.source.SourceReader;
import ail.syntax.Reader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** Where a program's own modules come from: the disk, or an editor that has unsaved text. */
public interface ModuleFiles {
  ModuleFiles ON_DISK =
      new ModuleFiles() {
        @Override
        public boolean has(Path file) {
          return Files.isRegularFile(file);
        }

        @Override
        public Optional<ParsedFile> parse(
            Path file, String name, Set<String> cfg, Diagnostics diagnostics) throws IOException {
          return SourceReader.read(file, name, diagnostics)
              .map(decoded -> ParsedFile.of(decoded, Reader::read, cfg, diagnostics));
        }
      };

  boolean has(Path file);

  /** Reads a file, which has the given {@link SourceFile#name}. Empty if it is not text. */
  Optional<ParsedFile> parse(Path file, String name, Set<String> cfg, Diagnostics diagnostics)
      throws IOException;
}
