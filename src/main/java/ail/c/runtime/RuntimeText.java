package ail.c.runtime;

import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.runtime.Pieces.Prepared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The pieces of the runtime that define some names, with those that they mention in turn. */
public final class RuntimeText {
  /** The piece that asks the C library for more than C99, and so goes before every header. */
  private static final String FEATURES = "AIL_POSIX";

  private final Pieces pieces;
  private final Set<String> seen = new HashSet<>();
  private final List<Prepared> numberHelpers = new ArrayList<>();
  private final Set<String> includes;
  private final List<CDecl> declarations = new ArrayList<>();

  RuntimeText(Set<String> names, Set<String> headers, Pieces pieces) {
    this.pieces = pieces;
    this.includes = new TreeSet<>(headers);
    names.forEach(this::need);

    boolean hasSystem = !chosen("hosted.c").isEmpty() || !chosen("freestanding.c").isEmpty();
    if (hasSystem) {
      need("AIL_HOSTED");
    }
    add(chosen("base.c"));
    addEither(CExpr.word("AIL_HOSTED"), chosen("hosted.c"), chosen("freestanding.c"));
    add(chosen("trap.c"));
    CExpr isFixed = CExpr.word("defined").call(CExpr.word("AIL_HEAP_SIZE"));
    pieces
        .ownHeap()
        .ifPresentOrElse(
            file -> addEither(isFixed, chosen("arena.c"), chosen(file)),
            () -> add(chosen("arena.c")));
    Pieces.LAST_FILES.forEach(file -> add(chosen(file)));
    add(numberHelpers);
  }

  private void need(String name) {
    if (!seen.add(name)) {
      return;
    }
    List<Prepared> found = pieces.defining(name);
    found.forEach(piece -> piece.needs().forEach(this::need));
    if (found.isEmpty()) {
      Prepared helper = pieces.numberHelper(name);
      helper.needs().forEach(this::need);
      numberHelpers.add(helper);
    }
  }

  private List<Prepared> chosen(String file) {
    return Pieces.in(file).stream()
        .filter(piece -> !Collections.disjoint(seen, piece.names()))
        .filter(piece -> !piece.names().contains(FEATURES))
        .map(pieces::prepared)
        .toList();
  }

  private void add(List<Prepared> chosen) {
    for (Prepared piece : chosen) {
      includes.addAll(piece.includes());
      declarations.add(new CDecl.Text(piece.body()));
    }
  }

  private void addEither(CExpr test, List<Prepared> then, List<Prepared> otherwise) {
    if (!then.isEmpty() || !otherwise.isEmpty()) {
      declarations.add(new CDecl.Conditional(test, branch(then), branch(otherwise)));
    }
  }

  private static List<CDecl> branch(List<Prepared> chosen) {
    List<CDecl> all = new ArrayList<>();
    List<String> headers =
        chosen.stream().flatMap(piece -> piece.includes().stream()).distinct().sorted().toList();
    if (!headers.isEmpty()) {
      all.add(new CDecl.Includes(headers));
    }
    chosen.forEach(piece -> all.add(new CDecl.Text(piece.body())));
    return all;
  }

  public boolean uses(String name) {
    return seen.contains(name);
  }

  /** The names in use whose pieces have something that a split program defines only once. */
  public List<String> sharedNames() {
    return seen.stream()
        .filter(name -> pieces.defining(name).stream().anyMatch(Prepared::isShared))
        .toList();
  }

  /** What must come before every header. */
  public List<String> features() {
    return uses(FEATURES)
        ? pieces.defining(FEATURES).stream().map(Prepared::body).toList()
        : List.of();
  }

  public CDecl.Includes includes() {
    return new CDecl.Includes(List.copyOf(includes));
  }

  public List<CDecl> declarations() {
    return declarations;
  }
}
