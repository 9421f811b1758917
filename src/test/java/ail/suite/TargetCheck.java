package ail.suite;

import ail.cli.Command;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.toolchain.EnvironmentFault;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes one test program through one lane. Its `main` and each `test` block count as one test. */
final class TargetCheck {
  private final TestFile test;
  private final TestProgram program;
  private final Lane lane;
  private final Path copies;

  /** Altered copies of the file go under the folder {@code copies}. */
  TargetCheck(TestFile test, TestProgram program, Lane lane, Path copies) {
    this.test = test;
    this.program = program;
    this.lane = lane;
    this.copies = copies;
  }

  /** Counts what passes or is left out, and throws {@link Mismatch} at what fails. */
  void run() throws IOException, EnvironmentFault {
    if (!test.isFor(lane.target().name())) {
      return;
    }
    List<Command> commands = program.commands();
    // Tests cannot be emitted, and so cannot be split.
    if (lane.isSplit() && !commands.contains(Command.RUN)) {
      return;
    }
    Compilation reference =
        program.compile(program.request(commands.getFirst(), test.homeOptions()));
    if (commands.contains(Command.CHECK) || !reference.succeeded()) {
      new DiagnosticCheck(program.filesOf(reference), reference.diagnostics()).verify();
      compareErrors(commands.getFirst(), reference);
      return;
    }
    if (commands.contains(Command.RUN)) {
      runMain();
    }
    if (commands.contains(Command.TEST) && !lane.isSplit()) {
      runBlocks(blocksWithNeedsMet());
    }
  }

  /** Warnings may vary by target. */
  private void compareErrors(Command command, Compilation reference)
      throws IOException, EnvironmentFault {
    Compilation here =
        program.compile(program.request(command, List.of("--target", lane.target().name())));
    if (errorsOf(here).equals(errorsOf(reference))) {
      lane.pass(1);
      return;
    }
    Optional<String> need = fileNeed().or(() -> missingFeature(here));
    lane.leaveOut(
        need.orElseThrow(() -> new Mismatch("its errors differ here:\n" + describe(here))));
  }

  private void runMain() throws IOException, EnvironmentFault {
    Request.Compile request = program.request(Command.RUN, lane.buildOptions(test));
    Optional<String> need = fileNeed();
    if (need.isEmpty()) {
      need = missingFeature(program.compile(request));
    }
    if (need.isPresent()) {
      lane.leaveOut(need.get());
    } else {
      buildAndRun(request);
      lane.pass(1);
    }
  }

  private List<TestBlock> blocksWithNeedsMet() {
    List<TestBlock> blocks = new ArrayList<>();
    for (TestBlock block : test.text().testBlocks()) {
      fileNeed()
          .or(() -> Needs.unmet(test.needsOf(block), lane.target()))
          .ifPresentOrElse(lane::leaveOut, () -> blocks.add(block));
    }
    return blocks;
  }

  /** Builds a copy of the file that has only these blocks, in several images if one is too big. */
  private void runBlocks(List<TestBlock> blocks) throws IOException, EnvironmentFault {
    if (blocks.isEmpty()) {
      return;
    }
    try {
      Request.Compile request =
          program.request(Command.TEST, rootWithOnly(blocks), lane.buildOptions(test));
      Compilation compilation = program.compile(request);
      if (missingFeature(compilation).isPresent()) {
        runBlocks(withoutThoseRefused(blocks, compilation, request.options().root()));
        return;
      }
      buildAndRun(request);
      lane.pass(blocks.size());
    } catch (Built.Unbuildable refusal) {
      if (!refusal.isTooBig || blocks.size() == 1) {
        throw new Mismatch("from line " + blocks.getFirst().first() + ": " + refusal.getMessage());
      }
      runHalves(blocks);
    }
  }

  private void runHalves(List<TestBlock> blocks) throws IOException, EnvironmentFault {
    List<String> failures = new ArrayList<>();
    int middle = blocks.size() / 2;
    for (List<TestBlock> half :
        List.of(blocks.subList(0, middle), blocks.subList(middle, blocks.size()))) {
      try {
        runBlocks(half);
      } catch (Mismatch mismatch) {
        failures.add(mismatch.getMessage());
      }
    }
    if (!failures.isEmpty()) {
      throw new Mismatch(String.join("\n", failures));
    }
  }

  private Path rootWithOnly(List<TestBlock> blocks) throws IOException {
    if (blocks.equals(test.text().testBlocks())) {
      return test.path();
    }
    // The same blocks get the same path in every lane, so that lanes can share the compilation.
    BigInteger chosen = BigInteger.ZERO;
    for (TestBlock block : blocks) {
      chosen = chosen.setBit(test.text().testBlocks().indexOf(block));
    }
    String name = chosen.toString(Character.MAX_RADIX);
    Path copy = Files.createDirectories(copies.resolve(name)).resolve(test.path().getFileName());
    return Files.writeString(copy, test.text().withOnly(blocks));
  }

  /** Leaves out each block that an error's chain of calls passes through, or all if none does. */
  private List<TestBlock> withoutThoseRefused(
      List<TestBlock> blocks, Compilation compilation, Path root) {
    List<TestBlock> kept = new ArrayList<>();
    for (TestBlock block : blocks) {
      compilation.diagnostics().stream()
          .filter(diagnostic -> passesThrough(diagnostic, block, root))
          .flatMap(diagnostic -> Needs.reportedBy(diagnostic).stream())
          .findFirst()
          .ifPresentOrElse(lane::leaveOut, () -> kept.add(block));
    }
    if (kept.size() < blocks.size()) {
      return kept;
    }
    blocks.forEach(block -> lane.leaveOut(missingFeature(compilation).orElseThrow()));
    return List.of();
  }

  private static boolean passesThrough(Diagnostic diagnostic, TestBlock block, Path root) {
    Stream<Span> spans =
        Stream.concat(Stream.of(diagnostic.primary()), diagnostic.related().stream())
            .map(Diagnostic.Label::span);
    return spans.anyMatch(
        span -> Path.of(span.file().path()).equals(root) && block.contains(span.line()));
  }

  private void buildAndRun(Request.Compile request) throws IOException, EnvironmentFault {
    Compilation compilation = program.compile(request);
    if (!compilation.succeeded()) {
      throw new Mismatch("refused:\n" + describe(compilation));
    }
    if (lane.isSplit()) {
      program.splitAndRun(request);
      return;
    }
    String c = program.c(compilation);
    try {
      program.buildAndRun(request);
    } catch (Mismatch mismatch) {
      test.keep(c, lane.name(), SuiteTest.FAILURE_FOLDER);
      throw mismatch;
    }
  }

  private Optional<String> fileNeed() {
    return Needs.unmet(test.needsOfFile(), lane.target());
  }

  /** The feature that the target lacks, if such lacks are all that is wrong with the program. */
  private static Optional<String> missingFeature(Compilation compilation) {
    List<Optional<String>> needs =
        compilation.diagnostics().stream()
            .filter(Diagnostic::isError)
            .map(Needs::reportedBy)
            .toList();
    return needs.isEmpty() || needs.contains(Optional.<String>empty())
        ? Optional.empty()
        : needs.getFirst();
  }

  private static List<String> errorsOf(Compilation compilation) {
    return compilation.diagnostics().stream()
        .filter(Diagnostic::isError)
        .map(error -> error.span() + " " + error.code())
        .toList();
  }

  private static String describe(Compilation compilation) {
    return RunCheck.quote(
        compilation.diagnostics().stream()
            .filter(Diagnostic::isError)
            .map(error -> error.span() + ": " + error.message())
            .collect(Collectors.joining("\n")));
  }
}
