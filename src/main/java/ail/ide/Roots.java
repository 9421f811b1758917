package ail.ide;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Works out which program a file belongs to. */
final class Roots {
  static final String EXTENSION = ".ail";
  private static final List<String> USUAL_NAMES = List.of("main.ail", "lib.ail");

  /** How many folders, from a file's own upwards, are searched for files that import it. */
  private static final int FOLDERS_SEARCHED = 4;

  private final Texts texts;
  private final Function<Path, Analysis> programs;
  private final Map<Path, List<Path>> importers = new HashMap<>();

  Roots(Texts texts, Function<Path, Analysis> programs) {
    this.texts = texts;
    this.programs = programs;
  }

  /** The search for importers reads whole folders, so it is not repeated at every key. */
  void forget() {
    importers.clear();
  }

  /** The folder of a file and those above it, nearest first. */
  static List<Path> foldersAbove(Path file) {
    List<Path> folders = new ArrayList<>();
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      folders.add(folder);
    }
    return folders;
  }

  /** A root with a usual name; or else the outermost importer; or else the file alone. */
  Analysis programOf(Path file, Collection<Path> openFiles) {
    for (Path folder : foldersAbove(file)) {
      for (String name : USUAL_NAMES) {
        Path root = folder.resolve(name);
        if (exists(root) && programs.apply(root).reads(file)) {
          return programs.apply(root);
        }
      }
    }
    Set<Path> candidates = new TreeSet<>(openFiles);
    candidates.addAll(importers.computeIfAbsent(file, this::possibleImporters));
    Analysis best = programs.apply(file);
    for (Path candidate : candidates) {
      if (!best.reads(candidate) && exists(candidate)) {
        Analysis other = programs.apply(candidate);
        best = other.reads(best.root()) ? other : best;
      }
    }
    return best;
  }

  private boolean exists(Path file) {
    return !(texts.stampOf(file) instanceof Texts.Missing);
  }

  /** The files beside or above one that have a {@code use} of the first name of its path. */
  private List<Path> possibleImporters(Path file) {
    List<Path> found = new ArrayList<>();
    for (Path folder : foldersAbove(file).stream().limit(FOLDERS_SEARCHED).toList()) {
      String first = folder.relativize(file).getName(0).toString().replace(EXTENSION, "");
      Pattern use =
          Pattern.compile("\\b(?:use|import)\\b[^;]{0,200}?\\b" + Pattern.quote(first) + "\\b");
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*" + EXTENSION)) {
        for (Path entry : entries) {
          if (texts
              .read(entry)
              .filter(it -> it.text().contains(first) && use.matcher(it.text()).find())
              .isPresent()) {
            found.add(entry);
          }
        }
      } catch (IOException | DirectoryIteratorException unreadable) {
        // A folder that cannot be listed offers no root.
      }
    }
    return found;
  }
}
