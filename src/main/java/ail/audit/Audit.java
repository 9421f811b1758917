package ail.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.c.Listing;
import ail.c.render.Origin;
import ail.driver.Compilation;
import ail.driver.DeepStack;
import ail.effects.Calls;
import ail.footprint.Footprint;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.outline.COutline;
import ail.outline.Definition;
import ail.prose.BorrowWords;
import ail.toolchain.EnvironmentFault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Builds the report on a program. */
public final class Audit {
  /** What came of building the C. */
  public sealed interface Measurement {}

  /** It was built. */
  public record Measured(Footprint footprint) implements Measurement {}

  /** It could not be built, or not be measured. */
  public record Unmeasured(EnvironmentFault fault) implements Measurement {}

  private final Compilation compilation;
  private final Subject subject;

  private Audit(Compilation compilation, COutline outline) {
    this.compilation = compilation;
    this.subject = new Subject(compilation.listing(), outline, new Sources(compilation.sources()));
  }

  public static Report report(
      Compilation compilation,
      COutline outline,
      String cName,
      Report.Build build,
      Measurement measurement)
      throws EnvironmentFault {
    Audit audit = new Audit(compilation, outline);
    Report.CFile c = audit.cFile(cName);
    List<Report.Function> functions =
        DeepStack.get(() -> audit.subject.functions().stream().map(audit::function).toList());
    Report.Inventories inventories = DeepStack.get(audit::inventories);
    return new Report(
        Report.FORMAT,
        build,
        audit.subject.sources.all(),
        c,
        functions,
        inventories,
        measurement instanceof Measured(Footprint footprint)
            ? new Report.Memory(footprint, new CLines(audit.subject).of(footprint))
            : null,
        measurement instanceof Unmeasured(EnvironmentFault fault) ? fault.getMessage() : null);
  }

  private Report.CFile cFile(String name) {
    Listing listing = subject.listing;
    Set<Report.Link> links = new LinkedHashSet<>();
    for (int line = 1; line <= listing.lines().size(); line++) {
      for (Origin origin : listing.origins().get(line - 1)) {
        Report.Line source = subject.sources.lineOf(origin.span());
        links.add(new Report.Link(line, source.file(), source.line()));
      }
    }
    String hash = Sources.sha256(listing.text().getBytes(UTF_8));
    return new Report.CFile(name, hash, listing.lines(), new ArrayList<>(links));
  }

  private Report.Function function(Function function) {
    FnKey key = function.key();
    Events events = new Events(subject, function);
    Definition definition = subject.definitionOf(key);
    return new Report.Function(
        Subject.nameOf(key),
        subject.cNameOf(key),
        key.def().isLibrary(),
        subject.sources.lineOf(function.span()),
        definition.firstLine(),
        definition.lastLine(),
        compilation.borrowFacts(key).map(BorrowWords::of).orElse(List.of()),
        events.conditions(),
        Values.of(subject, function, events));
  }

  private Report.Inventories inventories() {
    Calls calls = new Calls(subject.program);
    CallInventories ofCalls = new CallInventories(subject, calls);
    return new Report.Inventories(
        inOrder(UnsafeCode.entries(subject)),
        inOrder(ofCalls.foreign()),
        inOrder(Registers.entries(subject)),
        inOrder(Hazards.allocations(subject)),
        inOrder(Hazards.traps(subject)),
        inOrder(ofCalls.recursion()),
        inOrder(ofCalls.indirect()),
        HandlerStatics.entries(subject, calls));
  }

  private static List<Report.Entry> inOrder(List<Report.Entry> entries) {
    Comparator<Report.Entry> byFile = Comparator.comparingInt(entry -> entry.at().file());
    return entries.stream().sorted(byFile.thenComparingInt(entry -> entry.at().line())).toList();
  }
}
