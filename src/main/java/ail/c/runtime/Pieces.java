package ail.c.runtime;

import ail.c.model.IntegerHelper;
import ail.c.render.Templates;
import ail.c.runtime.RuntimeFile.Piece;
import ail.c.spelling.Scalars;
import ail.source.CompilerBug;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The whole runtime under some settings. Each piece is prepared once, however many files use it.
 */
final class Pieces {
  /** The files after the heap, in order. */
  static final List<String> LAST_FILES =
      List.of("heap.c", "words.c", "values.c", "hardware.c", "system.c", "files.c");

  private static final List<String> FIRST_FILES =
      List.of("base.c", "hosted.c", "freestanding.c", "trap.c", "arena.c");

  private static final Map<String, RuntimeFile> FILES = new ConcurrentHashMap<>();
  private static final Map<Choice, Pieces> CHOSEN = new ConcurrentHashMap<>();

  /** Loaded only for a program that does arithmetic. */
  private static final class Arithmetic {
    static final Templates TEMPLATES = new Templates("arithmetic.stg");
  }

  private record Choice(Set<String> settings, Sharing sharing) {}

  /**
   * A piece as a file gets it.
   *
   * @param needs the names of other pieces that it mentions
   * @param isShared whether it has something that a split program defines only once
   */
  record Prepared(List<String> includes, String body, List<String> needs, boolean isShared) {}

  private final Choice choice;
  private final Map<String, List<Piece>> definitions = new HashMap<>();
  private final Map<Piece, Prepared> prepared = new ConcurrentHashMap<>();
  private final Map<String, Prepared> numberHelpers = new ConcurrentHashMap<>();

  private Pieces(Choice choice) {
    this.choice = choice;
    for (String file :
        Stream.of(FIRST_FILES, ownHeap().stream().toList(), LAST_FILES)
            .flatMap(List::stream)
            .toList()) {
      for (Piece piece : in(file)) {
        for (String name : piece.names()) {
          definitions.computeIfAbsent(name, unused -> new ArrayList<>()).add(piece);
        }
      }
    }
  }

  static Pieces under(Set<String> settings, Sharing sharing) {
    return CHOSEN.computeIfAbsent(new Choice(Set.copyOf(settings), sharing), Pieces::new);
  }

  static List<Piece> in(String file) {
    return FILES.computeIfAbsent(file, RuntimeFile::read).pieces();
  }

  /** The file of the heap that is not the arena, unless the arena has been chosen. */
  Optional<String> ownHeap() {
    if (choice.settings().contains("fixed-heap")) {
      return Optional.empty();
    }
    return Optional.of(choice.settings().contains("library") ? "malloc.c" : "pool.c");
  }

  /** The pieces of the files that define a name: several, where the preprocessor chooses. */
  List<Prepared> defining(String name) {
    return definitions.getOrDefault(name, List.of()).stream().map(this::prepared).toList();
  }

  Prepared prepared(Piece piece) {
    return prepared.computeIfAbsent(piece, this::prepare);
  }

  private Prepared prepare(Piece given) {
    String text = given.under(choice.settings()).text();
    Piece piece = new Piece(given.names(), choice.sharing().applyTo(text));
    // Macros that the user may define, and a piece's private names, belong to no piece.
    List<String> needs =
        piece.mentions().stream()
            .filter(name -> definitions.containsKey(name) || typeOf(name).isPresent())
            .toList();
    return new Prepared(piece.includes(), piece.body(), needs, text.contains(Sharing.MARKER));
  }

  /** A helper such as {@code ail_add_i32}, which is written from a template. */
  Prepared numberHelper(String name) {
    return numberHelpers.computeIfAbsent(name, it -> prepare(writeNumberHelper(it)));
  }

  private static Piece writeNumberHelper(String name) {
    String operation = name.substring("ail_".length(), Math.max(name.lastIndexOf('_'), 4));
    if (typeOf(name).isEmpty() || !Arithmetic.TEMPLATES.has(operation)) {
      throw new CompilerBug("the runtime does not define " + name);
    }
    IntegerHelper helper = Scalars.describe(name, typeOf(name).get());
    return new Piece(List.of(name), Arithmetic.TEMPLATES.render(operation, helper));
  }

  private static Optional<Type> typeOf(String helper) {
    return Scalars.withSuffix(helper.substring(helper.lastIndexOf('_') + 1));
  }
}
