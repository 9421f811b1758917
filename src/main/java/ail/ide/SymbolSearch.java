package ail.ide;

import ail.driver.Options;
import ail.source.SourceFile;
import ail.syntax.Salvage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the symbols whose names hold the letters of a query, in order and in either case. */
public final class SymbolSearch {
  private static final int MOST_MATCHES = 500;
  private static final int MOST_FILES = 10_000;

  /** Diagnostics wait while a folder is walked, and an editor's may be a whole home folder. */
  private static final int MOST_ENTRIES = 20_000;

  /** A symbol, and the name of what it is a member of, which may be empty. */
  public record Match(Symbol symbol, String container) {}

  private final String query;
  private final List<Match> matches = new ArrayList<>();

  SymbolSearch(String query) {
    this.query = query.toLowerCase(Locale.ROOT);
  }

  /** It takes only the syntax of a file, and so works whatever is wrong with the program. */
  static List<Symbol> outline(SourceFile file, Options options) {
    return Outline.of(Salvage.items(file, options.configured().cfg()));
  }

  /** The source files in a folder, the nearest first, but for those in hidden folders. */
  static List<Path> filesUnder(Path top) {
    return filesUnder(top, MOST_ENTRIES);
  }

  static List<Path> filesUnder(Path top, int mostEntries) {
    List<Path> files = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(top));
    int entriesLeft = mostEntries;
    while (!folders.isEmpty() && entriesLeft > 0 && files.size() < MOST_FILES) {
      List<Path> entries = entriesOf(folders.remove(), entriesLeft);
      entriesLeft -= entries.size();
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName());
        if (name.startsWith(".")) {
          continue;
        }
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          folders.add(entry);
        } else if (name.endsWith(Roots.EXTENSION) && Files.isRegularFile(entry)) {
          files.add(entry);
        }
      }
    }
    return files;
  }

  /** None if the folder cannot be read. */
  private static List<Path> entriesOf(Path folder, int most) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.limit(most).toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  void add(SourceFile file, Options options) {
    outline(file, options).forEach(symbol -> add(symbol, ""));
  }

  private void add(Symbol symbol, String container) {
    if (symbol.kind() != Symbol.Kind.IMPL && hasLetters(nameOf(symbol))) {
      matches.add(new Match(symbol, container));
    }
    symbol.namedChildren().forEach(child -> add(child, symbol.name()));
  }

  private static String nameOf(Symbol symbol) {
    return symbol.name().toLowerCase(Locale.ROOT);
  }

  private boolean hasLetters(String name) {
    int at = 0;
    for (int index = 0; index < query.length(); index++) {
      at = name.indexOf(query.charAt(index), at) + 1;
      if (at == 0) {
        return false;
      }
    }
    return true;
  }

  /** Names that hold the query unbroken come first, and then the shortest. */
  List<Match> best() {
    return matches.stream()
        .sorted(
            Comparator.comparing((Match it) -> !nameOf(it.symbol()).contains(query))
                .thenComparingInt(it -> it.symbol().name().length()))
        .limit(MOST_MATCHES)
        .toList();
  }
}
