package ail.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;

/** What {@code make planted-faults} runs: the generator against each fault, with no verifier. */
public final class PlantedFaultsMain {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final int SECONDS_FOR_EACH = 300;

  private PlantedFaultsMain() {}

  public static void main(String[] arguments) throws IOException, EnvironmentFault {
    boolean allCaught = true;
    for (PlantedFault fault : PlantedFault.ALL) {
      Optional<String> failure = firstFailure(fault);
      boolean caught = failure.isPresent() && passesUnchanged(failure.get());
      System.out.println((caught ? "caught: " : "NOT CAUGHT: ") + fault.effect());
      System.out.println("  " + failure.orElse("nothing failed in " + SECONDS_FOR_EACH + " s"));
      allCaught &= caught;
    }
    System.exit(allCaught ? 0 : 1);
  }

  /** A program that fails with no fault planted proves nothing. */
  private static boolean passesUnchanged(String failure) throws IOException, EnvironmentFault {
    long seed = Long.parseLong(failure.replaceFirst(".*?SEED=(\\d+).*", "$1"));
    return new Campaign(Kind.GENERATED, new Corpus(), Duration.ZERO).attempt(seed).isEmpty();
  }

  private static Optional<String> firstFailure(PlantedFault fault)
      throws IOException, EnvironmentFault {
    try (Scratch scratch = Scratch.create(System.getenv())) {
      Path folder = scratch.folder();
      compile(folder, fault.plantIn(folder), PlantedFault.NO_VERIFIER.plantIn(folder));
      Process fuzz =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  folder + File.pathSeparator + CLASS_PATH,
                  FuzzMain.class.getName(),
                  "--kind=generated",
                  "--seed=0",
                  "--jobs=1",
                  "--shrink=0",
                  "--until-failure",
                  "--for=" + SECONDS_FOR_EACH)
              .redirectErrorStream(true)
              .start();
      String output = new String(fuzz.getInputStream().readAllBytes(), UTF_8);
      return output.lines().filter(line -> line.startsWith("KIND=")).findFirst();
    }
  }

  private static void compile(Path folder, Path first, Path second) throws IOException {
    List<String> words =
        List.of("-proc:none", "-cp", CLASS_PATH, "-d", "" + folder, "" + first, "" + second);
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(String[]::new))
        != 0) {
      throw new IOException("the change to " + first.getFileName() + " does not compile");
    }
  }
}
