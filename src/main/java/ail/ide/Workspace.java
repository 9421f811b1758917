package ail.ide;

import ail.driver.Options;
import ail.resolve.SourceModule;
import ail.source.Diagnostic;
import ail.source.SourceFile;
import ail.source.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** The files that an editor has open, and their programs. It is for one thread. */
public final class Workspace {
  /** What is wrong with the programs of the open files. */
  public record Report(Map<Path, List<Diagnostic>> byRoot, List<Trouble> troubles) {}

  /** Nothing can be under this, so it holds the files that exist only in memory. */
  public static final Path NOWHERE = Path.of("/dev/null");

  private static final int REHEARSALS = 8;

  private final Texts texts = new Texts();
  private final Map<Path, String> open = new LinkedHashMap<>();
  private final FlagFiles flags;
  private final Roots roots = new Roots(texts, this::programAt);
  private final Map<Path, Analysis> programs = new HashMap<>();

  /** The roots of the programs that have been found to be up to date since the last change. */
  private final Set<Path> fresh = new HashSet<>();

  /** The programs of which the last report had only a {@link Preview}. */
  private final List<Analysis> previewed = new ArrayList<>();

  private int rehearsalsLeft = REHEARSALS;

  public Workspace(FlagReader reader) {
    this.flags = new FlagFiles(reader);
  }

  /** Opens a file, or changes its text. */
  public void put(Path file, String text) {
    open.put(file, text);
    texts.put(file, text);
    fresh.clear();
  }

  public void close(Path file) {
    open.remove(file);
    filesChanged();
  }

  /** Files may have been saved, made, moved or removed. */
  public void filesChanged() {
    texts.clear();
    open.forEach(texts::put);
    flags.forget();
    roots.forget();
    fresh.clear();
  }

  private boolean isCurrent(Analysis program) {
    return program.options().equals(flags.of(program.root()).options())
        && program.files().isCurrent();
  }

  private Analysis programAt(Path root) {
    Analysis program = programs.get(root);
    boolean isChecked = !fresh.add(root);
    if (program == null || (!isChecked && !isCurrent(program))) {
      Options options = flags.of(root).options();
      program = program == null ? new Analysis(options, texts) : program.next(options, texts);
      programs.put(root, program);
    }
    return program;
  }

  private Analysis programOf(Path file) {
    if (file.isAbsolute()) {
      return roots.programOf(file, open.keySet());
    }
    Path root = NOWHERE.resolve(file);
    String module = file.toString().replace(Roots.EXTENSION, "").replace("/", "::");
    texts.put(root, "use " + module + ";");
    return programAt(root);
  }

  private List<Analysis> openPrograms() {
    return open.keySet().stream().map(this::programOf).distinct().toList();
  }

  /**
   * Checks each open file's program, if it has changed here or on the disk. Empty if it gave up
   * because it was overtaken.
   */
  public Optional<Report> check(BooleanSupplier isOvertaken) {
    fresh.clear();
    Map<Path, List<Diagnostic>> byRoot = new LinkedHashMap<>();
    Set<Trouble> troubles = new LinkedHashSet<>();
    previewed.clear();
    for (Analysis program : openPrograms()) {
      Optional<List<Diagnostic>> found = program.diagnostics(isOvertaken);
      if (found.isEmpty()) {
        return Optional.empty();
      }
      byRoot.put(program.root(), found.get());
      if (!program.isFinished()) {
        previewed.add(program);
      }
      program.trouble().ifPresent(troubles::add);
      flags.of(program.root()).trouble().ifPresent(troubles::add);
    }
    programs.keySet().retainAll(fresh);
    return isOvertaken.getAsBoolean()
        ? Optional.empty()
        : Optional.of(new Report(byRoot, List.copyOf(troubles)));
  }

  /** Goes on to what the last check left out. True if that is now done, and worth a new report. */
  public boolean finishCheck(BooleanSupplier isInterrupted) {
    previewed.forEach(program -> program.finish(isInterrupted));
    return !previewed.isEmpty() && previewed.stream().allMatch(Analysis::isFinished);
  }

  /** The JVM runs code slowly the first few times, and those had better not be the user's edits. */
  public void warmUp(BooleanSupplier isInterrupted) {
    for (Analysis program : programs.values()) {
      while (rehearsalsLeft > 0
          && !isInterrupted.getAsBoolean()
          && program.rehearse(texts, isInterrupted)) {
        rehearsalsLeft--;
      }
    }
  }

  /** The text of a file as the compiler sees it, which is what offsets count in. */
  public Optional<SourceFile> source(Path file) {
    return texts.read(file);
  }

  /** A module, and the program that it is seen in. */
  private record Subject(SourceModule module, Model model) {
    Optional<Occurrence> occurrenceAt(int offset) {
      return model.occurrenceAt(module, offset);
    }
  }

  private Optional<Subject> subject(Path file) {
    fresh.clear();
    return programOf(file)
        .model()
        .flatMap(model -> model.module(file).map(module -> new Subject(module, model)));
  }

  public Optional<Explanation> explain(Path file, int offset) {
    return subject(file).flatMap(it -> new Explanations(it.model()).at(it.module(), offset));
  }

  /** Where the name at an offset is declared. From an impl's method, that is in the trait. */
  public Optional<Span> definition(Path file, int offset) {
    return subject(file)
        .flatMap(it -> it.occurrenceAt(offset))
        .map(
            it -> it.implemented().filter(trait -> it.isDeclaration()).orElse(it.symbol()).place());
  }

  /** The uses of the name at an offset, in the programs of all the open files. */
  public List<Span> references(Path file, int offset, boolean withDeclaration) {
    Optional<Subject> subject = subject(file);
    Optional<Occurrence> start = subject.flatMap(it -> it.occurrenceAt(offset));
    if (start.isEmpty()) {
      return List.of();
    }
    References references = new References(start.get().symbol(), withDeclaration);
    references.search(subject.orElseThrow().module(), subject.orElseThrow().model());
    openPrograms().forEach(program -> program.model().ifPresent(references::search));
    return references.found();
  }

  public List<Proposal> complete(Path file, int offset) {
    fresh.clear();
    Optional<SourceFile> source = source(file);
    try {
      return source.isPresent() && file.isAbsolute()
          ? Completion.at(source.get(), offset, programOf(file), texts)
          : List.of();
    } catch (IOException unreadableRoot) {
      return List.of();
    }
  }

  public List<Hint> hints(Path file, int start, int end) {
    return subject(file)
        .map(it -> Hint.within(new Span(it.module().file(), start, end), it.module(), it.model()))
        .orElse(List.of());
  }

  /** The items of a file, each with its members. */
  public List<Symbol> symbols(Path file) {
    Path root = file.isAbsolute() ? file : NOWHERE.resolve(file);
    return source(file)
        .map(it -> SymbolSearch.outline(it, flags.of(root).options()))
        .orElse(List.of());
  }

  /** The symbols that match a query, in the open files, their programs and some folders. */
  public List<SymbolSearch.Match> search(String query, List<Path> folders) {
    fresh.clear();
    List<Path> files = new ArrayList<>(open.keySet());
    openPrograms().forEach(program -> files.addAll(program.files().read()));
    folders.forEach(folder -> files.addAll(SymbolSearch.filesUnder(folder)));
    SymbolSearch search = new SymbolSearch(query);
    Set<Path> seen = new HashSet<>();
    for (Path file : files) {
      if (seen.add(RealPaths.of(file))) {
        source(file).ifPresent(it -> search.add(it, flags.of(NOWHERE).options()));
      }
    }
    return search.best();
  }
}
