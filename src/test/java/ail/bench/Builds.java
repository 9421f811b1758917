package ail.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds each program once: Ail with default flags, and the others for release. */
final class Builds {
  static final Path AIL = Path.of("target/bin/ail").toAbsolutePath();
  private static final String EXECUTABLE = "program";
  private static final String RUSTC = "rustc --edition 2021 -C opt-level=3 -C panic=abort";
  private static final String NIM =
      "nim c -d:release --mm:arc --panics:on --threads:off -d:lto --passC:-ffp-contract=off"
          + " --nimcache:cache";

  private final Path sources;
  private final Path scratch;

  Builds(Path sources, Path scratch) {
    this.sources = sources.toAbsolutePath();
    this.scratch = scratch;
  }

  boolean hasSource(String program, Language language) {
    return Files.exists(sources.resolve(language.fileOf(program)));
  }

  Path executable(String program, Language language) throws IOException {
    String file = language.fileOf(program);
    Path folder = Files.createDirectories(scratch.resolve(file));
    Path executable = folder.resolve(EXECUTABLE);
    if (!Files.exists(executable)) {
      for (List<String> command : commands(language, sources.resolve(file).toString(), folder)) {
        Commands.run(folder, command);
      }
    }
    return executable;
  }

  private List<List<String>> commands(Language language, String source, Path folder)
      throws IOException {
    return switch (language) {
      case AIL -> List.of(List.of(AIL.toString(), "build", source, "-o", EXECUTABLE));
      case RUST -> List.of(command(RUSTC, "-o", EXECUTABLE, source));
      case NIM -> List.of(command(NIM, "-o:" + folder.resolve(EXECUTABLE), source));
      // ocamlopt writes its intermediate files beside the source, so it gets a copy.
      case OCAML ->
          List.of(
              command("cp", source, "main.ml"),
              command("ocamlopt -O3", "-o", EXECUTABLE, "main.ml"));
      case LEAN ->
          List.of(command("lean", "--root=" + sources, "-c", "main.c", source), linkLean(folder));
      case C, LIMIT -> List.of(command("gcc -std=c99 -O2", "-o", EXECUTABLE, source, "-lm"));
    };
  }

  /** Official builds of Lean contain mimalloc. One that does not gets the system's copy. */
  private static List<String> linkLean(Path folder) throws IOException {
    List<String> link = command("leanc -O3 -DNDEBUG", "-o", EXECUTABLE, "main.c");
    Path prefix = Path.of(Commands.run(folder, command("lean --print-prefix")));
    String settings = Files.readString(prefix.resolve("include/lean/config.h"));
    if (settings.contains("#define LEAN_MIMALLOC")) {
      return link;
    }
    String library = Commands.run(folder, command("cc -print-file-name=libmimalloc.so"));
    if (Path.of(library).isAbsolute()) {
      link.add(library);
    } else {
      System.err.println("note: Lean runs on the C library's malloc, slower than usual");
    }
    return link;
  }

  private static List<String> command(String words, String... more) {
    List<String> command = new ArrayList<>(List.of(words.split(" ", -1)));
    command.addAll(List.of(more));
    return command;
  }
}
