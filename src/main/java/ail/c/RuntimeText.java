package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.RuntimeFile.Piece;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.IntegerHelper;
import ail.source.CompilerBug;
import ail.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The pieces of the runtime that define some names, with those that they mention in turn. */
final class RuntimeText {
  /** The piece that asks the C library for more than C99, and so goes before every header. */
  private static final String FEATURES = "AIL_POSIX";

  private static final Map<String, RuntimeFile> FILES = new ConcurrentHashMap<>();

  /** Loaded only for a program that does arithmetic. */
  private static final class Arithmetic {
    static final Templates TEMPLATES = new Templates("arithmetic.stg");
  }

  private final Set<String> settings;
  private final Sharing sharing;
  private final Map<String, List<Piece>> definitions = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private final List<Piece> numberHelpers = new ArrayList<>();
  private final Set<String> includes;
  private final List<CDecl> declarations = new ArrayList<>();

  RuntimeText(Set<String> names, Set<String> headers, Set<String> settings, Sharing sharing) {
    this.settings = settings;
    this.sharing = sharing;
    this.includes = new TreeSet<>(headers);
    String ownHeap = settings.contains("library") ? "malloc.c" : "pool.c";
    boolean fixedHeap = settings.contains("fixed-heap");
    List<String> later =
        List.of("heap.c", "words.c", "values.c", "hardware.c", "system.c", "files.c");
    List.of("base.c", "hosted.c", "freestanding.c", "trap.c", "arena.c").forEach(this::index);
    Stream.concat(Stream.of(ownHeap).filter(it -> !fixedHeap), later.stream()).forEach(this::index);
    names.forEach(this::need);

    boolean hasSystem = !chosen("hosted.c").isEmpty() || !chosen("freestanding.c").isEmpty();
    if (hasSystem) {
      need("AIL_HOSTED");
    }
    add(chosen("base.c"));
    addEither(CExpr.word("AIL_HOSTED"), chosen("hosted.c"), chosen("freestanding.c"));
    add(chosen("trap.c"));
    if (fixedHeap) {
      add(chosen("arena.c"));
    } else {
      CExpr isFixed = CExpr.word("defined").call(CExpr.word("AIL_HEAP_SIZE"));
      addEither(isFixed, chosen("arena.c"), chosen(ownHeap));
    }
    later.forEach(file -> add(chosen(file)));
    add(numberHelpers);
  }

  private static List<Piece> piecesOf(String file) {
    return FILES.computeIfAbsent(file, RuntimeFile::read).pieces();
  }

  private void index(String file) {
    for (Piece piece : piecesOf(file)) {
      for (String name : piece.names()) {
        definitions.computeIfAbsent(name, unused -> new ArrayList<>()).add(piece);
      }
    }
  }

  private void need(String name) {
    if (!seen.add(name)) {
      return;
    }
    if (definitions.containsKey(name)) {
      definitions.get(name).forEach(this::needMentions);
    } else {
      Piece helper = numberHelper(name);
      needMentions(helper);
      numberHelpers.add(helper);
    }
  }

  /** Macros that the user may define, and a piece's private names, belong to no piece. */
  private void needMentions(Piece piece) {
    tailored(piece).mentions().stream()
        .filter(name -> definitions.containsKey(name) || typeOf(name).isPresent())
        .forEach(this::need);
  }

  private Piece tailored(Piece piece) {
    return new Piece(piece.names(), sharing.applyTo(piece.under(settings).text()));
  }

  private static Optional<Type> typeOf(String helper) {
    return Scalars.withSuffix(helper.substring(helper.lastIndexOf('_') + 1));
  }

  private static Piece numberHelper(String name) {
    String operation = name.substring("ail_".length(), Math.max(name.lastIndexOf('_'), 4));
    if (typeOf(name).isEmpty() || !Arithmetic.TEMPLATES.has(operation)) {
      throw new CompilerBug("the runtime does not define " + name);
    }
    IntegerHelper helper = Scalars.describe(name, typeOf(name).get());
    return new Piece(List.of(name), Arithmetic.TEMPLATES.render(operation, helper));
  }

  private List<Piece> chosen(String file) {
    return piecesOf(file).stream()
        .filter(piece -> piece.names().stream().anyMatch(seen::contains))
        .filter(piece -> !piece.names().contains(FEATURES))
        .map(this::tailored)
        .toList();
  }

  private void add(List<Piece> pieces) {
    for (Piece piece : pieces) {
      includes.addAll(piece.includes());
      declarations.add(new CDecl.Text(piece.body()));
    }
  }

  private void addEither(CExpr test, List<Piece> then, List<Piece> otherwise) {
    if (!then.isEmpty() || !otherwise.isEmpty()) {
      declarations.add(new CDecl.Conditional(test, branch(then), branch(otherwise)));
    }
  }

  private static List<CDecl> branch(List<Piece> pieces) {
    List<CDecl> all = new ArrayList<>();
    List<String> headers =
        pieces.stream().flatMap(piece -> piece.includes().stream()).distinct().sorted().toList();
    if (!headers.isEmpty()) {
      all.add(new CDecl.Includes(headers));
    }
    pieces.forEach(piece -> all.add(new CDecl.Text(piece.body())));
    return all;
  }

  boolean uses(String name) {
    return seen.contains(name);
  }

  /** The names in use whose pieces have something that a split program defines only once. */
  List<String> sharedNames() {
    return seen.stream()
        .filter(name -> definitions.getOrDefault(name, List.of()).stream().anyMatch(this::shares))
        .toList();
  }

  private boolean shares(Piece piece) {
    return piece.under(settings).text().contains(Sharing.MARKER);
  }

  /** What must come before every header. */
  List<String> features() {
    return uses(FEATURES)
        ? requireNonNull(definitions.get(FEATURES)).stream()
            .map(piece -> tailored(piece).body())
            .toList()
        : List.of();
  }

  CDecl.Includes includes() {
    return new CDecl.Includes(List.copyOf(includes));
  }

  List<CDecl> declarations() {
    return declarations;
  }
}
