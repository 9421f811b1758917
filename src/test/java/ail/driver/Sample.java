package ail.driver;

import ail.c.CEmitter;
import ail.c.CSettings;
import ail.effects.Restrictions;
import ail.lower.Lowering;
import ail.mir.Function;
import ail.mono.Entries;
import ail.mono.Instances;
import ail.mono.Program;
import ail.resolve.Library;
import ail.resolve.ResolvedProgram;
import ail.resolve.Resolver;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Platform;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Term;
import ail.types.infer.BodyChecker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** A source text in the real pipeline, for tests that look at what one stage makes of it. */
public final class Sample {
  /** The values of {@code --live-flags}. */
  public enum LiveFlags {
    ALL,
    NEEDED
  }

  public static final String FILE_NAME = "demo.ail";

  private final Diagnostics diagnostics = new Diagnostics();
  private final Pipeline pipeline;

  private Sample(Path file) throws IOException {
    ResolvedProgram resolved =
        Resolver.resolve(file, List.of(), Platform.complete(), Library.bundled(), diagnostics)
            .orElseThrow(this::refusal);
    pipeline = new Pipeline(resolved, diagnostics);
  }

  public static Sample of(String source) {
    return named(FILE_NAME, source);
  }

  /** Each sample is read from a new folder. */
  public static Sample named(String fileName, String source) {
    try {
      Path folder = Files.createTempDirectory("ail-sample");
      try {
        return new Sample(Files.writeString(folder.resolve(fileName), source));
      } finally {
        FileUtils.deleteDirectory(folder.toFile());
      }
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  /** A whole program through the compiler, on its deep stack and with the default options. */
  public static Compilation compile(Path root) throws IOException {
    return Compiler.compile(options(root));
  }

  /** The default options for a program. */
  public static Options options(Path root) {
    return new Options(
        root,
        List.of(),
        Platform.complete(),
        Restrictions.NONE,
        /* flagEveryOwner= */ true,
        CSettings.DEFAULT,
        Options.Goal.PROGRAM);
  }

  /** The final IR of the sample's own function with this name. */
  public static Function function(Program program, String name) {
    return program.functions().values().stream()
        .filter(each -> !each.key().isClosure() && isOwn(each.key().def(), name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no function named " + name));
  }

  private static boolean isOwn(FnDef def, String name) {
    return !def.isLibrary() && def.name().equals(name);
  }

  public Pipeline pipeline() {
    return pipeline;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics.sorted();
  }

  /** A function as lowering leaves it. */
  public Function lowered(String name) {
    return lowered(definition(name)).getFirst();
  }

  private List<Function> lowered(FnDef def) {
    Declarations declarations = pipeline.declarations();
    Term.Body body = BodyChecker.check(def, declarations, diagnostics).orElseThrow(this::refusal);
    return Lowering.lower(def, body, declarations, diagnostics);
  }

  /** The instances of a program whose moves and borrows nobody has checked. */
  public Program unchecked() {
    Declarations declarations = pipeline.declarations();
    Optional<Program.Entry> entry = Entries.find(declarations, diagnostics);
    List<FnRef> roots = List.of(definition("main").ownInstance());
    return Instances.collect(
        declarations,
        roots,
        entry,
        def -> def.isLibrary() ? pipeline.check(def) : lowered(def),
        diagnostics);
  }

  /** A function as ownership analysis leaves it. */
  public Function checked(String name) {
    List<Function> functions = pipeline.check(definition(name));
    if (diagnostics.hasErrors()) {
      throw refusal();
    }
    return functions.getFirst();
  }

  /** The optimised and verified program, which need not have a {@code main}. */
  public Program program(LiveFlags flags) {
    Options options =
        new Options(
            Path.of(FILE_NAME),
            List.of(),
            Platform.complete(),
            Restrictions.NONE,
            flags == LiveFlags.ALL,
            CSettings.DEFAULT,
            pipeline.declarations().main().isPresent()
                ? Options.Goal.PROGRAM
                : Options.Goal.LIBRARY);
    return pipeline.run(options).orElseThrow(this::refusal);
  }

  public String c(LiveFlags flags) {
    return CEmitter.emit(program(flags), FILE_NAME, CSettings.DEFAULT).text();
  }

  public String c() {
    return c(LiveFlags.ALL);
  }

  private FnDef definition(String name) {
    return pipeline.declarations().functions().stream()
        .filter(def -> isOwn(def, name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no function named " + name));
  }

  private AssertionError refusal() {
    return new AssertionError("the sample is refused: " + diagnostics.sorted());
  }
}
