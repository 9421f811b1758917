package ail.suite;

import ail.cli.Command;
import ail.cli.Request;
import ail.cli.Stages;
import ail.driver.Compilation;
import ail.mono.Program;
import ail.source.Diagnostic;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.target.Targets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.opentest4j.TestAbortedException;

/** Takes one test program through the compiler and each build for this machine. */
final class ProgramCheck {
  /**
   * How programs are tested.
   *
   * @param bless whether to write actual messages into the comments before comparing
   * @param failureFolder where the C of a failed build is left to be read
   */
  record Plan(Stages stages, List<Build> builds, boolean bless, Path failureFolder) {}

  private final Plan plan;
  private final TestFile test;
  private final TestProgram program;

  private ProgramCheck(Plan plan, TestFile test) throws EnvironmentFault {
    this.plan = plan;
    this.test = test;
    this.program = new TestProgram(test, plan.stages());
  }

  /** Throws {@link Mismatch} if the program fails, and aborts if no C compiler can build it. */
  static void verify(Path path, Plan plan) throws IOException, EnvironmentFault {
    new ProgramCheck(plan, TestFile.read(path)).checkThenBuild();
  }

  private void checkThenBuild() throws IOException, EnvironmentFault {
    List<Command> commands = program.commands();
    Compilation checked = program.compile(program.request(commands.getFirst(), test.homeOptions()));
    if (plan.bless()) {
      Blessing.apply(
          new DiagnosticCheck(program.filesOf(checked), checked.diagnostics()).reworded());
    }
    List<TestFile> files = program.filesOf(checked);
    if (!commands.contains(Command.TEST)
        && files.stream().noneMatch(ProgramCheck::expectsSomething)) {
      throw new Mismatch("expects nothing: add a comment such as `stdout:` or `status: 0`");
    }
    new DiagnosticCheck(files, checked.diagnostics()).verify();
    if (commands.contains(Command.CHECK)
        || checked.diagnostics().stream().anyMatch(Diagnostic::isError)
        || !test.isFor(Targets.byDefault().name())) {
      return;
    }
    List<Build> usable = plan.builds().stream().filter(each -> each.obstacle().isEmpty()).toList();
    if (usable.isEmpty()) {
      throw new TestAbortedException("neither gcc nor clang can build it here");
    }
    for (Build build : usable) {
      for (Command command : commands) {
        buildAndRun(build, command);
      }
    }
  }

  private void buildAndRun(Build build, Command command) throws IOException, EnvironmentFault {
    Request.Compile request = program.request(command, build.arguments());
    Compilation compilation = program.compile(request);
    if (!compilation.succeeded()) {
      throw new Mismatch("[" + build.title() + "] refused: " + compilation.diagnostics());
    }
    String c = program.c(compilation);
    Optional<Program> checked = compilation.checked().filter(unused -> build.isScrutinised());
    Optional<Scrutiny> scrutiny =
        checked.isEmpty()
            ? Optional.empty()
            : Optional.of(new Scrutiny(test, request, checked.get()));
    try {
      program.buildAndRun(request, scrutiny);
    } catch (Mismatch mismatch) {
      Path kept = test.keep(c, build.name().toLowerCase(Locale.ROOT), plan.failureFolder());
      throw new Mismatch("[" + build.title() + "] " + mismatch.getMessage() + "\nC: " + kept);
    }
  }

  private static boolean expectsSomething(TestFile file) {
    return file.directives().stream().anyMatch(Directive::isExpectation);
  }
}
