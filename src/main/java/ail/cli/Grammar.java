package ail.cli;

import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Describes the commands to picocli. It does so by calls, as reading annotations is slow. */
public final class Grammar {
  private static final int HELP_WIDTH = 100;
  private static final int OPTIONS_COLUMN_WIDTH = 28;

  private Grammar() {}

  /** The whole of {@code ail}, for a command line that names no command. */
  public static CommandLine overview() {
    CommandSpec spec = named("ail").version("ail " + Version.number());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    spec.usageMessage()
        .customSynopsis("ail COMMAND [OPTIONS] [OPERANDS]")
        .description("Compiles Ail, a memory-safe systems language, to portable C99.", "")
        .commandListHeading("%nCommands:%n")
        .footer("", "`ail COMMAND --help` lists the options of a command.");
    for (Command command : Command.values()) {
      spec.addSubcommand(command.spelling(), of(command));
    }
    return parserFor(spec);
  }

  static CommandLine of(Command command) {
    CommandSpec spec = named(command.spelling());
    spec.usageMessage().description(command.description(), "");
    StringBuilder synopsis = new StringBuilder("ail " + command.spelling());
    if (!command.flags().isEmpty()) {
      synopsis.append(" [OPTIONS]");
    }
    for (Operand operand : command.operands()) {
      synopsis.append(' ').append(operand.synopsis());
      spec.addPositional(operand.toSpec(command.operands().indexOf(operand)));
    }
    for (Flag flag : command.flags()) {
      spec.addOption(flag.toSpec());
      if (flag.hasChoices()) {
        spec.usageMessage().footer("", "Of choices with | between them, the first is the default.");
      }
    }
    spec.usageMessage().customSynopsis(synopsis.toString());
    return parserFor(spec);
  }

  private static CommandSpec named(String name) {
    CommandSpec spec = CommandSpec.create().name(name);
    spec.interpolateVariables(false);
    spec.usageMessage()
        .width(HELP_WIDTH)
        .longOptionsMaxWidth(OPTIONS_COLUMN_WIDTH)
        .sortOptions(false);
    return spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }

  private static CommandLine parserFor(CommandSpec spec) {
    spec.parser()
        .expandAtFiles(false)
        .overwrittenOptionsAllowed(true)
        .allowOptionsAsOptionParameters(true); // as in `--cflags -g`
    return new CommandLine(spec);
  }
}
