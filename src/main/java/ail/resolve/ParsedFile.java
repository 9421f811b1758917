package ail.resolve;

import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.syntax.Item;
import ail.syntax.Reader;
import java.util.List;
import java.util.Set;

/**
 * A file and its items.
 *
 * @param isWhole whether it was read with no error
 */
public record ParsedFile(SourceFile file, List<Item> items, boolean isWhole) {
  /** One of the ways in which {@link Reader} reads a file. */
  public interface Reading {
    List<Item> read(SourceFile file, Set<String> cfg, Diagnostics diagnostics);
  }

  public static ParsedFile of(
      SourceFile file, Reading reading, Set<String> cfg, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorCount();
    List<Item> items = List.copyOf(reading.read(file, cfg, diagnostics));
    return new ParsedFile(file, items, diagnostics.errorCount() == errorsBefore);
  }
}
