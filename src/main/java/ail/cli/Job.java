package ail.cli;

import ail.driver.Compilation;
import ail.driver.TestCase;
import ail.report.JsonReport;
import ail.report.TextReport;
import ail.source.Diagnostic;
import ail.testing.Ledger;
import ail.testing.TestReport;
import ail.testing.TestResult;
import ail.testing.TestRunner;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.cc.CCompiler;
import ail.toolchain.cc.CCompilerSearch;
import ail.toolchain.cc.CFlags;
import ail.toolchain.cc.NamedFiles;
import ail.toolchain.image.Firmware;
import ail.toolchain.image.Image;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Does what a command asks with a program that has been through the compiler. */
final class Job {
  /** How Java, like a shell, reports a process that SIGSEGV ended. */
  private static final int SEGMENTATION_FAULT = 139;

  private final Request.Compile request;
  private final Compilation compilation;
  private final Host host;

  Job(Request.Compile request, Compilation compilation, Host host) {
    this.request = request;
    this.compilation = compilation;
    this.host = host;
  }

  /** Returns the exit status. */
  int finish() throws EnvironmentFault {
    showDiagnostics();
    if (!compilation.succeeded()) {
      return Status.PROGRAM_HAS_ERRORS;
    }
    return switch (request.command()) {
      case CHECK -> Status.SUCCESS;
      case EMIT -> emit();
      case BUILD -> build();
      case RUN -> run();
      case TEST -> test();
      case AUDIT -> audit();
      default -> throw new IllegalStateException(request.command() + " takes no program");
    };
  }

  private void showDiagnostics() throws EnvironmentFault {
    List<Diagnostic> diagnostics = compilation.diagnostics();
    if (!request.json()) {
      boolean colour = request.colour().orElse(host.wantsColour());
      host.stderr().print(new TextReport(colour).render(diagnostics));
    } else if (!compilation.succeeded() || !productTakesStdout()) {
      host.print(JsonReport.render(diagnostics));
    } else if (!diagnostics.isEmpty()) {
      host.stderr().print(JsonReport.render(diagnostics));
    }
  }

  private boolean productTakesStdout() {
    return switch (request.command()) {
      case EMIT, BUILD, AUDIT ->
          Stream.of(
                  Optional.of(request.splitFolder().orElseGet(this::output)),
                  request.header(),
                  request.depfile())
              .flatMap(Optional::stream)
              .anyMatch(Outputs::isStdout);
      case RUN, TEST -> true;
      default -> false;
    };
  }

  private int emit() throws EnvironmentFault {
    EmitJob job = new EmitJob(request, compilation, outputs(), inputs());
    if (request.splitFolder().isPresent()) {
      job.writeParts(request.splitFolder().get());
    } else {
      job.writeOneFile(output());
    }
    return Status.SUCCESS;
  }

  private int build() throws EnvironmentFault {
    Target target = request.target();
    ImageFormat format = ImageFormat.of(output(), target);
    Outputs.Sink sink = outputs().reserve(output(), format == ImageFormat.LINKED);
    try (Scratch scratch = Scratch.create(host.environment())) {
      Path linked = executableIn(scratch);
      sink.accept(format.convert(linked, target));
      if (target.board().isPresent()) {
        printUsage(Firmware.read(linked, target.board().get()));
      }
      return Status.SUCCESS;
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read what the C compiler wrote", cause);
    }
  }

  private void printUsage(Firmware firmware) throws EnvironmentFault {
    if (productTakesStdout() || request.json()) {
      host.stderr().println(firmware.usage());
    } else {
      host.print(firmware.usage() + "\n");
    }
  }

  private int audit() throws EnvironmentFault {
    Outputs.Sink sink = outputs().reserve(output(), /* executable= */ false);
    return new AuditJob(request, compilation, host).finish(sink);
  }

  private int run() throws EnvironmentFault {
    try (Scratch scratch = Scratch.create(host.environment())) {
      Image image = imageIn(scratch);
      int status = image.run(image.command(request.programArguments()).inheritIO());
      if (status == SEGMENTATION_FAULT && request.target().board().isEmpty()) {
        // The shell would have said so, had it started the program itself.
        host.stderr().println("ail: status 139: the program may have run out of stack");
      }
      return status;
    } catch (IOException cause) {
      String action =
          request.target().isNative()
              ? "start the program (it is built under $TMPDIR)"
              : "go on running the emulator";
      throw EnvironmentFault.cannot(action, cause);
    }
  }

  private int test() throws EnvironmentFault {
    List<TestCase> all = compilation.tests();
    List<TestCase> chosen =
        all.stream().filter(test -> test.title().contains(request.testFilter())).toList();
    List<TestResult> results = List.of();
    if (all.isEmpty()) {
      host.print("`" + request.options().root() + "` has no tests\n");
    } else if (chosen.isEmpty()) {
      host.print("no test has `" + request.testFilter() + "` in its title\n");
    } else {
      results = resultsOf(chosen);
    }
    host.print(TestReport.summary(results, all.size() - chosen.size()));
    return results.stream().allMatch(TestResult::passed) ? Status.SUCCESS : Status.TESTS_FAILED;
  }

  private List<TestResult> resultsOf(List<TestCase> chosen) throws EnvironmentFault {
    try (Scratch scratch = Scratch.create(host.environment())) {
      TestRunner runner = new TestRunner(imageIn(scratch), compilation.tests(), Image::run);
      return runner.run(chosen, result -> host.print(TestReport.of(result)));
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("start the tests (they are built under $TMPDIR)", cause);
    }
  }

  private Image imageIn(Scratch scratch) throws EnvironmentFault {
    return Image.of(executableIn(scratch), request.target(), host.environment());
  }

  private Path executableIn(Scratch scratch) throws EnvironmentFault {
    CCompiler compiler =
        new CCompilerSearch(host.environment()).find(request.target(), request.cc());
    boolean ledger = host.variable(Ledger.VARIABLE).equals("1");
    CCompiler.Result built =
        compiler.build(
            compilation.c(), request.stem(), request.cFlagsFor(compilation, ledger), scratch);
    host.stderr().print(built.output());
    return built.executable();
  }

  /** Besides the inputs, these spare what the C compiler is told to read. */
  private Outputs outputs() throws EnvironmentFault {
    CFlags flags = request.cFlagsFor(compilation, /* ledger= */ false);
    List<String> words = new ArrayList<>(flags.extra());
    if (request.command() != Command.EMIT) {
      words.addAll(
          new CCompilerSearch(host.environment()).chosenWords(request.target(), request.cc()));
    }
    for (Path folder : flags.headerFolders()) {
      compilation.foreignHeaders().forEach(name -> words.add(folder.resolve(name).toString()));
    }
    List<Path> spared = new ArrayList<>(inputs());
    spared.addAll(NamedFiles.in(words));
    return new Outputs(spared, host);
  }

  private List<Path> inputs() {
    return Stream.concat(compilation.inputs().stream(), request.target().inputs().stream())
        .toList();
  }

  private Path output() {
    return request.output().orElseGet(this::defaultOutput);
  }

  private Path defaultOutput() {
    if (request.command() == Command.AUDIT && !request.json()) {
      return Path.of(request.stem() + ".html");
    }
    return request.command() == Command.BUILD ? Path.of(request.stem()) : Outputs.STDOUT;
  }
}
