package ail.resolve;

import ail.source.Misspellings;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** Guesses what an unknown name was meant to be: one of Rust's, or else a misspelling. */
public final class Suggestions {
  private static final Map<String, String> RUST_NAMES =
      Map.ofEntries(
          Map.entry("String", "Ail calls it `Str`"),
          Map.entry("str", "Ail calls it `Str`"),
          Map.entry(
              "char",
              "use `u8` for a byte or `u32` for a code point; `as_char()` shows either as text"),
          Map.entry("HashMap", "Ail calls it `Map`"),
          Map.entry("Debug", "Ail calls it `Show`"),
          Map.entry("Display", "Ail calls it `Show`"),
          Map.entry("PartialEq", "Ail calls it `Eq`"),
          Map.entry("PartialOrd", "Ail calls it `Ord`"),
          Map.entry("Box", "a `data` type lives on the heap, and may be recursive"),
          Map.entry("Rc", "a `data` type lives on the heap, and `clone()` shares it"),
          Map.entry("Drop", "a destructor is `drop(&mut self) { ... }` in a plain `impl`"));

  private Suggestions() {}

  public static Optional<String> hint(String name, Collection<String> candidates) {
    return Optional.ofNullable(RUST_NAMES.get(name)).or(() -> Misspellings.hint(name, candidates));
  }
}
