package ail.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.testing.Ledger;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.image.Image;
import ail.toolchain.target.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** What a test program did when it was run with the ledger on. */
public record Run(int status, String stdout, String stderr) {
  private static final int TIMEOUT_SECONDS = 60;

  /** The usual 8 MB stack, no core file, and no more than 32 MB of output. */
  private static final String UNDER_LIMITS =
      "ulimit -S -s 8192; ulimit -c 0; ulimit -f 65536; exec \"$@\"";

  /** Runs a program for this machine. */
  static Run of(Path executable, List<String> arguments, String stdin, boolean mayLeak)
      throws IOException {
    try {
      Image image = Image.of(executable, Targets.byDefault(), System.getenv());
      return of(image, arguments, stdin, mayLeak, Map.of());
    } catch (EnvironmentFault fault) {
      throw new IOException(fault);
    }
  }

  /**
   * Runs the program in its own folder.
   *
   * @param mayLeak true if it is to trap, which runs no destructors
   */
  static Run of(
      Image image,
      List<String> arguments,
      String stdin,
      boolean mayLeak,
      Map<String, String> variables)
      throws IOException {
    Path stdout = image.file().resolveSibling("stdout");
    Path stderr = image.file().resolveSibling("stderr");
    ProcessBuilder builder =
        image
            .command(arguments)
            .redirectInput(Files.writeString(image.file().resolveSibling("stdin"), stdin).toFile())
            .redirectOutput(stdout.toFile())
            .redirectError(stderr.toFile());
    builder.environment().putAll(variables);
    builder.environment().put(Ledger.VARIABLE, "1");
    builder.environment().put("ASAN_OPTIONS", mayLeak ? "detect_leaks=0" : "");
    int status = underLimits(image, builder);
    return new Run(status, textOf(stdout), textOf(stderr));
  }

  /** Runs a command of an image in the image's folder, and returns its status. */
  static int underLimits(Image image, ProcessBuilder builder) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", UNDER_LIMITS, "sh"));
    command.addAll(builder.command());
    builder.command(command).directory(image.file().resolveSibling(".").toFile());
    // A sanitizer's usual status, 1, is one that a test may expect.
    Map<String, String> environment = builder.environment();
    environment.put("UBSAN_OPTIONS", "exitcode=99");
    String given = environment.getOrDefault("ASAN_OPTIONS", "");
    environment.put("ASAN_OPTIONS", "exitcode=99:allocator_may_return_null=1:" + given);
    AtomicBoolean timedOut = new AtomicBoolean();
    int status = image.run(builder, process -> endIfSlow(process, timedOut));
    if (timedOut.get()) {
      throw new Mismatch("still running after " + TIMEOUT_SECONDS + " seconds");
    }
    return status;
  }

  /** The start of what it wrote to stderr, indented. */
  public String stderrExcerpt() {
    return RunCheck.quote(stderr);
  }

  private static void endIfSlow(Process process, AtomicBoolean timedOut) {
    Executor later = CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    later.execute(
        () -> {
          timedOut.set(process.isAlive());
          process.toHandle().destroyForcibly();
        });
  }

  private static String textOf(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
