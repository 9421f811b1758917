package ail.bench;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints a table for each group. It fails on a wrong output, and not on a missed target. */
@Command(name = "bench")
public final class BenchMain implements Callable<Integer> {
  @Option(names = "--only", description = "a group, or text in a program or its arguments")
  private String only = "";

  @Option(names = "--runs", description = "how often each program runs")
  private int runs = 5;

  @Option(names = "--chart", description = "the SVG file to write")
  private String chart = "";

  private final List<Language> installed =
      Stream.of(Language.values()).filter(Language::isInstalled).toList();

  private boolean failed;

  private BenchMain() {}

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new BenchMain()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, EnvironmentFault {
    List<Workload> workloads = Workload.all().stream().filter(each -> each.matches(only)).toList();
    List<CompileRace> races = CompileRace.ALL.stream().filter(each -> each.matches(only)).toList();
    if ((workloads.isEmpty() && races.isEmpty()) || runs < 1) {
      System.err.println(runs < 1 ? "RUNS must be at least 1" : "No workload matches " + only);
      return CommandLine.ExitCode.USAGE;
    }
    for (Language language : Language.values()) {
      if (!installed.contains(language)) {
        System.out.println("Skipped " + language.title() + ": its compiler is not on PATH.\n");
      }
    }
    try (Scratch scratch = Scratch.create(System.getenv())) {
      Path folder = scratch.folder();
      Builds builds = new Builds(Workload.FOLDER, folder);
      Meter meter = Meter.buildIn(folder);
      Contest contest = new Contest(builds, meter, folder);
      List<Result> results = new ArrayList<>();
      for (Group group : Group.values()) {
        results.addAll(report(group, workloads, builds, contest));
      }
      if (!races.isEmpty()) {
        System.out.println(new CompileTimes(meter, folder).table(races, runs));
      }
      if (!chart.isEmpty() && !failed) {
        Files.writeString(Path.of(chart), Chart.of(results));
      }
    }
    return failed ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
  }

  private List<Result> report(
      Group group, List<Workload> workloads, Builds builds, Contest contest) {
    List<Result> results = new ArrayList<>();
    for (Workload workload : workloads.stream().filter(each -> each.group() == group).toList()) {
      String program = workload.run().program();
      List<Language> languages =
          installed.stream()
              .filter(each -> each == Language.AIL || builds.hasSource(program, each))
              .toList();
      try {
        results.add(contest.hold(workload, languages, runs));
      } catch (IOException failure) {
        System.out.println("Left out `" + workload.run().title() + "`: " + failure.getMessage());
        System.out.println();
        failed = true;
      }
    }
    if (!results.isEmpty()) {
      System.out.println(new Report(group, results).text());
    }
    return results;
  }
}
