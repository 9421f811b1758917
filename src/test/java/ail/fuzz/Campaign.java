package ail.fuzz;

import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Tries one kind of input, a seed at a time, and keeps count. Threads may share it. */
final class Campaign {
  private static final int HANG_SECONDS = 120;

  /** A trial that would not end. Its thread cannot be stopped, so the process has to be. */
  static final class Hang extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Hang(String report) {
      super(report);
    }
  }

  private final Kind kind;
  private final Corpus corpus;
  private final Duration shrinking;
  private final Set<String> reported = ConcurrentHashMap.newKeySet();
  private final Map<Trial.Stage, Long> reached = new EnumMap<>(Trial.Stage.class);
  private long sources;
  private long comparedFunctions;
  private long optimisedFunctions;
  private long failures;

  /** Takes the time that shrinking one failure may take. */
  Campaign(Kind kind, Corpus corpus, Duration shrinking) {
    this.kind = kind;
    this.corpus = corpus;
    this.shrinking = shrinking;
  }

  /** The report of a failure. The first of each kind comes with a shrunk program. */
  Optional<String> attempt(long seed) throws IOException, EnvironmentFault {
    Kind.Case made = kind.make(seed, corpus);
    String heading = "KIND=%s SEED=%d (%s): ".formatted(kind, seed, made.way());
    Trial.Outcome outcome = inTime(made, heading);
    count(made, outcome);
    if (outcome.failure().isEmpty()) {
      return Optional.empty();
    }
    Failure failure = outcome.failure().get();
    if (!reported.add(failure.kind())) {
      return Optional.of(heading + failure.detail());
    }
    Specimen shrunk = Shrinker.shrink(made.specimen(), made.way(), failure, shrinking);
    String detail = Trial.of(shrunk, made.way()).failure().orElse(failure).detail();
    return Optional.of(heading + detail + "\n" + shrunk.text() + "\n");
  }

  private static Trial.Outcome inTime(Kind.Case made, String heading) throws IOException {
    FutureTask<Trial.Outcome> trial = new FutureTask<>(() -> Trial.of(made.specimen(), made.way()));
    Thread.ofPlatform().daemon().start(trial);
    try {
      return trial.get(HANG_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException slow) {
      throw new Hang(heading + "no answer in " + HANG_SECONDS + " s\n" + made.specimen().text());
    } catch (ExecutionException | InterruptedException failed) {
      throw new IOException(heading + failed.getMessage(), failed);
    }
  }

  private synchronized void count(Kind.Case made, Trial.Outcome outcome) {
    sources++;
    outcome.reached().forEach(stage -> reached.merge(stage, 1L, Long::sum));
    if (outcome.reached().contains(Trial.Stage.COMPARED)) {
      comparedFunctions += made.functions();
      optimisedFunctions += made.way().isOptimised() ? made.functions() : 0;
    }
    failures += outcome.failure().isPresent() ? 1 : 0;
  }

  synchronized long reached(Trial.Stage stage) {
    return reached.getOrDefault(stage, 0L);
  }

  synchronized long failures() {
    return failures;
  }

  synchronized String summary() {
    String functions =
        comparedFunctions == 0
            ? ""
            : " (%d functions, %d optimised)".formatted(comparedFunctions, optimisedFunctions);
    return "%s: %d sources, %d accepted, %d evaluated, %d compared with their C%s, %d failed"
        .formatted(
            kind,
            sources,
            reached(Trial.Stage.ACCEPTED),
            reached(Trial.Stage.EVALUATED),
            reached(Trial.Stage.COMPARED),
            functions,
            failures);
  }
}
