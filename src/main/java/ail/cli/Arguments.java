package ail.cli;

import ail.c.CSettings;
import ail.driver.Options;
import ail.effects.Restrictions;
import ail.source.Platform;
import ail.toolchain.ByteSize;
import ail.toolchain.CFlags;
import ail.toolchain.CfgSetting;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.ShellWords;
import ail.toolchain.Target;
import ail.toolchain.Targets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a command line into a {@link Request}. Of a repeated choice, the last counts. */
public final class Arguments {
  private static final List<Flag> ABOUT_OUTPUT =
      List.of(Flag.OUTPUT, Flag.FORMAT, Flag.COLOR, Flag.MAX_STACK);

  private final Command command;
  private final ParseResult parsed;

  /** What the paths of `-I` and `--target` are relative to. */
  private final Path folder;

  private Arguments(Command command, ParseResult parsed, Path folder) {
    this.folder = folder;
    this.command = command;
    this.parsed = parsed;
  }

  public static Request parse(List<String> words) throws EnvironmentFault {
    Optional<Command> command = words.stream().findFirst().flatMap(Command::spelled);
    if (command.isEmpty()) {
      return withoutCommand(words);
    }
    CommandLine grammar = Grammar.of(command.get());
    ParseResult parsed = match(grammar, words.subList(1, words.size()), nameOf(command.get()));
    if (parsed.isUsageHelpRequested()) {
      return new Request.Print(grammar.getUsageMessage(Ansi.OFF));
    }
    return new Arguments(command.get(), parsed, Path.of("")).request();
  }

  /** Reads the options of {@code ail check} alone, with their paths relative to a folder. */
  public static Options checkOptions(Path root, List<String> words, Path folder)
      throws EnvironmentFault {
    List<String> line = new ArrayList<>(words);
    line.addFirst(root.toString());
    ParseResult parsed = match(Grammar.of(Command.CHECK), line, nameOf(Command.CHECK));
    Arguments arguments = new Arguments(Command.CHECK, parsed, folder);
    Options options = arguments.options(root, arguments.target());
    requireSearchPath(options);
    return options;
  }

  static void requireSearchPath(Options options) throws EnvironmentFault {
    for (Path each : options.searchPath()) {
      if (!Files.isDirectory(each)) {
        throw new EnvironmentFault("-I names `" + each + "`, which is not a folder");
      }
    }
  }

  private static Request withoutCommand(List<String> words) throws EnvironmentFault {
    if (!words.isEmpty() && !words.getFirst().startsWith("-")) {
      throw misuse("unknown command `" + words.getFirst() + "`", "ail");
    }
    CommandLine grammar = Grammar.overview();
    ParseResult parsed = match(grammar, words, "ail");
    if (parsed.isVersionHelpRequested()) {
      return new Request.Print("ail " + Version.number() + "\n");
    }
    if (parsed.isUsageHelpRequested()) {
      return new Request.Print(grammar.getUsageMessage(Ansi.OFF));
    }
    throw misuse("expected a command, such as new, check or run", "ail");
  }

  private static ParseResult match(CommandLine grammar, List<String> words, String name)
      throws EnvironmentFault {
    try {
      return grammar.parseArgs(words.toArray(String[]::new));
    } catch (UnmatchedArgumentException unmatched) {
      String kind = unmatched.isUnknownOption() ? "unknown option" : "unexpected argument";
      throw misuse(kind + " `" + unmatched.getUnmatched().getFirst() + "`", name);
    } catch (ParameterException malformed) {
      throw misuse(String.valueOf(malformed.getMessage()), name);
    }
  }

  private Request request() throws EnvironmentFault {
    List<String> operands = operands();
    if (operands.isEmpty() && command.operands().stream().anyMatch(Operand::isRequired)) {
      throw misuse("expected a " + command.operands().getFirst(), nameOf(command));
    }
    return switch (command) {
      case CHECK, EMIT, BUILD, RUN, TEST, AUDIT -> compile(operands);
      case NEW ->
          new Request.NewProject(path(operands.getFirst()), last(Flag.TARGET), has(Flag.LIB));
      case FMT ->
          new Request.Format(paths(operands), has(Flag.CHECK), isChosen(Flag.TO, "text"), colour());
      case EXPLAIN -> new Request.Explain(operands.stream().findFirst());
      case TARGETS -> new Request.ListTargets();
      case LSP -> new Request.Serve();
    };
  }

  private Optional<Boolean> colour() throws EnvironmentFault {
    String colour = choice(Flag.COLOR);
    return colour.equals("auto") ? Optional.empty() : Optional.of(colour.equals("always"));
  }

  private Request compile(List<String> operands) throws EnvironmentFault {
    if (has(Flag.SPLIT) && (has(Flag.OUTPUT) || isChosen(Flag.STAGE, "mir"))) {
      throw misuse("--split cannot go with -o or --stage mir", nameOf(command));
    }
    if (has(Flag.HEADER) && !has(Flag.LIB)) {
      throw misuse("--header needs --lib", nameOf(command));
    }
    Target target = target();
    List<String> afterFile = List.copyOf(operands.subList(1, operands.size()));
    return new Request.Compile(
        command,
        options(path(operands.getFirst()), target),
        target,
        lastPath(Flag.OUTPUT),
        lastPath(Flag.SPLIT),
        lastPath(Flag.HEADER),
        lastPath(Flag.DEPFILE),
        choice(Flag.STAGE).equals("mir"),
        last(Flag.CC),
        cFlags(),
        command == Command.RUN ? afterFile : List.of(),
        command == Command.TEST && !afterFile.isEmpty() ? afterFile.getFirst() : "",
        choice(Flag.FORMAT).equals("json"),
        colour(),
        maxStack(),
        choices());
  }

  private OptionalLong maxStack() throws EnvironmentFault {
    Optional<String> given = last(Flag.MAX_STACK);
    OptionalLong bytes = given.map(ByteSize::parse).orElse(OptionalLong.empty());
    if (given.isPresent() && bytes.isEmpty()) {
      throw new EnvironmentFault(
          "--max-stack must be a size such as 512 or 2K, not `" + given.get() + "`");
    }
    return bytes;
  }

  private List<String> choices() throws EnvironmentFault {
    List<String> words = new ArrayList<>();
    for (Flag flag : command.flags()) {
      if (ABOUT_OUTPUT.contains(flag)) {
        continue;
      }
      if (flag.hasChoices()) {
        words.addAll(List.of(flag.spelling(), choice(flag)));
      } else if (!flag.isSwitch()) {
        all(flag).forEach(value -> words.addAll(List.of(flag.spelling(), value)));
      } else if (has(flag)) {
        words.add(flag.spelling());
      }
    }
    return List.copyOf(words);
  }

  private Target target() throws EnvironmentFault {
    Optional<String> chosen = last(Flag.TARGET);
    return chosen.isPresent() ? Targets.find(chosen.get(), folder) : Targets.byDefault();
  }

  private Options options(Path root, Target target) throws EnvironmentFault {
    return new Options(
        root,
        paths(all(Flag.INCLUDE)).stream().map(folder::resolve).toList(),
        withCfg(target.platform()),
        new Restrictions(choice(Flag.ALLOC).equals("none"), isChosen(Flag.DENY, "recursion")),
        choice(Flag.LIVE_FLAGS).equals("all"),
        new CSettings(
            // The optimiser refuses nothing.
            command != Command.CHECK && choice(Flag.OPT).equals("full"),
            CSettings.TrapInfo.valueOf(choice(Flag.TRAP_INFO).toUpperCase(Locale.ROOT)),
            heapSize(target.platform()),
            has(Flag.DEBUG)),
        goal());
  }

  private Platform withCfg(Platform platform) throws EnvironmentFault {
    Platform result = platform;
    for (String setting : all(Flag.CFG)) {
      if (!CfgSetting.isValid(setting)) {
        throw new EnvironmentFault("--cfg must be " + CfgSetting.FORM + ", not `" + setting + "`");
      }
      result = result.with(setting);
    }
    return result;
  }

  private OptionalLong heapSize(Platform platform) throws EnvironmentFault {
    Optional<String> given = last(Flag.HEAP_SIZE);
    if (given.isEmpty()) {
      return OptionalLong.empty();
    }
    long bytes = ByteSize.parse(given.get()).orElse(0);
    if (bytes == 0) {
      throw new EnvironmentFault(
          "--heap-size must be a size above zero such as 512, 16K or 4M, not `"
              + given.get()
              + "`");
    }
    // No C object may fill half of the address space, nor on 64-bit machines a static one 2 GB.
    long limit = 1L << (Math.min(platform.widths().ofPointer(), Integer.SIZE) - 1);
    if (bytes >= limit) {
      throw new EnvironmentFault(
          "--heap-size must be less than "
              + ByteSize.show(limit)
              + " on `"
              + platform.name()
              + "`");
    }
    return OptionalLong.of(bytes);
  }

  private Options.Goal goal() {
    if (command == Command.TEST) {
      return Options.Goal.TESTS;
    }
    return has(Flag.LIB) ? Options.Goal.LIBRARY : Options.Goal.PROGRAM;
  }

  private CFlags cFlags() throws EnvironmentFault {
    List<String> extra = new ArrayList<>();
    for (String flags : all(Flag.CFLAGS)) {
      extra.addAll(ShellWords.split(flags));
    }
    return new CFlags(List.copyOf(extra), has(Flag.SANITIZE), has(Flag.DEBUG));
  }

  private List<String> operands() {
    List<String> operands = new ArrayList<>();
    for (PositionalParamSpec positional : parsed.commandSpec().positionalParameters()) {
      operands.addAll(positional.originalStringValues());
    }
    return operands;
  }

  private boolean has(Flag flag) {
    return parsed.hasMatchedOption(flag.spelling());
  }

  private List<String> all(Flag flag) {
    return has(flag) ? parsed.matchedOption(flag.spelling()).originalStringValues() : List.of();
  }

  private Optional<String> last(Flag flag) {
    return has(flag) ? Optional.of(all(flag).getLast()) : Optional.empty();
  }

  private Optional<Path> lastPath(Flag flag) throws EnvironmentFault {
    return has(flag) ? Optional.of(path(all(flag).getLast())) : Optional.empty();
  }

  private String choice(Flag flag) throws EnvironmentFault {
    String chosen = last(flag).orElse(flag.choices().getFirst());
    if (!flag.choices().contains(chosen)) {
      String choices = String.join("` or `", flag.choices());
      throw new EnvironmentFault(
          flag.spelling() + " must be `" + choices + "`, not `" + chosen + "`");
    }
    return chosen;
  }

  private boolean isChosen(Flag flag, String value) throws EnvironmentFault {
    return has(flag) && choice(flag).equals(value);
  }

  private static List<Path> paths(List<String> texts) throws EnvironmentFault {
    List<Path> paths = new ArrayList<>();
    for (String text : texts) {
      paths.add(path(text));
    }
    return List.copyOf(paths);
  }

  private static Path path(String text) throws EnvironmentFault {
    if (text.isEmpty()) {
      throw new EnvironmentFault("a path cannot be empty");
    }
    try {
      return Path.of(text);
    } catch (InvalidPathException invalid) {
      throw new EnvironmentFault("`" + text + "` is not a path: " + invalid.getReason());
    }
  }

  private static String nameOf(Command command) {
    return "ail " + command.spelling();
  }

  private static EnvironmentFault misuse(String complaint, String name) {
    return new EnvironmentFault(complaint + " (see `" + name + " --help`)");
  }
}
