package ail.cli;

import ail.driver.Compilation;
import ail.driver.Options;
import ail.report.Glyphs;
import ail.source.CompilerBug;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.List;

/** Runs one command line, and turns whatever goes wrong into a message and a status. */
final class Cli {
  private final Stages stages;
  private final Host host;

  Cli(Stages stages, Host host) {
    this.stages = stages;
    this.host = host;
  }

  int run(List<String> words) {
    try {
      return switch (Arguments.parse(words)) {
        case Request.Print print -> {
          host.print(print.text());
          yield Status.SUCCESS;
        }
        case Request.ListTargets list -> {
          TargetList.print(host);
          yield Status.SUCCESS;
        }
        case Request.NewProject request -> new NewJob(request, host).finish();
        case Request.Explain request -> new ExplainJob(request, host).finish();
        case Request.Format request -> new FormatJob(request, host).finish();
        case Request.Serve serve -> new ServeJob(host).finish();
        case Request.Compile request -> new Job(request, compile(request), host).finish();
      };
    } catch (EnvironmentFault fault) {
      host.complain("", fault);
      return Status.BAD_USAGE_OR_ENVIRONMENT;
    } catch (OutOfMemoryError full) {
      host.stderr().println("ail: out of memory: allow more with AIL_JAVA_OPTS, such as -Xmx8g");
      return Status.BAD_USAGE_OR_ENVIRONMENT;
    } catch (Throwable bug) {
      reportBug(bug, words);
      return Status.COMPILER_BUG;
    }
  }

  private Compilation compile(Request.Compile request) throws EnvironmentFault {
    Options options = request.options();
    if (Files.isDirectory(options.root())) {
      throw new EnvironmentFault("cannot read `" + options.root() + "`: it is a folder");
    }
    OptionReader.requireSearchPath(options);
    try {
      return request.command() == Command.CHECK ? stages.check(options) : stages.compile(options);
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read `" + options.root() + "`", cause);
    }
  }

  private void reportBug(Throwable bug, List<String> words) {
    PrintStream stderr = host.stderr();
    String summary = bug instanceof CompilerBug ? bug.getMessage() : bug.toString();
    stderr.println("ail: internal compiler error: " + summary);
    stderr.println("This is a bug in Ail. Please report it with the source files and these lines:");
    stderr.println("  command: ail " + Glyphs.harmless(String.join(" ", words)));
    stderr.println("  version: ail " + Version.number() + ", Java " + Runtime.version());
    if (host.variable("AIL_DEBUG").equals("1")) {
      bug.printStackTrace(stderr);
    } else {
      stderr.println("Set AIL_DEBUG=1 to see the stack trace.");
    }
  }
}
