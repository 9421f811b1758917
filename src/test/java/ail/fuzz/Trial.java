package ail.fuzz;

import ail.cli.Arguments;
import ail.cli.Command;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.eval.Oracle;
import ail.eval.Verdict;
import ail.mono.Program;
import ail.source.Diagnostic;
import ail.suite.Agreement;
import ail.suite.Built;
import ail.suite.Exhaustion;
import ail.suite.Mismatch;
import ail.suite.Run;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Takes one source as far as it goes: through the compiler, the oracle and the C compiler. */
final class Trial {
  private static final long GENERATED_STEPS = 50_000_000;

  /** A mutant may well loop for ever. */
  private static final long MUTANT_STEPS = 200_000;

  private static final int FAILING_ALLOCATIONS = 4;

  /** How far a source got. */
  enum Stage {
    ACCEPTED,
    EVALUATED,
    COMPARED
  }

  private final Specimen specimen;
  private final String source;
  private final Way way;
  private final Scratch scratch;
  private final Set<Stage> reached = EnumSet.noneOf(Stage.class);

  /** What came of a trial. */
  record Outcome(Set<Stage> reached, Optional<Failure> failure) {}

  private Trial(Specimen specimen, Way way, Scratch scratch) {
    this.specimen = specimen;
    this.source = specimen.text();
    this.way = way;
    this.scratch = scratch;
  }

  static Outcome of(Specimen specimen, Way way) throws IOException, EnvironmentFault {
    try (Scratch scratch = Scratch.create(System.getenv())) {
      Trial trial = new Trial(specimen, way, scratch);
      Optional<Failure> failure = trial.catchingCrashes();
      return new Outcome(trial.reached, failure);
    }
  }

  private Optional<Failure> catchingCrashes() throws IOException, EnvironmentFault {
    try {
      return compile();
    } catch (Built.Unbuildable refused) {
      return refused.isTooBig ? Optional.empty() : Optional.of(refusalOfC(refused));
    } catch (Mismatch slow) {
      return failure("the C hangs", String.valueOf(slow.getMessage()));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError | AssertionError crash) {
      List<StackTraceElement> frames =
          Stream.of(crash.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith("ail."))
              .limit(3)
              .toList();
      return failure(frames.toString(), crash + "\n" + frames);
    }
  }

  private static Failure refusalOfC(Built.Unbuildable refused) {
    String output = String.valueOf(refused.getMessage());
    String first = output.lines().filter(line -> line.contains("error")).findFirst().orElse(output);
    return new Failure(first.replaceAll(".*error:|‘.*’|'.*'|\\d", ""), output);
  }

  private static Optional<Failure> failure(String kind, String detail) {
    return Optional.of(new Failure(kind, detail));
  }

  private boolean isGenerated() {
    return specimen instanceof Specimen.Generated;
  }

  private Optional<Failure> compile() throws IOException, EnvironmentFault {
    Path file = Files.writeString(scratch.folder().resolve("trial.ail"), source);
    boolean forTests = source.contains("\ntest \"") && !source.contains("fn main(");
    List<String> words = new ArrayList<>(List.of(forTests ? "test" : "run", file.toString()));
    words.addAll(way.trialOptions());
    Request.Compile request = (Request.Compile) Arguments.parse(words);
    Compilation compilation = Compiler.compile(request.options());
    if (!compilation.succeeded()) {
      return refusal(compilation.diagnostics().stream().filter(Diagnostic::isError).findFirst());
    }
    reached.add(Stage.ACCEPTED);
    // A wrong declaration of foreign code is its author's fault.
    if (!way.runsC() || !compilation.foreignFolders().isEmpty()) {
      compilation.listing();
      return evaluate(request, compilation, Optional.empty());
    }
    Built built = Built.of(request, compilation, scratch);
    return evaluate(request, compilation, Optional.of(built));
  }

  private Optional<Failure> evaluate(
      Request.Compile request, Compilation compilation, Optional<Built> built) throws IOException {
    if (source.contains("unsafe")) {
      return Optional.empty();
    }
    Program program = compilation.checked().orElseThrow();
    long steps = isGenerated() ? GENERATED_STEPS : MUTANT_STEPS;
    Oracle.Setting setting = new Oracle.Setting(request.options(), List.of(), "", steps);
    if (request.command() == Command.TEST) {
      return evaluateTests(program, compilation.tests().size(), setting);
    }
    Verdict verdict = Oracle.runMain(program, setting);
    Optional<Failure> unclean = faultIn(verdict);
    return unclean.isEmpty() && built.isPresent() && verdict instanceof Verdict.Ran expected
        ? compare(expected, request, built.get())
        : unclean;
  }

  private Optional<Failure> refusal(Optional<Diagnostic> error) {
    if (error.isEmpty()) {
      return failure("silence", "it is refused with no diagnostic");
    }
    Diagnostic first = error.get();
    return isGenerated()
        ? failure(
            first.message(),
            "it is refused at line " + first.span().line() + ": " + first.message())
        : Optional.empty();
  }

  private Optional<Failure> evaluateTests(Program program, int count, Oracle.Setting setting) {
    return Stream.iterate(0, position -> position < count, position -> position + 1)
        .flatMap(position -> faultIn(Oracle.runTest(program, position, setting)).stream())
        .findFirst();
  }

  private Optional<Failure> faultIn(Verdict verdict) {
    if (verdict instanceof Verdict.Misuse misuse) {
      return failure("misuse", "it is accepted, but " + misuse.reason());
    }
    if (!(verdict instanceof Verdict.Ran ran)) {
      return isGenerated() ? failure("unfinished", verdict.toString()) : Optional.empty();
    }
    reached.add(Stage.EVALUATED);
    boolean mayLeak =
        Stream.of("forget", "ManuallyDrop", "MaybeUninit", "exit").anyMatch(source::contains);
    return ran.leaks() && !mayLeak ? failure("leak", "it leaks in the oracle") : Optional.empty();
  }

  private Optional<Failure> compare(Verdict.Ran expected, Request.Compile request, Built built)
      throws IOException {
    Run run = built.run("", expected.ledger().isEmpty() || expected.leaks());
    reached.add(Stage.COMPARED);
    Optional<String> difference = Agreement.difference(expected, run, request.options());
    if (difference.isPresent()) {
      String what = difference.get().substring(0, difference.get().indexOf(' '));
      return failure(what, difference.get() + "\n" + run.stderrExcerpt());
    }
    if (!way.isSanitized() || expected.ledger().isEmpty()) {
      return Optional.empty();
    }
    Random random = new Random(source.hashCode());
    long stride = 1 + expected.ledger().get().allocations() / FAILING_ALLOCATIONS;
    return new Exhaustion(built, source, "", run)
        .firstFault(FAILING_ALLOCATIONS, last -> last + 1 + random.nextLong(2 * stride))
        .map(fault -> new Failure("exhaustion", fault));
  }
}
