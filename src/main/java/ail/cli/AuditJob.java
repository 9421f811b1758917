package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.audit.Audit;
import ail.audit.Report;
import ail.audit.ReportJson;
import ail.audit.ReportPage;
import ail.audit.StackLimit;
import ail.driver.Compilation;
import ail.footprint.Footprints;
import ail.outline.COutline;
import ail.report.Glyphs;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.cc.CCompiler;
import ail.toolchain.cc.CCompilerSearch;
import ail.toolchain.cc.CFlags;
import java.util.Optional;

/** Does {@code ail audit}: measures the program, writes the report, and then judges the stack. */
final class AuditJob {
  private final Request.Compile request;
  private final Compilation compilation;
  private final COutline outline;
  private final Host host;

  AuditJob(Request.Compile request, Compilation compilation, Host host) {
    this.request = request;
    this.compilation = compilation;
    this.outline = new COutline(compilation.listing().lines());
    this.host = host;
  }

  /** Returns the exit status. */
  int finish(Outputs.Sink sink) throws EnvironmentFault {
    Audit.Measurement measurement = measure();
    Report.Build build =
        new Report.Build(
            Version.number(),
            request.options().root().toString(),
            request.target().name(),
            request.choices());
    Report report = Audit.report(compilation, outline, request.stem() + ".c", build, measurement);
    String text = request.json() ? ReportJson.render(report) : ReportPage.render(report);
    sink.accept(text.getBytes(UTF_8));

    if (measurement instanceof Audit.Unmeasured(EnvironmentFault fault)) {
      if (request.maxStack().isPresent()) {
        host.complain("--max-stack cannot be checked: ", fault);
        return Status.BAD_USAGE_OR_ENVIRONMENT;
      }
      host.complain("the report has no sizes and no stack: ", fault);
    }
    return judgeStack(report);
  }

  private Audit.Measurement measure() {
    try (Scratch scratch = Scratch.create(host.environment())) {
      CCompiler compiler =
          new CCompilerSearch(host.environment()).find(request.target(), request.cc());
      CFlags flags = request.cFlagsFor(compilation, /* ledger= */ false);
      return new Audit.Measured(
          Footprints.measure(
              compilation, outline, request.stem(), request.target(), compiler, flags, scratch));
    } catch (EnvironmentFault fault) {
      return new Audit.Unmeasured(fault);
    }
  }

  private int judgeStack(Report report) {
    Report.Memory memory = report.memory();
    if (memory == null || request.maxStack().isEmpty()) {
      return Status.SUCCESS;
    }
    Optional<String> complaint =
        StackLimit.complaint(memory.footprint().total(), request.maxStack().getAsLong());
    complaint.ifPresent(
        text -> ("ail: " + text).lines().map(Glyphs::harmless).forEach(host.stderr()::println));
    return complaint.isPresent() ? Status.STACK_TOO_DEEP : Status.SUCCESS;
  }
}
