package ail.c;

import ail.c.layout.CTypes;
import ail.c.model.C;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.model.CStmt;
import ail.c.runtime.RuntimeLibrary;
import ail.types.Type;
import java.util.List;
import java.util.stream.Stream;

/** Counts the holders of shared cells. */
final class Counts {
  private static final CExpr SELF = CExpr.word("self");
  private static final String COPY = "holders";

  private final CFile file;
  private final CTypes types;
  private final RuntimeLibrary runtime;
  private final Words words;

  Counts(CFile file) {
    this.file = file;
    this.types = file.types;
    this.runtime = file.runtime;
    this.words = file.words;
  }

  /** One more holder of the same cell. */
  CExpr share(CExpr value, Type.Adt type) {
    return file.helpers
        .function(
            "share",
            type,
            types.spelling(type) + "_share",
            name ->
                CDecl.helper(
                    "Clones a value by counting one more holder of its cell.",
                    new CDecl.Variable(types.of(type), name),
                    List.of(new CDecl.Variable(types.of(type), "self")),
                    Stream.concat(
                            words.ifItHasCell(SELF, type, increase(type)).stream(),
                            Stream.of(CStmt.returning(SELF)))
                        .toList()))
        .call(value);
  }

  private List<CStmt> increase(Type.Adt type) {
    if (!types.layout(type).hasFlags()) {
      return List.of(runtime.call("ail_share", words.count(SELF, type).address()).statement());
    }
    CStmt share = runtime.call("ail_share", CExpr.word(COPY).address()).statement();
    return List.of(copyOut(type), share, copyBack(type));
  }

  /** Gives up the hold of a value that has a cell; true if it was the only one. */
  CExpr release(CExpr value, Type.Adt type) {
    if (!types.layout(type).hasFlags()) {
      return release(words.count(value, type));
    }
    return file.helpers
        .function(
            "release",
            type,
            types.spelling(type) + "_release",
            name ->
                CDecl.helper(
                    "As ail_release, for a count that shares its word and so has no address.",
                    new CDecl.Variable(C.BOOL, name),
                    List.of(new CDecl.Variable(types.of(type), "self")),
                    List.of(
                        copyOut(type),
                        CStmt.when(
                            release(CExpr.word(COPY)), List.of(CStmt.returning(CExpr.bool(true)))),
                        copyBack(type),
                        CStmt.returning(CExpr.bool(false)))))
        .call(value);
  }

  /** The same, for a value that is a certain variant. */
  CExpr release(CExpr value, Type.Adt type, int variant) {
    return types.layout(type).isPacked()
        ? release(words.countIn(words.cell(value, type, variant), type))
        : release(value, type);
  }

  private CExpr release(CExpr count) {
    return runtime.call("ail_release", count.address());
  }

  private CStmt copyOut(Type.Adt type) {
    return CStmt.declare(runtime.type("ail_count"), COPY, words.count(SELF, type));
  }

  private CStmt copyBack(Type.Adt type) {
    CExpr fitted = words.narrowed(CExpr.word(COPY), types.layout(type).countBits());
    return words.count(SELF, type).assign(fitted);
  }
}
