package ail.driver;

import static java.util.Objects.requireNonNull;

import ail.c.CEmitter;
import ail.c.CPart;
import ail.c.Listing;
import ail.c.SplitPlan;
import ail.mir.FnKey;
import ail.mir.Printer;
import ail.mono.Program;
import ail.ownership.BorrowFacts;
import ail.resolve.Library;
import ail.resolve.ResolvedProgram;
import ail.resolve.Resolver;
import ail.resolve.SourceModule;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Platform;
import ail.source.SourceFile;
import ail.syntax.Item;
import ail.types.FnDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The compiler's entry point. Calls share nothing that changes, so they may run in parallel. */
public final class Compiler {
  private Compiler() {}

  /**
   * Runs every stage short of writing the C.
   *
   * @throws IOException if the root file cannot be read
   */
  public static Compilation compile(Options options) throws IOException {
    return DeepStack.call(() -> run(options, pipeline -> pipeline.run(options)));
  }

  /**
   * Gives the same diagnostics as {@link #compile}, sooner, but a program that cannot be emitted.
   */
  public static Compilation check(Options options) throws IOException {
    return DeepStack.call(() -> run(options, pipeline -> pipeline.judge(options)));
  }

  private static Compilation run(Options options, Function<Pipeline, Optional<Program>> stages)
      throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    Platform platform = options.configured();
    Optional<ResolvedProgram> resolved =
        Resolver.resolve(
            options.root(), options.searchPath(), platform, Library.bundled(), diagnostics);
    Optional<Pipeline> pipeline = resolved.map(it -> new Pipeline(it, diagnostics));
    Optional<Program> program = pipeline.flatMap(stages);
    Optional<List<SourceFile>> sources = resolved.map(Compiler::sourcesOf);
    return new Outcome(
        diagnostics.sorted(),
        sources.map(Compiler::pathsOf).orElse(List.of(options.root())),
        sources.orElse(List.of()),
        resolved.map(Compiler::foreignFoldersOf).orElse(List.of()),
        resolved.map(Compiler::foreignHeadersOf).orElse(List.of()),
        pipeline,
        program,
        resolved.map(it -> it.root().file()),
        options,
        new AtomicReference<>());
  }

  private static List<SourceFile> sourcesOf(ResolvedProgram program) {
    return program.modules().stream()
        .filter(module -> !module.isLibrary())
        .map(SourceModule::file)
        .toList();
  }

  private static List<Path> pathsOf(List<SourceFile> files) {
    return files.stream().map(file -> Path.of(file.path())).toList();
  }

  private static List<Path> foreignFoldersOf(ResolvedProgram program) {
    return program.modules().stream()
        .filter(module -> !module.isLibrary())
        .filter(module -> module.items().stream().anyMatch(Item.Extern.class::isInstance))
        .map(module -> Path.of(module.file().path()).resolveSibling(".").normalize())
        .toList();
  }

  private static List<String> foreignHeadersOf(ResolvedProgram program) {
    return program.modules().stream()
        .filter(module -> !module.isLibrary())
        .flatMap(module -> module.items().stream())
        .flatMap(item -> item instanceof Item.Extern it ? it.include().stream() : Stream.empty())
        .toList();
  }

  private record Outcome(
      List<Diagnostic> diagnostics,
      List<Path> inputs,
      List<SourceFile> sources,
      List<Path> foreignFolders,
      List<String> foreignHeaders,
      Optional<Pipeline> pipeline,
      Optional<Program> program,
      Optional<SourceFile> root,
      Options options,
      AtomicReference<@Nullable Listing> emitted)
      implements Compilation {
    @Override
    public boolean succeeded() {
      return program.isPresent();
    }

    @Override
    public Optional<Program> checked() {
      return pipeline.flatMap(Pipeline::checked);
    }

    @Override
    public List<TestCase> tests() {
      return program.orElseThrow().entry().orElseThrow() instanceof Program.Tests tests
          ? tests.all().stream().map(key -> TestCase.of(key.def())).toList()
          : List.of();
    }

    @Override
    public List<String> interrupts() {
      return program.orElseThrow().interrupts().stream().map(key -> key.def().cName()).toList();
    }

    @Override
    public String mir() {
      return DeepStack.get(
          () ->
              program.orElseThrow().functions().values().stream()
                  .sorted(Comparator.comparing(function -> function.key().def().isLibrary()))
                  .map(Printer::print)
                  .collect(Collectors.joining("\n")));
    }

    @Override
    public Listing listing() {
      if (emitted.get() == null) {
        emitted.set(
            DeepStack.get(
                () -> CEmitter.emit(program.orElseThrow(), source(), options.settings())));
      }
      return requireNonNull(emitted.get());
    }

    @Override
    public Optional<BorrowFacts> borrowFacts(FnKey function) {
      return pipeline.orElseThrow().borrowFacts(function);
    }

    @Override
    public String header(String fileName, boolean isSplit) {
      return DeepStack.get(
          () -> CEmitter.header(program.orElseThrow(), source(), fileName, !isSplit));
    }

    @Override
    public List<CPart> split() {
      boolean mayUseMalloc =
          options.platform().features().contains(Platform.Feature.FILES)
              && !options.restrictions().noHeap();
      List<FnDef> functions = pipeline.orElseThrow().declarations().ownFunctions();
      SplitPlan plan = new SplitPlan(root.orElseThrow(), sources, functions, mayUseMalloc);
      return DeepStack.get(() -> CEmitter.split(program.orElseThrow(), plan, options.settings()));
    }

    private String source() {
      return root.orElseThrow().name();
    }
  }
}
