package ail.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.cli.Arguments;
import ail.driver.DeepStack;
import ail.source.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts every question at many places of many files, whole and damaged, and prints each kind of
 * failure once. Takes a seed, a count of files and the folders to draw them from.
 */
public final class SweepMain {
  private static final int PLACES = 6;
  private static final int DAMAGED_VERSIONS = 3;
  private static final int LONGEST_CUT = 40;
  private static final int LARGEST_FILE = 30_000;

  private static final int PREVIEWED_EDITS = 8;
  private static final Pattern PIECE =
      Pattern.compile("#\\[.*?]|&mut |&|\\b(?:copy|pub) |\\b[A-Z]\\w*|(?<=fn )\\w+|(?m)^ +\\w.*;$");

  private final Random random;
  private final Set<String> failures = new HashSet<>();
  private int questions;
  private int previews;

  private SweepMain(long seed) {
    this.random = new Random(seed);
  }

  public static void main(String[] arguments) throws IOException {
    SweepMain sweep = new SweepMain(Long.parseLong(arguments[0]));
    List<Path> files = new ArrayList<>();
    for (String folder : List.of(arguments).subList(2, arguments.length)) {
      files.addAll(SymbolSearch.filesUnder(Path.of(folder).toAbsolutePath()));
    }
    files.removeIf(file -> file.toFile().length() > LARGEST_FILE);
    Collections.sort(files);
    Collections.shuffle(files, sweep.random);
    for (Path file : files.stream().limit(Integer.parseInt(arguments[1])).toList()) {
      DeepStack.call(() -> sweep.visit(file));
    }
    System.out.printf(
        "%d questions, %d previews, %d failures%n",
        sweep.questions, sweep.previews, sweep.failures.size());
    System.exit(sweep.failures.isEmpty() ? 0 : 1);
  }

  private Path visit(Path file) throws IOException {
    Workspace workspace = new Workspace(Arguments::checkOptions);
    String text = new String(Files.readAllBytes(file), UTF_8);
    Path library = Path.of("src/std").toAbsolutePath();
    if (file.startsWith(library)) {
      ask(workspace, library.getParent().relativize(file), "whole", 0);
      return file;
    }
    workspace.put(file, text);
    ask(workspace, file, "whole", 0);
    comparePreviews(file, text);
    for (int version = 0; version < DAMAGED_VERSIONS; version++) {
      int start = random.nextInt(text.length() + 1);
      int end = version == 0 ? text.length() : start + random.nextInt(LONGEST_CUT);
      workspace.put(file, text.substring(0, start) + text.substring(Math.min(end, text.length())));
      ask(workspace, file, "without " + start + ".." + end, start);
    }
    return file;
  }

  /** A preview that finds errors must find them all, and it must find nothing that is not so. */
  private void comparePreviews(Path file, String text) {
    Workspace workspace = new Workspace(Arguments::checkOptions);
    String padding = "\n" + " ".repeat(LARGEST_FILE);
    List<MatchResult> pieces = PIECE.matcher(text).results().toList();
    for (int edit = 0; edit < PREVIEWED_EDITS && !pieces.isEmpty(); edit++) {
      MatchResult piece = pieces.get(random.nextInt(pieces.size()));
      String other = random.nextBoolean() ? "" : pieces.get(random.nextInt(pieces.size())).group();
      String edited = text.substring(0, piece.start()) + other + text.substring(piece.end());
      for (String version : List.of(text, edited)) {
        workspace.put(file, version + padding);
        List<Diagnostic> first = diagnosticsOf(workspace);
        previews += workspace.finishCheck(() -> false) ? 1 : 0;
        List<Diagnostic> all = diagnosticsOf(workspace);
        if (first.stream().anyMatch(Diagnostic::isError)
            ? !all.equals(first)
            : !all.containsAll(first)) {
          failures.add(file + " " + piece.start());
          System.out.printf(
              "%s with `%s` for `%s` at %d: previewed %s, not %s%n",
              file, other, piece.group(), piece.start(), placesOf(first), placesOf(all));
        }
      }
    }
  }

  private static List<Diagnostic> diagnosticsOf(Workspace workspace) {
    return workspace.check(() -> false).orElseThrow().byRoot().values().stream()
        .flatMap(List::stream)
        .toList();
  }

  private static List<String> placesOf(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(it -> it.code().id() + ":" + it.span().line()).toList();
  }

  private void ask(Workspace workspace, Path file, String version, int damage) {
    int length = workspace.source(file).map(it -> it.text().length()).orElse(0);
    String subject = file + " " + version;
    attempt(subject, () -> workspace.symbols(file).forEach(SweepMain::requireNesting));
    attempt(subject, () -> workspace.hints(file, 0, length));
    for (int place = 0; place < PLACES; place++) {
      int offset = place == 0 ? Math.min(damage, length) : random.nextInt(length + 1);
      attempt(subject + " at " + offset, () -> workspace.explain(file, offset));
      attempt(subject + " at " + offset, () -> workspace.definition(file, offset));
      attempt(subject + " at " + offset, () -> workspace.references(file, offset, true));
      if (place < PLACES / 2) {
        attempt(subject + " at " + offset, () -> workspace.complete(file, offset));
      }
    }
    for (Trouble trouble : workspace.check(() -> false).orElseThrow().troubles()) {
      if (failures.add(trouble.message())) {
        System.out.println(subject + ": " + trouble.message());
      }
    }
  }

  /** VS Code refuses an outline in which a name is outside its declaration, or empty. */
  private static void requireNesting(Symbol symbol) {
    if (!symbol.extent().contains(symbol.place()) || symbol.name().isBlank()) {
      throw new AssertionError(symbol.kind() + " `" + symbol.name() + "` is misplaced");
    }
    symbol.namedChildren().forEach(SweepMain::requireNesting);
  }

  private void attempt(String subject, Runnable question) {
    questions++;
    try {
      question.run();
    } catch (RuntimeException | AssertionError | StackOverflowError failure) {
      List<String> frames =
          Stream.of(failure.getStackTrace())
              .map(Object::toString)
              .filter(frame -> frame.startsWith("ail."))
              .limit(8)
              .toList();
      if (failures.add(frames.toString())) {
        System.out.println(subject + ": " + failure + "\n  " + String.join("\n  ", frames));
      }
    }
  }
}
