package ail.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.driver.TestCase;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.image.Image;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs each test in a process of its own, as many at once as there are cores. */
public final class TestRunner {
  /** Of a longer output only the end is kept, as that is where a failure shows. */
  private static final int KEPT_BYTES = 1 << 20;

  /** Runs a command of an image to its end, and returns its status. */
  public interface Launcher {
    int run(Image image, ProcessBuilder builder) throws IOException;
  }

  /** Hears of each result once those before it are known. */
  public interface Listener {
    void finished(TestResult result) throws EnvironmentFault;
  }

  private final Image image;
  private final List<TestCase> tests;
  private final Launcher launcher;

  /** The image's folder must be temporary, since the tests' output is put there. */
  public TestRunner(Image image, List<TestCase> tests, Launcher launcher) {
    this.image = image;
    this.tests = tests;
    this.launcher = launcher;
  }

  /** Runs some of the program's tests, and gives their results in the same order. */
  public List<TestResult> run(List<TestCase> chosen, Listener listener)
      throws IOException, EnvironmentFault {
    Path noInput = Files.writeString(image.file().resolveSibling("no-input"), "");
    int cores = Runtime.getRuntime().availableProcessors();
    try (ExecutorService pool = Executors.newFixedThreadPool(cores)) {
      try {
        List<Future<TestResult>> pending =
            chosen.stream().map(test -> pool.submit(() -> runOne(test, noInput))).toList();
        List<TestResult> results = new ArrayList<>();
        for (Future<TestResult> each : pending) {
          results.add(await(each));
          listener.finished(results.getLast());
        }
        return results;
      } finally {
        pool.shutdownNow();
      }
    }
  }

  private TestResult runOne(TestCase test, Path noInput) throws IOException {
    int position = tests.indexOf(test);
    Path output = image.file().resolveSibling("output-" + position);
    ProcessBuilder builder =
        image
            .commandForTest(position)
            .redirectInput(noInput.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    Map<String, String> environment = builder.environment();
    environment.put(Ledger.VARIABLE, "1");
    // The ledger finds leaks. The sanitizer would also report what a trap leaves behind.
    environment.merge("ASAN_OPTIONS", "detect_leaks=0", (theirs, ours) -> ours + ":" + theirs);
    int status = launcher.run(image, builder);
    return TestResult.of(test, status, endOf(output));
  }

  private static String endOf(Path output) throws IOException {
    long skipped = Math.max(0, Files.size(output) - KEPT_BYTES);
    try (InputStream bytes = Files.newInputStream(output)) {
      bytes.skipNBytes(skipped);
      String note = skipped == 0 ? "" : "(" + skipped + " bytes are left out)\n";
      return note + new String(bytes.readAllBytes(), UTF_8);
    }
  }

  private static TestResult await(Future<TestResult> result) throws IOException {
    try {
      return result.get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException failed) {
      switch (failed.getCause()) {
        case IOException cause -> throw cause;
        case Error cause -> throw cause;
        case null, default -> throw new IllegalStateException(failed.getCause());
      }
    }
  }
}
