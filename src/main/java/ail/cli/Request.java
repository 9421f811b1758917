package ail.cli;

import ail.driver.Compilation;
import ail.driver.Options;
import ail.toolchain.cc.CFlags;
import ail.toolchain.cc.PortSettings;
import ail.toolchain.target.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** What a command line asks for. */
public sealed interface Request {
  /** The help or the version. */
  record Print(String text) implements Request {}

  /** The list of targets. */
  record ListTargets() implements Request {}

  /** A folder to start a project in, with the target as the user named it. */
  record NewProject(Path folder, Optional<String> target, boolean library) implements Request {}

  /** The reason for one kind of diagnostic, or the list of them all. */
  record Explain(Optional<String> code) implements Request {}

  /** Files, or folders of them, to format. The colour is empty for {@code --color=auto}. */
  record Format(List<Path> paths, boolean checkOnly, boolean toText, Optional<Boolean> colour)
      implements Request {}

  /** The language server. */
  record Serve() implements Request {}

  /**
   * A command on a program.
   *
   * @param output the {@code -o} path
   * @param emitMir {@code --stage=mir} rather than {@code c}
   * @param testFilter text that the title of a test must contain for it to run
   * @param json {@code --format=json} rather than {@code text}
   * @param colour empty for {@code --color=auto}
   * @param choices the options that decide what is built, with the defaults spelled out
   */
  record Compile(
      Command command,
      Options options,
      Target target,
      Optional<Path> output,
      Optional<Path> splitFolder,
      Optional<Path> header,
      Optional<Path> depfile,
      boolean emitMir,
      Optional<String> cc,
      CFlags cFlags,
      List<String> programArguments,
      String testFilter,
      boolean json,
      Optional<Boolean> colour,
      OptionalLong maxStack,
      List<String> choices)
      implements Request {
    /** The name of the root file without its extension. */
    public String stem() {
      String stem = FilenameUtils.getBaseName(options.root().toString());
      return stem.isEmpty() ? "program" : stem;
    }

    /**
     * The flags for a program, whose headers may be beside its modules or in a -I folder.
     *
     * @param ledger whether a bare-metal image is to report its heap blocks
     */
    public CFlags cFlagsFor(Compilation compilation, boolean ledger) {
      CFlags flags = cFlags.withPort(portSettings(compilation, ledger));
      if (compilation.foreignFolders().isEmpty()) {
        return flags;
      }
      Set<Path> folders = new LinkedHashSet<>(compilation.foreignFolders());
      folders.add(options.root().resolveSibling(".").normalize());
      folders.addAll(options.searchPath());
      return flags.withHeadersIn(List.copyOf(folders));
    }

    private PortSettings portSettings(Compilation compilation, boolean ledger) {
      List<String> arguments = new ArrayList<>(List.of(stem()));
      arguments.addAll(programArguments);
      return new PortSettings(
          command == Command.RUN || command == Command.TEST,
          ledger || command == Command.TEST,
          options.settings().heapSize().isPresent(),
          compilation.interrupts(),
          !compilation.foreignFolders().isEmpty(),
          List.copyOf(arguments));
    }
  }
}
