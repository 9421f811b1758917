package ail.toolchain.cc;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.SearchPath;
import ail.toolchain.ShellWords;
import ail.toolchain.target.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Chooses the C compiler: {@code --cc}, else the target's, else {@code $CC}, else a usual one. */
public final class CCompilerSearch {
  private static final List<String> USUAL_NAMES = List.of("cc", "gcc", "clang");

  private final Map<String, String> environment;

  public CCompilerSearch(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Finds the requested command, which may hold arguments, or else the default. */
  public CCompiler find(Target target, Optional<String> requested) throws EnvironmentFault {
    if (requested.isPresent()) {
      return named(requested.get(), "--cc", target);
    }
    if (!target.isNative()) {
      List<String> command = target.recipe().compiler();
      return new CCompiler(command.getFirst(), target.locate(command, environment), target);
    }
    String fromEnvironment = environment.getOrDefault("CC", "");
    if (!fromEnvironment.isBlank()) {
      return named(fromEnvironment, "$CC", target);
    }
    for (String name : USUAL_NAMES) {
      Optional<Path> program = locate(name);
      if (program.isPresent()) {
        return new CCompiler(name, List.of(program.get().toString()), target);
      }
    }
    throw new EnvironmentFault("no C compiler found: install gcc or clang, or name one with --cc");
  }

  /** The words of the command that the user has chosen, if there is one. */
  public List<String> chosenWords(Target target, Optional<String> requested)
      throws EnvironmentFault {
    return wordsOf(requested.orElse(target.isNative() ? environment.getOrDefault("CC", "") : ""));
  }

  /** A path with spaces in it need not be quoted twice. */
  private List<String> wordsOf(String command) throws EnvironmentFault {
    return locate(command).isPresent() ? List.of(command) : ShellWords.split(command);
  }

  private CCompiler named(String command, String origin, Target target) throws EnvironmentFault {
    List<String> words = new ArrayList<>(wordsOf(command));
    if (words.isEmpty()) {
      throw new EnvironmentFault(origin + " is empty: it should name a C compiler");
    }
    Optional<Path> program = locate(words.getFirst());
    if (program.isEmpty()) {
      throw new EnvironmentFault(
          "cannot find the C compiler `" + words.getFirst() + "`, named by " + origin);
    }
    words.set(0, program.get().toString());
    return new CCompiler(command, words, target);
  }

  private Optional<Path> locate(String program) {
    return SearchPath.locate(program, environment);
  }
}
