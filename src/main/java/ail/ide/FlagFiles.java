package ail.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.driver.Options;
import ail.source.CompilerBug;
import ail.source.Platform;
import ail.source.SourceReader;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the options of a program, in the nearest {@code ail.flags} beside or above its root. */
public final class FlagFiles {
  public static final String NAME = "ail.flags";

  /** If there is trouble, the options are the default ones. */
  record Found(Options options, Optional<Trouble> trouble) {}

  private record Key(Path root, Optional<Path> file, Optional<Texts.Stamp> stamp) {}

  private final FlagReader reader;
  private final Texts disk = new Texts();
  private final Map<Key, Found> known = new HashMap<>();

  FlagFiles(FlagReader reader) {
    this.reader = reader;
  }

  /** The options may name folders and a target's files, which may have changed. */
  void forget() {
    known.clear();
  }

  Found of(Path root) {
    Optional<Path> file =
        Roots.foldersAbove(root).stream()
            .map(folder -> folder.resolve(NAME))
            .filter(Files::isRegularFile)
            .findFirst();
    return known.computeIfAbsent(
        new Key(root, file, file.map(disk::stampOf)), key -> read(root, file));
  }

  private Found read(Path root, Optional<Path> file) {
    try {
      List<String> words = file.isPresent() ? wordsOf(file.get()) : List.of();
      Options options = reader.read(root, words, file.orElse(root).resolveSibling(""));
      // So that what is under #[cfg(test)] is checked too.
      Platform platform = options.platform().with("test");
      return new Found(options.with(root, platform, options.goal()), Optional.empty());
    } catch (EnvironmentFault fault) {
      Path culprit = file.orElseThrow(() -> new CompilerBug("no defaults: " + fault.getMessage()));
      Trouble trouble = new Trouble(culprit, NAME + " is ignored: " + fault.getMessage());
      return new Found(read(root, Optional.empty()).options(), Optional.of(trouble));
    }
  }

  private static List<String> wordsOf(Path file) throws EnvironmentFault {
    try {
      String text = new String(Files.readAllBytes(file), UTF_8);
      return ShellWords.split(
          SourceReader.withoutByteOrderMark(text)
              .lines()
              .filter(line -> !line.stripLeading().startsWith("#"))
              .collect(Collectors.joining(" ")));
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read `" + file + "`", cause);
    }
  }
}
