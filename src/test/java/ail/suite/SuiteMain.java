package ail.suite;

import ail.driver.Compiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs test programs without JUnit or Maven. Start it in the project's root. */
public final class SuiteMain {
  private static final String USAGE =
      """
      Usage: SuiteMain [--quick] [--bless] [TEXT...]
        TEXT     run only the programs with this in their path
        --quick  build each program one way instead of four
        --bless  where an error or warning has the expected line and code, write its message
      """;

  private SuiteMain() {}

  public static void main(String[] arguments) throws IOException {
    List<String> texts = new ArrayList<>(List.of(arguments));
    boolean quick = texts.removeIf("--quick"::equals);
    boolean bless = texts.removeIf("--bless"::equals);
    if (texts.stream().anyMatch(text -> text.startsWith("--"))) {
      System.err.print(USAGE);
      System.exit(2);
    }
    Tally tally = new Tally(System.out);
    ProgramCheck.Plan plan =
        new ProgramCheck.Plan(
            Compiler::compile, builds(quick, tally), bless, SuiteTest.FAILURE_FOLDER);
    int cores = Runtime.getRuntime().availableProcessors();
    try (ExecutorService pool = Executors.newFixedThreadPool(cores)) {
      for (Path path : Programs.matching(texts)) {
        pool.execute(() -> test(path, plan, tally));
      }
    }
    System.exit(tally.finish(/* skipsAreFatal= */ false));
  }

  /** The quick build is sanitized and held to the oracle, so it finds the most for its time. */
  private static List<Build> builds(boolean quick, Tally tally) {
    if (quick) {
      Build best = Build.GCC_SANITIZED;
      return List.of(best.obstacle().isEmpty() ? best : Build.GCC);
    }
    for (Build build : Build.values()) {
      build.obstacle().ifPresent(why -> tally.skip(build.title(), why));
    }
    return List.of(Build.values());
  }

  private static void test(Path path, ProgramCheck.Plan plan, Tally tally) {
    try {
      ProgramCheck.verify(path, plan);
      tally.pass();
    } catch (Throwable cause) {
      tally.thrown(path.toString(), cause);
    }
  }
}
