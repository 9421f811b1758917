package ail.fuzz;

import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What {@code make fuzz} runs. The kinds of input share the time equally. */
@CommandLine.Command(name = "fuzz", mixinStandardHelpOptions = true)
public final class FuzzMain implements Callable<Integer> {
  private static final Duration BETWEEN_SUMMARIES = Duration.ofMinutes(5);

  @Option(names = "--for", description = "the seconds to take")
  long seconds = 60;

  @Option(names = "--seed", description = "the first seed")
  long firstSeed = new Random().nextInt(1 << 30);

  @Option(names = "--kind", split = ",", description = "${COMPLETION-CANDIDATES}")
  List<Kind> kinds = List.of(Kind.values());

  @Option(names = "--jobs", description = "the trials to run at once")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(names = "--shrink", description = "the seconds in which to shrink a failure")
  long shrinkSeconds = 120;

  @Option(names = "--until-failure", description = "stops at the first failure")
  boolean untilFailure;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new FuzzMain()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.println("From seed " + firstSeed);
    Corpus corpus = new Corpus();
    long failures = 0;
    for (Kind kind : kinds) {
      Campaign campaign = new Campaign(kind, corpus, Duration.ofSeconds(shrinkSeconds));
      run(campaign, Instant.now().plusSeconds(seconds / kinds.size()));
      System.out.println(campaign.summary());
      failures += campaign.failures();
    }
    return failures == 0 ? 0 : 1;
  }

  private void run(Campaign campaign, Instant end) throws InterruptedException {
    AtomicLong seeds = new AtomicLong(firstSeed);
    List<Thread> workers = new ArrayList<>();
    for (int i = 0; i < jobs; i++) {
      workers.add(Thread.ofPlatform().start(() -> work(campaign, seeds, end)));
    }
    for (Thread worker : workers) {
      while (!worker.join(BETWEEN_SUMMARIES)) {
        System.out.println(campaign.summary());
      }
    }
  }

  /** The first seed is tried even with no time, which is how a failure is repeated. */
  private void work(Campaign campaign, AtomicLong seeds, Instant end) {
    try {
      for (long seed = seeds.getAndIncrement();
          seed == firstSeed || Instant.now().isBefore(end);
          seed = seeds.getAndIncrement()) {
        campaign.attempt(seed).ifPresent(System.out::println);
        if (untilFailure && campaign.failures() > 0) {
          return;
        }
      }
    } catch (IOException | EnvironmentFault | RuntimeException | Error fatal) {
      System.out.println(fatal + "\n" + campaign.summary());
      System.exit(1);
    }
  }
}
