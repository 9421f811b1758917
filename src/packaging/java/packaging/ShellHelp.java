package packaging;

import ail.cli.Grammar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Has picocli write the shell completion, and the AsciiDoc of the man pages. */
public final class ShellHelp {
  /** With this line, picocli would keep bash from completing file names when nothing else fits. */
  private static final String NO_FILE_NAMES = "  type compopt &>/dev/null && compopt +o default\n";

  private ShellHelp() {}

  /** Takes the file for the completion, and the folder for the pages. */
  public static void main(String[] arguments) throws IOException {
    CommandLine grammar = Grammar.overview();
    Path completion = Path.of(arguments[0]);
    Files.createDirectories(completion.resolveSibling(""));
    Files.writeString(completion, AutoComplete.bash("ail", grammar).replace(NO_FILE_NAMES, ""));

    addCrossReferences(grammar.setSeparator(" "));
    ManPageGenerator.generateManPage(
        Path.of(arguments[1]).toFile(),
        /* customizablePagesDirectory= */ null,
        /* verbosity= */ new boolean[0],
        /* overwriteCustomizablePages= */ false,
        grammar.getCommandSpec());
  }

  /** A man page shows a footer only under a heading. */
  private static void addCrossReferences(CommandLine grammar) {
    List<String> pages = new ArrayList<>();
    for (CommandLine command : grammar.getSubcommands().values()) {
      CommandSpec spec = command.getCommandSpec().version(grammar.getCommandSpec().version());
      spec.usageMessage().footerHeading("Notes");
      pages.add("ail-" + spec.name() + "(1)");
    }
    grammar
        .getCommandSpec()
        .usageMessage()
        .footerHeading("See also")
        .footer(
            String.join(", ", pages),
            "",
            "The manual starts at README.md, in share/doc/ail or at the top of an archive.");
  }
}
