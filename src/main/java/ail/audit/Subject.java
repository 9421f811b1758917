package ail.audit;

import static java.util.Objects.requireNonNull;

import ail.c.Listing;
import ail.c.render.Origin;
import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.mono.Program;
import ail.outline.COutline;
import ail.outline.Definition;
import ail.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The program under audit: the functions that its C holds, and the lines of each statement. */
final class Subject {
  private record Declared(FnKey function, Local local) {}

  /** A line of the C, and the source that it was written for. */
  record Written(int cLine, Span span) {}

  final Listing listing;
  final Program program;
  final Sources sources;
  final COutline outline;

  private final IdentityHashMap<Stmt, List<Written>> byStatement = new IdentityHashMap<>();
  private final Map<Declared, List<Written>> byDeclared = new HashMap<>();
  private final Map<FnKey, List<Written>> byFunction = new HashMap<>();

  Subject(Listing listing, COutline outline, Sources sources) {
    this.listing = listing;
    this.program = listing.program();
    this.sources = sources;
    this.outline = outline;
    for (int line = 1; line <= listing.lines().size(); line++) {
      if (outline.isCode(line)) {
        for (Origin origin : listing.origins().get(line - 1)) {
          index(origin, new Written(line, origin.span()));
        }
      }
    }
  }

  private void index(Origin origin, Written written) {
    add(byFunction, origin.function(), written);
    origin.statement().ifPresent(statement -> add(byStatement, statement, written));
    origin
        .declared()
        .ifPresent(local -> add(byDeclared, new Declared(origin.function(), local), written));
  }

  private static <K> void add(Map<K, List<Written>> index, K key, Written written) {
    index.computeIfAbsent(key, unused -> new ArrayList<>()).add(written);
  }

  /** The functions that the C holds. */
  List<Function> functions() {
    return listing.functions().keySet().stream().map(program::function).toList();
  }

  boolean holds(FnKey function) {
    return listing.functions().containsKey(function);
  }

  /** Whether a local has anything to destroy. The result is the caller's. */
  boolean isOwner(Local local) {
    return local.kind() != Local.Kind.RESULT && program.facts().needsDrop(local.type());
  }

  String cNameOf(FnKey function) {
    return requireNonNull(listing.functions().get(function));
  }

  Definition definitionOf(FnKey function) {
    return requireNonNull(outline.definitions().get(cNameOf(function)), function::toString);
  }

  List<Written> writtenFor(FnKey function) {
    return byFunction.getOrDefault(function, List.of());
  }

  List<Written> writtenFor(Stmt statement) {
    return byStatement.getOrDefault(statement, List.of());
  }

  List<Integer> cLinesOf(Stmt statement) {
    return cLinesOf(writtenFor(statement));
  }

  static List<Integer> cLinesOf(List<Written> written) {
    return written.stream().map(Written::cLine).distinct().sorted().toList();
  }

  /** The lines that declare a local at the top of its block, with its flags. */
  List<Integer> declarationOf(FnKey function, Local local) {
    return cLinesOf(byDeclared.getOrDefault(new Declared(function, local), List.of()));
  }

  /** The lines for one operand of a statement. Each test of a branch has its own. */
  private List<Integer> cLinesOf(Stmt statement, Expr operand) {
    List<Written> own =
        writtenFor(statement).stream().filter(it -> it.span().equals(operand.span())).toList();
    return own.isEmpty() ? cLinesOf(statement) : cLinesOf(own);
  }

  /** Visits each expression, with its lines in the C if it has any. */
  void forEachExpr(Function function, BiConsumer<Expr, List<Integer>> visitor) {
    function
        .body()
        .forEach(
            statement -> {
              for (Expr operand : statement.operands()) {
                List<Integer> cLines = cLinesOf(statement, operand);
                operand.forEach(expr -> visitor.accept(expr, cLines));
              }
            });
  }

  /** The lines of a function that were written for some source, or for what contains it. */
  List<Integer> cLinesAt(FnKey function, Span span) {
    return cLinesOf(
        writtenFor(function).stream()
            .filter(it -> it.span().file().equals(span.file()) && it.span().line() == span.line())
            .toList());
  }

  /** A link to the head of a function. */
  Report.Related linkTo(FnKey function) {
    return new Report.Related(
        nameOf(function),
        sources.lineOf(program.function(function).span()),
        List.of(definitionOf(function).firstLine()));
  }

  /** An entry of an inventory, in a function. */
  Report.Entry entry(
      String kind,
      String subject,
      @Nullable String detail,
      FnKey function,
      Span span,
      List<Integer> cLines,
      List<Report.Related> related) {
    boolean library = function.def().isLibrary();
    return new Report.Entry(
        kind, subject, detail, nameOf(function), library, sources.lineOf(span), cLines, related);
  }

  static String nameOf(FnKey function) {
    return function.toString();
  }
}
