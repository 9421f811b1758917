package ail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.driver.FakeCompilation;
import ail.source.Diagnostic;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The command line in this JVM, over a stand-in for the compiler. */
final class InProcess {
  final Map<String, String> environment = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
  boolean terminal;
  byte[] stdin = new byte[0];
  private final Stages stages;

  InProcess(Stages stages) {
    this.stages = stages;
  }

  static InProcess yielding(String c, Diagnostic... diagnostics) {
    return new InProcess(
        options -> new FakeCompilation(List.of(diagnostics), List.of(options.root()), c));
  }

  Outcome run(String... words) {
    ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    ByteArrayOutputStream stderr = new ByteArrayOutputStream();
    Host host =
        new Host(
            new ByteArrayInputStream(stdin),
            stdout,
            new PrintStream(stderr, true, UTF_8),
            environment,
            terminal);
    int status = new Cli(stages, host).run(List.of(words));
    return new Outcome(status, stdout.toString(UTF_8), stderr.toString(UTF_8));
  }
}
