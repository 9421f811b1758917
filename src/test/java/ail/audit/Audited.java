package ail.audit;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Arguments;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.outline.COutline;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The report on a program that is not built, and ways to read it. */
record Audited(Report report) {
  /** One owner that is moved on one path. */
  static final String SERVE =
      """
      struct Port { id: i32 }
      impl Port { drop(&mut self) { println("closed"); } }
      fn hand_over(port: Port, note: Str) { drop note; }
      fn serve(port: Port, note: Str, keep: bool) {
          if !keep {
              hand_over(port, note);
          }
          println("served");
      }
      fn main() {
          let first = Port { id: 1 };
          serve(first, "kept", std::env::args().len() > 1);
      }
      """;

  static Audited of(Path folder, String source, String... options)
      throws IOException, EnvironmentFault {
    return ofFile(Files.writeString(folder.resolve("demo.ail"), source), options);
  }

  static Audited ofFile(Path file, String... options) throws IOException, EnvironmentFault {
    List<String> words = new ArrayList<>(List.of("audit", file.toString()));
    words.addAll(List.of(options));
    Request.Compile request = (Request.Compile) Arguments.parse(words);
    Compilation compilation = Compiler.compile(request.options());
    assertThat(compilation.succeeded()).as("%s", compilation.diagnostics()).isTrue();
    Report.Build build = new Report.Build("1", file.toString(), "host", request.choices());
    Audit.Measurement none = new Audit.Unmeasured(new EnvironmentFault("it was not built"));
    COutline outline = new COutline(compilation.listing().lines());
    return new Audited(Audit.report(compilation, outline, "demo.c", build, none));
  }

  Report.Function function(String name) {
    return report.functions().stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  Report.Value value(String function, String name) {
    return function(function).values().stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Each event as its line, the conditions that lead to it, and its text. */
  List<String> life(String function, String name) {
    List<Report.Condition> conditions = function(function).conditions();
    List<String> life = new ArrayList<>();
    for (Report.Event event : value(function, name).events()) {
      String text = event.text();
      for (Integer at = event.condition(); at != null; at = conditions.get(at).parent()) {
        text = "[" + conditions.get(at).text() + "] " + text;
      }
      life.add(event.at().line() + " " + text);
    }
    return life;
  }

  String c(List<Integer> lines) {
    return String.join("\n", lines.stream().map(it -> report.c().lines().get(it - 1)).toList());
  }
}
