package ail.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.cli.Arguments;
import ail.driver.DeepStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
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

  private final Random random;
  private final Set<String> failures = new HashSet<>();
  private int questions;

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
    System.out.println(sweep.questions + " questions, " + sweep.failures.size() + " failures");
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
    for (int version = 0; version < DAMAGED_VERSIONS; version++) {
      int start = random.nextInt(text.length() + 1);
      int end = version == 0 ? text.length() : start + random.nextInt(LONGEST_CUT);
      workspace.put(file, text.substring(0, start) + text.substring(Math.min(end, text.length())));
      ask(workspace, file, "without " + start + ".." + end, start);
    }
    return file;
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
