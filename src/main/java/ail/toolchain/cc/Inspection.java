package ail.toolchain.cc;

import ail.toolchain.EnvironmentFault;
import ail.toolchain.target.Target;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks the C compiler and its disassembler about an image, and leaves the image as it is. */
public final class Inspection {
  private static final Pattern SOURCE_FILE = Pattern.compile("[^-].*\\.(c|i|s|S|sx|C|cc|cpp|cxx)");

  /**
   * What the C compiler says of some C files.
   *
   * @param stackUsage the lines of {@code -fstack-usage}
   * @param folding the lines of GCC's log of the identical functions that it made into one
   */
  public record Notes(List<String> stackUsage, List<String> folding) {}

  private final CCompiler compiler;
  private final Target target;
  private final CFlags flags;
  private final CCompiler.Result built;
  private final Path folder;

  Inspection(CCompiler compiler, Target target, CFlags flags, CCompiler.Result built) {
    this.compiler = compiler;
    this.target = target;
    this.flags = flags;
    this.built = built;
    this.folder = built.source().resolveSibling(".").normalize();
  }

  /** The first line in which the compiler names itself. */
  public String version() throws EnvironmentFault {
    return compiler.version(folder).lines().findFirst().orElse("").strip();
  }

  /** The compiler's arguments, with the temporary folder left out of paths. */
  public List<String> arguments() throws EnvironmentFault {
    try {
      boolean gcc = compiler.isGcc(folder);
      return flags.arguments(target, gcc, built.source(), built.executable()).stream()
          .map(word -> word.replace(folder + "/", "").replace(folder.toString(), "."))
          .toList();
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write the port's files", cause);
    }
  }

  /** The image's instructions, as the objdump that belongs to the compiler lists them. */
  public String disassembly() throws EnvironmentFault {
    String objdump = compiler.run(List.of("-print-prog-name=objdump"), folder).output().strip();
    List<String> command =
        List.of(objdump, "-d", "-z", "--no-show-raw-insn", built.executable().toString());
    try {
      ToolRun run = ToolRun.of(command, folder);
      if (!run.succeeded()) {
        throw new EnvironmentFault("`" + objdump + "` cannot read the image", run.output());
      }
      return run.output();
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("run the C compiler's `objdump`", cause);
    }
  }

  public Notes notesOnProgram() throws EnvironmentFault {
    return notesOn(List.of(built.source().toString()));
  }

  public Notes notesOnPort() throws EnvironmentFault {
    try {
      List<String> sources = CFlags.portSources(target, built.source());
      return notesOn(sources.stream().filter(source -> source.endsWith(".c")).toList());
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("write the port's files", cause);
    }
  }

  /**
   * Compiles each file again, alone and with the same flags. Asked while it links, an older GCC
   * would leave its notes in the user's folder.
   */
  private Notes notesOn(List<String> sources) throws EnvironmentFault {
    try {
      Path notes = Files.createTempDirectory(folder, "notes-");
      boolean gcc = compiler.isGcc(folder);
      List<String> options = flags.options(target, gcc, built.source());
      flags.extra().stream().filter(SOURCE_FILE.asMatchPredicate().negate()).forEach(options::add);
      options.addAll(List.of("-w", "-S", "-fstack-usage"));
      if (gcc) {
        options.add("-fdump-ipa-icf-optimized");
      }
      for (String source : sources) {
        compileAlone(source, options, Files.createTempFile(notes, "unit", ".s"));
      }
      return new Notes(linesOf(notes, ".su"), linesOf(notes, ".icf"));
    } catch (IOException cause) {
      throw EnvironmentFault.cannot("read the C compiler's notes on the stack", cause);
    }
  }

  private void compileAlone(String source, List<String> options, Path output)
      throws EnvironmentFault {
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("-o", output.toString(), source));
    ToolRun run = compiler.run(arguments, folder);
    if (!run.succeeded()) {
      throw new EnvironmentFault("the C compiler fails with -fstack-usage", run.output());
    }
  }

  private static List<String> linesOf(Path notes, String extension) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(notes)) {
      for (Path file : files.filter(each -> each.toString().endsWith(extension)).toList()) {
        new String(Files.readAllBytes(file), StandardCharsets.UTF_8).lines().forEach(lines::add);
      }
    }
    return lines;
  }
}
