package ail.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Arguments;
import ail.cli.Request;
import ail.driver.Compilation;
import ail.driver.Compiler;
import ail.outline.COutline;
import ail.suite.Tools;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.Scratch;
import ail.toolchain.ShellWords;
import ail.toolchain.cc.CCompiler;
import ail.toolchain.cc.CCompilerSearch;
import ail.toolchain.cc.CFlags;
import ail.toolchain.image.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A program for one target, built for its emulator with the options in its comments. */
record Subject(Request.Compile request, Compilation compilation) {
  static Subject of(Path file, String target, String... options)
      throws IOException, EnvironmentFault {
    Tools.assumeReady(target);
    String command = List.of(options).contains("--lib") ? "emit" : "run";
    List<String> words = new ArrayList<>(List.of(command, file.toString(), "--target", target));
    Path modules = file.resolveSibling("modules");
    if (Files.isDirectory(modules)) {
      words.addAll(List.of("-I", modules.toString()));
    }
    words.addAll(ShellWords.split(directive(file, "options")));
    words.addAll(List.of(options));
    Request.Compile request = (Request.Compile) Arguments.parse(words);
    return new Subject(request, Compiler.compile(request.options()));
  }

  private static String directive(Path file, String key) throws IOException {
    String prefix = "// " + key + ": ";
    return Files.readAllLines(file).stream()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()) + "\n")
        .collect(Collectors.joining());
  }

  boolean runsOnItsTarget() throws IOException {
    String named = directive(request.options().root(), "target");
    return compilation.succeeded() && (named.isEmpty() || named.contains(request.target().name()));
  }

  String stdin() throws IOException {
    return directive(request.options().root(), "stdin");
  }

  Footprint footprint() throws EnvironmentFault {
    assertThat(compilation.succeeded()).as(compilation.diagnostics()::toString).isTrue();
    try (Scratch scratch = Scratch.create(System.getenv())) {
      COutline outline = new COutline(compilation.listing().lines());
      return Footprints.measure(
          compilation, outline, request.stem(), request.target(), compiler(), flags(), scratch);
    }
  }

  Image build(List<String> moreFlags, Scratch scratch) throws EnvironmentFault {
    CCompiler.Result built =
        compiler().build(compilation.c(), request.stem(), flags().with(moreFlags), scratch);
    return Image.of(built.executable(), request.target(), System.getenv());
  }

  private CFlags flags() {
    return request.cFlagsFor(compilation, /* ledger= */ false);
  }

  private CCompiler compiler() throws EnvironmentFault {
    return new CCompilerSearch(System.getenv()).find(request.target(), request.cc());
  }
}
