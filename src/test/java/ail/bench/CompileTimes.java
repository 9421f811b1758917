package ail.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Times Ail's compiler beside its rivals, in turn, and makes the table. */
final class CompileTimes {
  private static final List<String> HEADINGS =
      List.of(
          CompileRace.GROUP,
          "Ail: wall, CPU",
          "rival",
          "rival: wall, CPU",
          "Ail / rival, wall",
          "Ail / rival, CPU",
          "target");

  private final Meter meter;
  private final Path scratch;

  CompileTimes(Meter meter, Path scratch) {
    this.meter = meter;
    this.scratch = scratch;
  }

  String table(List<CompileRace> races, int runs) throws IOException {
    Table table = new Table(HEADINGS);
    for (CompileRace race : races) {
      if (race.rival().language().isInstalled()) {
        table.add(hold(race, runs));
      }
    }
    return table.text();
  }

  private List<String> hold(CompileRace race, int runs) throws IOException {
    String ailSource = race.source(race.ail().language());
    String rivalSource = race.source(race.rival().language());
    List<Usage> ail = new ArrayList<>();
    List<Usage> rival = new ArrayList<>();
    for (int round = 0; round < runs; round++) {
      Path ailFolder = Files.createTempDirectory(scratch, "ail");
      Path rivalFolder = Files.createTempDirectory(scratch, "rival");
      ail.add(measure(race.ail(), ailSource, ailFolder));
      rival.add(measure(race.rival(), rivalSource, rivalFolder));
      if (race.ail().buildsProgram() && !outputIn(ailFolder).equals(outputIn(rivalFolder))) {
        throw new IOException(race.rival().title() + " built a program that differs from Ail's");
      }
    }
    return row(race, least(ail), least(rival));
  }

  private Usage measure(CompileCommand command, String source, Path folder) throws IOException {
    Files.writeString(folder.resolve(command.language().fileOf(CompileCommand.PROGRAM)), source);
    return meter.measure(
        new ProcessBuilder(command.words())
            .directory(folder.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT));
  }

  private static String outputIn(Path folder) throws IOException {
    return Commands.run(folder, List.of(folder.resolve(CompileCommand.PROGRAM).toString()));
  }

  private static Usage least(List<Usage> usages) {
    return usages.stream().reduce(Usage::least).orElseThrow();
  }

  static List<String> row(CompileRace race, Usage ail, Usage rival) {
    return List.of(
        race.title(),
        figures(ail),
        race.rival().title(),
        figures(rival),
        judged(race, ail.wallSeconds() / rival.wallSeconds()),
        judged(race, ail.seconds() / rival.seconds()),
        race.target().map(Target::title).orElse(""));
  }

  private static String figures(Usage usage) {
    return String.format(Locale.ROOT, "%.3f s, %.3f s", usage.wallSeconds(), usage.seconds());
  }

  private static String judged(CompileRace race, double ratio) {
    return Report.judged(Optional.of(ratio), race.target());
  }
}
