package ail.ide;

import ail.resolve.ModuleFiles;
import ail.resolve.ParsedFile;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.syntax.Reader;
import ail.syntax.Salvage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files of one program at one time. It notes every file that is asked for, so as to tell when
 * it is out of date, and parses only those that have changed since an earlier snapshot.
 */
final class Snapshot implements ModuleFiles {
  private record Key(Path file, String name, Set<String> cfg) {}

  /** One version of a file. */
  private static final class Version {
    final Texts.Stamp stamp;
    final Optional<ParsedFile> parsed;
    final List<Diagnostic> faults;
    @Nullable ParsedFile salvaged;

    Version(Texts.Stamp stamp, Optional<ParsedFile> parsed, List<Diagnostic> faults) {
      this.stamp = stamp;
      this.parsed = parsed;
      this.faults = faults;
    }
  }

  private final Texts texts;
  private final Map<Key, Version> earlier;
  private final Map<Key, Version> versions = new HashMap<>();
  private final Map<Path, Texts.Stamp> asked = new HashMap<>();
  private final Set<Path> realPaths = new HashSet<>();

  Snapshot(Texts texts) {
    this(texts, Map.of());
  }

  private Snapshot(Texts texts, Map<Key, Version> earlier) {
    this.texts = texts;
    this.earlier = earlier;
  }

  Snapshot next(Texts now) {
    return new Snapshot(now, Map.copyOf(versions));
  }

  boolean isCurrent() {
    return asked.entrySet().stream()
        .allMatch(entry -> texts.stampOf(entry.getKey()).equals(entry.getValue()));
  }

  boolean hasRead(Path file) {
    return realPaths.contains(RealPaths.of(file));
  }

  List<Path> read() {
    return versions.keySet().stream().map(Key::file).toList();
  }

  private Texts.Stamp stampOf(Path file) {
    return asked.computeIfAbsent(file, texts::stampOf);
  }

  @Override
  public boolean has(Path file) {
    return !(stampOf(file) instanceof Texts.Missing);
  }

  @Override
  public Optional<ParsedFile> parse(
      Path file, String name, Set<String> cfg, Diagnostics diagnostics) throws IOException {
    Version version = versionOf(new Key(file, name, cfg));
    version.faults.forEach(diagnostics::report);
    return version.parsed;
  }

  /** The same files, with what can be read of a half-written one passed off as all of it. */
  ModuleFiles salvaged() {
    return new ModuleFiles() {
      @Override
      public boolean has(Path file) {
        return Snapshot.this.has(file);
      }

      @Override
      public Optional<ParsedFile> parse(
          Path file, String name, Set<String> cfg, Diagnostics diagnostics) throws IOException {
        Version version = versionOf(new Key(file, name, cfg));
        if (version.parsed.filter(ParsedFile::isWhole).isPresent()) {
          return version.parsed;
        }
        if (version.salvaged == null) {
          SourceFile text =
              version
                  .parsed
                  .map(ParsedFile::file)
                  .orElse(new SourceFile(file.toString(), name, ""));
          version.salvaged = new ParsedFile(text, Salvage.items(text, cfg), true);
        }
        version.faults.forEach(diagnostics::report);
        return Optional.of(version.salvaged);
      }
    };
  }

  private Version versionOf(Key key) throws IOException {
    Texts.Stamp stamp = stampOf(key.file());
    realPaths.add(RealPaths.of(key.file()));
    Version version = versions.getOrDefault(key, earlier.get(key));
    if (version == null || !version.stamp.equals(stamp)) {
      Diagnostics faults = new Diagnostics();
      Optional<ParsedFile> parsed =
          texts
              .read(key.file(), key.name(), faults)
              .map(file -> ParsedFile.of(file, Reader::read, key.cfg(), faults));
      version = new Version(stamp, parsed, faults.sorted());
    }
    versions.put(key, version);
    return version;
  }
}
