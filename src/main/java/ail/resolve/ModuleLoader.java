package ail.resolve;

import ail.source.Code;
import ail.source.CompilerBug;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Resources;
import ail.source.SourceFile;
import ail.source.Words;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.syntax.Reader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds and parses the files of a program, each once. */
final class ModuleLoader {
  static final String LIBRARY = Reader.LIBRARY;
  private static final String EXTENSION = ".ail";
  private static final String PRELUDE = "std/prelude.ail";

  /** The module that the first {@code length} names of a path stand for. */
  record Prefix(ModuleScope module, int length) {}

  private final Path root;
  private final List<Path> searchPath;
  private final Set<String> cfg;
  private final Library library;
  private final ModuleFiles files;
  private final Diagnostics diagnostics;
  private final List<ModuleScope> modules = new ArrayList<>();
  private final Map<String, Optional<ModuleScope>> byName = new HashMap<>();
  private final Map<Path, Optional<ModuleScope>> byFile = new HashMap<>();
  private boolean hasFailed;

  ModuleLoader(
      Path root,
      List<Path> searchPath,
      Set<String> cfg,
      Library library,
      ModuleFiles files,
      Diagnostics diagnostics) {
    this.files = files;
    this.cfg = cfg;
    this.root = root;
    this.searchPath = searchPath;
    this.library = library;
    this.diagnostics = diagnostics;
  }

  /** Loads the prelude, the root and all that they import, and gives the root. */
  Optional<ModuleScope> loadProgram() throws IOException {
    byName.put(PRELUDE, loadFromLibrary(PRELUDE));
    if (modules.isEmpty()) {
      throw new CompilerBug("the standard library has no readable " + PRELUDE);
    }
    Optional<ModuleScope> rootModule = loadFile(root, String.valueOf(root.getFileName()));
    for (int index = 0; index < modules.size(); index++) {
      for (Item.Use use : modules.get(index).uses()) {
        longestPrefix(use.path());
      }
    }
    return rootModule;
  }

  ModuleScope prelude() {
    return modules.getFirst();
  }

  /** The modules so far, in the order that they were met. */
  List<ModuleScope> modules() {
    return modules;
  }

  /** Whether some file could not be read or parsed. */
  boolean hasFailed() {
    return hasFailed;
  }

  Optional<Prefix> longestPrefix(List<Name> path) {
    for (int length = path.size(); length > 0; length--) {
      Optional<ModuleScope> module = load(path.subList(0, length));
      if (module.isPresent()) {
        return Optional.of(new Prefix(module.get(), length));
      }
    }
    return Optional.empty();
  }

  Optional<ModuleScope> load(List<Name> path) {
    // Most imports end in a type, and the library's modules have names in lower case.
    if (path.getLast().isUpperCase() && isInLibrary(path)) {
      return Optional.empty();
    }
    String name = fileName(path);
    Optional<ModuleScope> module = byName.get(name);
    if (module == null) {
      module = isInLibrary(path) ? loadFromLibrary(name) : loadFromFolders(name, path.getLast());
      byName.put(name, module);
    }
    return module;
  }

  /** The path that would import a module of this name, if there is such a module. */
  Optional<String> importPathFor(String name) {
    if (findFile(name + EXTENSION).isPresent()) {
      return Optional.of(name);
    }
    return library.has(LIBRARY + "/" + name + EXTENSION)
        ? Optional.of(LIBRARY + "::" + name)
        : Optional.empty();
  }

  /** The modules and folders that could follow a path, which may be empty. */
  List<String> namesUnder(List<Name> path) {
    String folder = path.stream().map(Name::text).collect(Collectors.joining("/"));
    List<String> entries = new ArrayList<>(path.isEmpty() ? List.of(LIBRARY) : List.of());
    if (!path.isEmpty() && isInLibrary(path)) {
      entries.addAll(Resources.list(folder));
    } else {
      placesFor(folder)
          .map(place -> place.toAbsolutePath().toFile().listFiles(ModuleLoader::mayHoldModule))
          .filter(Objects::nonNull)
          .flatMap(Arrays::stream)
          .forEach(entry -> entries.add(entry.getName()));
    }
    return entries.stream()
        .map(ModuleLoader::moduleName)
        .filter(name -> name.matches("[A-Za-z_]\\w*"))
        .toList();
  }

  private static boolean mayHoldModule(File entry) {
    return entry.isDirectory() || entry.getName().endsWith(EXTENSION);
  }

  /** The error for a path of which no prefix is a module. */
  Diagnostic notFound(List<Name> path) {
    // Blaming the first name that is not a folder gives `use geo::{a, b};` one error, not two.
    int length = isInLibrary(path) ? Math.min(2, path.size()) : 1;
    while (length < path.size() && isFolder(path.subList(0, length))) {
      length++;
    }
    List<Name> module = path.subList(0, length);
    String name = fileName(module);
    String missing = "`" + name + "`" + (length < path.size() ? " or folder of that name" : "");
    String hint =
        isInLibrary(path)
            ? "the standard library has no such module"
            : importPathFor(module.getLast().text())
                .map(Words::didYouMean)
                .orElse("there is no " + missing + " beside the root file or in a `-I` folder");
    return Diagnostic.error(
            Code.MODULE_NOT_FOUND,
            module.getFirst().span().to(module.getLast().span()),
            "cannot find the module `" + moduleName(name) + "`")
        .hint(hint);
  }

  private static boolean isInLibrary(List<Name> path) {
    return path.getFirst().text().equals(LIBRARY);
  }

  private static String fileName(List<Name> path) {
    StringBuilder name = new StringBuilder(path.getFirst().text());
    for (int i = 1; i < path.size(); i++) {
      name.append('/').append(path.get(i).text());
    }
    return name.append(EXTENSION).toString();
  }

  private static String moduleName(String fileName) {
    int end = fileName.length() - (fileName.endsWith(EXTENSION) ? EXTENSION.length() : 0);
    return fileName.substring(0, end).replace("/", "::");
  }

  private Optional<ModuleScope> loadFromLibrary(String name) {
    return library.parse(name, cfg, diagnostics).map(parsed -> add(parsed, true));
  }

  private Optional<ModuleScope> loadFromFolders(String name, Name mention) {
    Optional<Path> file = findFile(name);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    try {
      return loadFile(file.get(), name);
    } catch (IOException failure) {
      diagnostics.error(Code.MODULE_NOT_FOUND, mention.span(), "cannot read `" + file.get() + "`");
      hasFailed = true;
      return Optional.empty();
    }
  }

  private Optional<Path> findFile(String name) {
    return placesFor(name).filter(files::has).findFirst();
  }

  private boolean isFolder(List<Name> path) {
    String name = path.stream().map(Name::text).collect(Collectors.joining("/"));
    return placesFor(name).anyMatch(Files::isDirectory);
  }

  private Stream<Path> placesFor(String name) {
    return Stream.concat(
        Stream.of(root.resolveSibling(name)), searchPath.stream().map(each -> each.resolve(name)));
  }

  private Optional<ModuleScope> loadFile(Path file, String name) throws IOException {
    Path identity = file.toAbsolutePath().normalize();
    Optional<ModuleScope> module = byFile.get(identity);
    if (module == null) {
      module = files.parse(file, name, cfg, diagnostics).map(parsed -> add(parsed, false));
      hasFailed |= module.isEmpty();
      byFile.put(identity, module);
    }
    return module;
  }

  private ModuleScope add(ParsedFile parsed, boolean isLibrary) {
    SourceFile file = parsed.file();
    hasFailed |= !parsed.isWhole();
    ModuleScope module = new ModuleScope(moduleName(file.name()), file, parsed.items(), isLibrary);
    modules.add(module);
    return module;
  }
}
