package ail.lsp;

import ail.ide.RealPaths;
import ail.source.SourceFile;
import ail.source.Span;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** The open documents, and the way from the protocol's places to the compiler's and back. */
final class Documents {
  private final LibraryCopies library;
  private final Map<Path, Document> open = new LinkedHashMap<>();

  Documents(LibraryCopies library) {
    this.library = library;
  }

  /** The file as {@code ail.ide} names it, which for a copy of the library's is the original. */
  Path fileOf(String uri) {
    Path file = Uris.toPath(uri);
    return library.originalOf(file).orElse(file);
  }

  Collection<Document> all() {
    return open.values();
  }

  Optional<Document> at(String uri) {
    return Optional.ofNullable(open.get(fileOf(uri)));
  }

  void put(Document document) {
    open.put(document.file(), document);
  }

  void remove(Path file) {
    open.remove(file);
  }

  /** The editor may know a file by another path than the compiler took to it. */
  private Optional<Document> of(Path file) {
    Document same = open.get(file);
    if (same != null) {
      return Optional.of(same);
    }
    Path real = RealPaths.of(file);
    return all().stream().filter(it -> RealPaths.of(it.file()).equals(real)).findFirst();
  }

  /** Empty for a file of the library of which no copy can be made. */
  Optional<String> uriOf(Path file) {
    Optional<Document> document = of(file);
    if (document.isPresent()) {
      return document.map(Document::uri);
    }
    return (file.isAbsolute() ? Optional.of(file) : library.copyOf(file)).map(Uris::of);
  }

  Optional<Location> locationOf(Span span) {
    return uriOf(Path.of(span.file().path())).map(uri -> new Location(uri, rangeOf(span)));
  }

  Range rangeOf(Span span) {
    return new Range(positionOf(span.file(), span.start()), positionOf(span.file(), span.end()));
  }

  /** The compiler's text has other line endings than the editor's, but the same lines. */
  Position positionOf(SourceFile file, int offset) {
    int within = Math.clamp(offset, 0, file.text().length());
    int line = file.lineOf(within);
    return new Position(line - 1, within - file.lineStart(line) + shiftOf(file, line - 1));
  }

  int offsetOf(SourceFile file, Position position) {
    int column = position.getCharacter() - shiftOf(file, position.getLine());
    return Document.offsetIn(file.text(), new Position(position.getLine(), column));
  }

  private int shiftOf(SourceFile file, int line) {
    return line == 0 && of(Path.of(file.path())).filter(Document::hasByteOrderMark).isPresent()
        ? 1
        : 0;
  }
}
