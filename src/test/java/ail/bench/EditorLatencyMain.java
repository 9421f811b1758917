package ail.bench;

import ail.lsp.Client;
import com.google.gson.JsonArray;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times {@code ail lsp} through the launcher and a pipe: from sending one edit in a large program
 * to having its diagnostics. Takes the lines of the program, how many functions to edit, and the
 * longest pause between edits in milliseconds.
 */
public final class EditorLatencyMain {
  private static final String LAUNCHER = "target/bin/ail";
  private static final String STATEMENT = "let _typed = 1234567 + 7654321;";
  private static final int FIRST_EDITS = 5;
  private static final int WIDE_EDITS = 15;
  private static final int REPORTS_OF_MEMORY = 4;

  /** Between opening a file and typing in it. */
  private static final Duration FIRST_LOOK = Duration.ofSeconds(2);

  /** In milliseconds. The CPU time is for machines that have other work. */
  private record Timing(double wall, double cpu) {}

  private final Process server;
  private final Client client;
  private final String uri;
  private final List<Integer> bodyLines;
  private final Random random = new Random(1);
  private final List<Timing> whole = new ArrayList<>();
  private final List<Timing> halfWritten = new ArrayList<>();
  private final long longestPause;
  private int version;

  private EditorLatencyMain(Process server, String uri, List<String> lines, long longestPause) {
    this.longestPause = longestPause;
    this.server = server;
    this.client = new Client(server.getInputStream(), server.getOutputStream());
    this.uri = uri;
    this.bodyLines =
        IntStream.range(1, lines.size())
            .filter(line -> lines.get(line - 1).matches("fn work.*\\{"))
            .boxed()
            .toList();
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    int lines = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 5_000;
    int edits = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100;
    long longestPause = arguments.length > 2 ? Long.parseLong(arguments[2]) : 300;
    String text = LargeProgram.text(Language.AIL, lines);
    Path folder = Files.createTempDirectory("ail-latency");
    long start = System.nanoTime();
    Process server =
        new ProcessBuilder(LAUNCHER, "lsp").redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try {
      String uri = folder.resolve("main.ail").toUri().toString();
      new EditorLatencyMain(server, uri, text.lines().toList(), longestPause)
          .run(text, edits, start);
    } finally {
      server.destroy();
      Files.delete(folder);
    }
  }

  private void run(String text, int edits, long start) throws IOException, InterruptedException {
    client.result("initialize", Map.of("capabilities", Map.of()));
    client.open(uri, version, text);
    client.awaitDiagnostics(uri, version);
    System.out.printf(
        "%d lines; from the start to the first diagnostics: %.0f ms%n",
        text.lines().count(), since(start));

    Thread.sleep(FIRST_LOOK);
    for (int edit = 0; edit < edits; edit++) {
      editAFunction();
      if ((edit + 1) % Math.max(1, edits / REPORTS_OF_MEMORY) == 0) {
        System.out.printf("after %d edits: %s%n", version, residentMemory());
      }
    }
    System.out.println(
        whole.stream()
            .limit(FIRST_EDITS)
            .map(it -> "%.0f (CPU %.0f)".formatted(it.wall(), it.cpu()))
            .collect(Collectors.joining(", ", "the first edits: ", " ms")));
    summarise("edits that leave the program sound", whole);
    summarise("edits that leave a syntax error", halfWritten);
    summarise("edits to a struct", alternate(text, "    weight: i64,", "    pub weight: i64,"));
    summarise(
        "edits to the function that all others call", alternate(text, "fn mix(", "pub fn mix("));
  }

  /** Puts a statement in some function, spoils it, and takes it out again. */
  private void editAFunction() throws IOException, InterruptedException {
    int line = bodyLines.get(random.nextInt(bodyLines.size()));
    int half = STATEMENT.length() / 2;
    whole.add(time(Client.edit(Client.range(line, 0, line, 0), STATEMENT), false));
    pause();
    halfWritten.add(
        time(Client.edit(Client.range(line, half, line, STATEMENT.length()), "+ ;"), true));
    whole.add(time(Client.edit(Client.range(line, 0, line, half + "+ ;".length()), ""), false));
    pause();
  }

  /** Changes the first line that starts with some text, and changes it back, several times. */
  private List<Timing> alternate(String text, String one, String other)
      throws IOException, InterruptedException {
    int line = (int) text.lines().takeWhile(it -> !it.startsWith(one)).count();
    List<Timing> times = new ArrayList<>();
    for (int round = 0; round < WIDE_EDITS; round++) {
      times.add(time(Client.edit(Client.range(line, 0, line, one.length()), other), false));
      pause();
      times.add(time(Client.edit(Client.range(line, 0, line, other.length()), one), false));
      pause();
    }
    return times;
  }

  /** Edits come at any point of the work that the server does between them. */
  private void pause() throws IOException, InterruptedException {
    Thread.sleep(Duration.ofMillis(random.nextLong(longestPause + 1)));
  }

  private Timing time(Object edit, boolean breaksIt) throws IOException {
    double cpuBefore = cpuTime();
    long start = System.nanoTime();
    client.change(uri, ++version, edit);
    JsonArray diagnostics = client.awaitDiagnostics(uri, version);
    Timing taken = new Timing(since(start), cpuTime() - cpuBefore);
    if (diagnostics.isEmpty() == breaksIt) {
      throw new AssertionError("version " + version + " has the diagnostics " + diagnostics);
    }
    return taken;
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e6;
  }

  private String residentMemory() throws IOException {
    Path status = Path.of("/proc", Long.toString(server.pid()), "status");
    List<String> lines = Files.exists(status) ? Files.readAllLines(status) : List.of();
    return lines.stream()
        .filter(line -> line.startsWith("VmRSS:"))
        .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MB resident")
        .findFirst()
        .orElse("memory unknown");
  }

  /**
   * The time that Linux has run the server's threads, but for the JIT's, on which no edit waits.
   */
  private double cpuTime() throws IOException {
    File[] threads = new File("/proc/" + server.pid() + "/task").listFiles();
    long nanoseconds = 0;
    for (File thread : threads == null ? new File[0] : threads) {
      try {
        if (!Files.readString(thread.toPath().resolve("comm")).contains("Compiler")) {
          nanoseconds +=
              Long.parseLong(
                  Files.readString(thread.toPath().resolve("schedstat")).split(" ", -1)[0]);
        }
      } catch (NoSuchFileException ended) {
        // Only the JIT's threads come and go.
      }
    }
    return nanoseconds / 1e6;
  }

  private static void summarise(String what, List<Timing> times) {
    System.out.printf(
        "%d %s: %s; in CPU time, %s%n",
        times.size(),
        what,
        spread(times.stream().map(Timing::wall)),
        spread(times.stream().map(Timing::cpu)));
  }

  private static String spread(Stream<Double> times) {
    List<Double> sorted = times.sorted().toList();
    return "median %.0f ms, worst %.0f ms"
        .formatted(sorted.get(sorted.size() / 2), sorted.getLast());
  }
}
