package ail.suite;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.cc.CCompiler;
import ail.toolchain.cc.CCompilerSearch;
import ail.toolchain.cc.CFlags;
import ail.toolchain.target.Targets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The ways in which every program is built. Between them, each C compiler meets both flag modes,
 * and each flag mode meets both allocators. Sanitized builds are at -O0, which costs clang half as
 * much as -O1.
 */
enum Build {
  GCC("gcc", "--live-flags=all"),
  CLANG("clang", "--live-flags=needed"),
  GCC_SANITIZED("gcc", "--live-flags=needed --opt=none --sanitize --cflags=-O0"),
  CLANG_SANITIZED("clang", "--live-flags=all --sanitize --cflags=-O0");

  static final String WARNINGS = "-pedantic -Wall -Wextra -Wconversion -Wshadow -Werror";

  private static final Map<Build, Optional<String>> OBSTACLES = new ConcurrentHashMap<>();

  private final String compiler;
  private final String options;

  Build(String compiler, String options) {
    this.compiler = compiler;
    this.options = options;
  }

  /** The options of {@code ail run}. */
  List<String> arguments() {
    List<String> arguments = new ArrayList<>(List.of(options.split(" ", -1)));
    arguments.add("--cc=" + compiler);
    arguments.add("--cflags=" + WARNINGS);
    if (isScrutinised()) {
      arguments.add(Exhaustion.OPTION);
    }
    return arguments;
  }

  /** This one has no optimisation, so its count of allocations can be held to the oracle's too. */
  boolean isScrutinised() {
    return this == GCC_SANITIZED;
  }

  CCompiler findCompiler() throws EnvironmentFault {
    return new CCompilerSearch(System.getenv()).find(Targets.byDefault(), Optional.of(compiler));
  }

  String title() {
    return compiler + " " + options;
  }

  /** Why this machine cannot make and run such a build, if it cannot. */
  Optional<String> obstacle() {
    return OBSTACLES.computeIfAbsent(this, Build::probe);
  }

  private Optional<String> probe() {
    CCompiler found;
    try {
      found = findCompiler();
    } catch (EnvironmentFault absent) {
      return Optional.of(compiler + " is not installed");
    }
    boolean sanitize = arguments().contains("--sanitize");
    CFlags flags = new CFlags(List.of(), sanitize, /* debug= */ false);
    try (Scratch scratch = Scratch.create(System.getenv())) {
      CCompiler.Result built =
          found.attempt("int main(void) { return 0; }\n", "probe", flags, scratch);
      if (built.succeeded() && Run.of(built.executable(), List.of(), "", false).status() == 0) {
        return Optional.empty();
      }
      return Optional.of(
          sanitize
              ? "the sanitizer runtimes of " + compiler + " are missing or do not work here"
              : compiler + " cannot build a program");
    } catch (EnvironmentFault fault) {
      return Optional.of(String.valueOf(fault.getMessage()));
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
