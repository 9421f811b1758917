package ail.resolve;

import ail.source.Diagnostics;
import ail.source.Resources;
import ail.source.SourceReader;
import ail.syntax.Reader;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The standard library's modules. A syntax tree never changes, so compilations share them. */
public final class Library {
  private static final Library BUNDLED = new Library(Resources::read);

  private record Key(String name, Set<String> cfg) {}

  private final Function<String, Optional<byte[]>> files;
  private final Map<Key, ParsedFile> parsed = new ConcurrentHashMap<>();

  /** Takes what gives the bytes of a file such as {@code std/prelude.ail}. */
  Library(Function<String, Optional<byte[]>> files) {
    this.files = files;
  }

  /** The library that is packaged with the compiler. */
  public static Library bundled() {
    return BUNDLED;
  }

  boolean has(String name) {
    return files.apply(name).isPresent();
  }

  Optional<ParsedFile> parse(String name, Set<String> cfg, Diagnostics diagnostics) {
    Key key = new Key(name, cfg);
    ParsedFile known = parsed.get(key);
    if (known != null) {
      return Optional.of(known);
    }
    Optional<ParsedFile> fresh =
        files
            .apply(name)
            .flatMap(bytes -> SourceReader.decode(bytes, name, name, diagnostics))
            .map(file -> ParsedFile.of(file, Reader::skim, cfg, diagnostics));
    fresh.filter(ParsedFile::isWhole).ifPresent(whole -> parsed.put(key, whole));
    return fresh;
  }
}
