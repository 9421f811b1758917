package ail.resolve;

import ail.source.Diagnostics;
import ail.source.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a program from its root file and resolves its names. */
public final class Resolver {
  private final Platform platform;
  private final Library library;
  private final ModuleFiles files;
  private final NameWatcher watcher;

  public Resolver(Platform platform, Library library, ModuleFiles files, NameWatcher watcher) {
    this.platform = platform;
    this.library = library;
    this.files = files;
    this.watcher = watcher;
  }

  /** Resolves a program whose modules are on the disk. */
  public static Optional<ResolvedProgram> resolve(
      Path root, List<Path> searchPath, Platform platform, Library library, Diagnostics diagnostics)
      throws IOException {
    return new Resolver(platform, library, ModuleFiles.ON_DISK, NameWatcher.NONE)
        .resolve(root, searchPath, diagnostics);
  }

  /**
   * Resolves a program against a library.
   *
   * @param searchPath the folders to look for modules in, after that of the root file
   * @return nothing if some module could not be read or parsed
   * @throws IOException if the root file cannot be read
   */
  public Optional<ResolvedProgram> resolve(
      Path root, List<Path> searchPath, Diagnostics diagnostics) throws IOException {
    Set<String> cfg = platform.with("pointer_bits=" + platform.widths().ofPointer()).cfg();
    ModuleLoader loader = new ModuleLoader(root, searchPath, cfg, library, files, diagnostics);
    Optional<ModuleScope> rootScope = loader.loadProgram();
    if (rootScope.isEmpty() || loader.hasFailed()) {
      return Optional.empty();
    }
    Imports imports = new Imports(loader, watcher, diagnostics);
    Variants variants = new Variants(imports);
    Meanings meanings = new Meanings();
    List<SourceModule> modules = new ArrayList<>();
    // A `std::` path loads its module when it is met, so the list grows during the loop.
    for (int index = 0; index < loader.modules().size(); index++) {
      ModuleScope module = loader.modules().get(index);
      ScopeWalker scopes = new ScopeWalker(imports, variants, meanings, diagnostics);
      scopes.walk(module, Optional.empty());
      modules.add(
          new SourceModule(module.name(), module.file(), scopes.items(), module.isLibrary()));
    }
    if (loader.hasFailed()) {
      return Optional.empty();
    }
    // A name that was not found may have been meant to go through an import.
    if (!diagnostics.hasErrors()) {
      imports.unused().report(diagnostics);
    }
    SourceModule rootModule = modules.get(loader.modules().indexOf(rootScope.get()));
    return Optional.of(meanings.program(rootModule, List.copyOf(modules), platform));
  }
}
