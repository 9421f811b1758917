package ail.audit;

import ail.mir.FnKey;
import ail.prose.Prose;
import ail.source.Span;
import ail.syntax.Expr.Unsafe;
import ail.types.FnDef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists the {@code unsafe} in all of the user's code, and in the library code that the C holds. */
final class UnsafeCode {
  private final Subject subject;

  private UnsafeCode(Subject subject) {
    this.subject = subject;
  }

  static List<Report.Entry> entries(Subject subject) {
    UnsafeCode search = new UnsafeCode(subject);
    Set<FnKey> listed = new LinkedHashSet<>(subject.listing.functions().keySet());
    subject.program.functions().keySet().stream()
        .filter(key -> !key.def().isLibrary())
        .forEach(listed::add);

    Map<FnDef, List<FnKey>> instances = new LinkedHashMap<>();
    for (FnKey key : listed) {
      instances.computeIfAbsent(key.def(), unused -> new ArrayList<>()).add(key);
    }
    List<Report.Entry> entries = new ArrayList<>();
    instances.forEach((def, keys) -> search.addEntries(def, keys, entries));
    return entries;
  }

  private void addEntries(FnDef def, List<FnKey> instances, List<Report.Entry> entries) {
    List<FnKey> held = instances.stream().filter(subject::holds).toList();
    if (def.isUnsafe()) {
      List<Integer> heads = held.stream().map(it -> subject.definitionOf(it).firstLine()).toList();
      entries.add(entry("function", def, def.signature(), heads, held.isEmpty()));
    }
    for (Unsafe block : SyntaxNodes.find(Unsafe.class, def)) {
      entries.add(entry("block", def, block.span(), cLinesOf(block.span(), held), held.isEmpty()));
    }
  }

  /** A block that is part of an expression has only the lines of the statement around it. */
  private List<Integer> cLinesOf(Span block, List<FnKey> instances) {
    List<Subject.Written> inside =
        instances.stream()
            .flatMap(key -> subject.writtenFor(key).stream())
            .filter(it -> block.contains(it.span()))
            .toList();
    if (!inside.isEmpty()) {
      return Subject.cLinesOf(inside);
    }
    return instances.stream().flatMap(key -> subject.cLinesAt(key, block).stream()).toList();
  }

  private Report.Entry entry(
      String kind, FnDef def, Span span, List<Integer> cLines, boolean isAbsent) {
    return new Report.Entry(
        kind,
        Prose.excerpt(span),
        isAbsent ? "not in the C: run by the compiler, or never" : null,
        def.toString(),
        def.isLibrary(),
        subject.sources.lineOf(span),
        cLines,
        List.of());
  }
}
