package ail.suite;

import ail.cli.Arguments;
import ail.cli.Command;
import ail.cli.Request;
import ail.cli.Stages;
import ail.driver.Compilation;
import ail.driver.Options;
import ail.driver.TestCase;
import ail.testing.TestReport;
import ail.testing.TestResult;
import ail.testing.TestRunner;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.ShellWords;
import ail.toolchain.image.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A test file as something to compile, build and run. */
final class TestProgram {
  /** In {@code options:}, this stands for the test's folder. */
  private static final String OWN_FOLDER = "{here}";

  private final TestFile test;
  private final Stages stages;
  private final List<String> ownOptions = new ArrayList<>();
  private final Map<Options, Compilation> compilations = new HashMap<>();
  private final IdentityHashMap<Compilation, String> texts = new IdentityHashMap<>();

  TestProgram(TestFile test, Stages stages) throws EnvironmentFault {
    this.test = test;
    this.stages = stages;
    for (String word : ShellWords.split(test.lines("options"))) {
      ownOptions.add(word.replace(OWN_FOLDER, test.folder().toString()));
    }
  }

  /** The commands of {@code ail} that the file is put through. */
  List<Command> commands() {
    if (ownOptions.contains("--lib")) {
      return List.of(Command.CHECK);
    }
    if (!test.text().hasTestBlocks()) {
      return List.of(Command.RUN);
    }
    // What a comment expects of a run would go unchecked without a `main`, so it asks for one.
    boolean runsMain =
        test.text().hasMain() || test.directives().stream().anyMatch(Directive::isAboutARun);
    return runsMain ? List.of(Command.RUN, Command.TEST) : List.of(Command.TEST);
  }

  Request.Compile request(Command command, List<String> options) throws EnvironmentFault {
    return request(command, test.path(), options);
  }

  /**
   * Reads options as the command line does. The test's own come last, so they win.
   *
   * @param root the test's file, or an altered copy of it
   */
  Request.Compile request(Command command, Path root, List<String> options)
      throws EnvironmentFault {
    List<String> words = new ArrayList<>(List.of(command.spelling(), root.toString()));
    if (!root.equals(test.path())) {
      words.addAll(List.of("-I", test.folder().toString()));
    }
    Path modules = test.path().resolveSibling(Programs.MODULES);
    if (Files.isDirectory(modules)) {
      words.addAll(List.of("-I", modules.toString()));
    }
    words.addAll(options);
    words.addAll(ownOptions);
    if (command == Command.RUN) {
      words.add("--");
      words.addAll(ShellWords.split(test.lines("args")));
    }
    return (Request.Compile) Arguments.parse(words);
  }

  Compilation compile(Request.Compile request) throws IOException {
    Compilation compilation = compilations.get(request.options());
    if (compilation == null) {
      compilation = stages.compile(request.options());
      compilations.put(request.options(), compilation);
    }
    return compilation;
  }

  /** The test and its imports, whose comments may expect diagnostics too. */
  List<TestFile> filesOf(Compilation compilation) throws IOException {
    List<TestFile> files = new ArrayList<>(List.of(TestFile.read(test.path())));
    for (Path input : compilation.inputs()) {
      if (files.stream().noneMatch(file -> file.isAt(input))) {
        files.add(TestFile.read(input));
      }
    }
    return files;
  }

  String c(Compilation compilation) {
    return texts.computeIfAbsent(compilation, Compilation::c);
  }

  /** Throws {@link Mismatch} unless the program, or each of its tests, does as it should. */
  void buildAndRun(Request.Compile request) throws IOException, EnvironmentFault {
    buildAndRun(request, Optional.empty());
  }

  /** Also throws if a run does not stand up to closer study. */
  void buildAndRun(Request.Compile request, Optional<Scrutiny> scrutiny)
      throws IOException, EnvironmentFault {
    Compilation compilation = compile(request);
    try (Scratch scratch = Scratch.create(System.getenv())) {
      Built built = Built.of(request, compilation, c(compilation), scratch);
      if (request.command() == Command.TEST) {
        List<TestResult> results = runTests(built.image(), compilation.tests());
        scrutiny.ifPresent(it -> it.verifyTests(results));
        return;
      }
      Run run = runMain(built, request);
      if (scrutiny.isPresent()) {
        scrutiny.get().verifyMain(built, run);
      }
    }
  }

  /** Throws {@link Mismatch} unless the program does as it should when it is built in parts. */
  void splitAndRun(Request.Compile request) throws IOException, EnvironmentFault {
    try (Scratch scratch = Scratch.create(System.getenv())) {
      runMain(Built.inParts(request, compile(request), scratch), request);
    }
  }

  private Run runMain(Built built, Request.Compile request) throws IOException {
    Run run = built.run(test.lines("stdin"), RunCheck.expectsTrap(test));
    // Cell reuse changes the count of allocations, and a test pins the optimised one.
    RunCheck.verify(test, run, request.options().settings().optimise());
    return run;
  }

  private static List<TestResult> runTests(Image image, List<TestCase> tests)
      throws IOException, EnvironmentFault {
    List<TestResult> results =
        new TestRunner(image, tests, Run::underLimits).run(tests, result -> {});
    String failures =
        results.stream()
            .filter(result -> !result.passed())
            .map(TestReport::of)
            .collect(Collectors.joining());
    if (!failures.isEmpty()) {
      throw new Mismatch(TestReport.summary(results, 0) + failures.stripTrailing());
    }
    return results;
  }
}
