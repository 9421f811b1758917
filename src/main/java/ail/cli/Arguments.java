package ail.cli;

import ail.driver.Options;
import ail.toolchain.EnvironmentFault;
import ail.toolchain.ShellWords;
import ail.toolchain.cc.CFlags;
import ail.toolchain.target.ByteSize;
import ail.toolchain.target.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Reads a command line into a {@link Request}. */
public final class Arguments {
  private static final List<Flag> ABOUT_OUTPUT =
      List.of(Flag.OUTPUT, Flag.FORMAT, Flag.COLOR, Flag.MAX_STACK);

  private final Command command;
  private final MatchedWords given;

  private Arguments(Command command, MatchedWords given) {
    this.command = command;
    this.given = given;
  }

  public static Request parse(List<String> words) throws EnvironmentFault {
    Optional<Command> command = words.stream().findFirst().flatMap(Command::spelled);
    if (command.isEmpty()) {
      return withoutCommand(MatchedWords.withoutCommand(words));
    }
    MatchedWords given = MatchedWords.after(command.get(), words.subList(1, words.size()));
    if (given.asksForHelp()) {
      return new Request.Print(given.help());
    }
    return new Arguments(command.get(), given).request();
  }

  /** Reads the options of {@code ail check} alone, with their paths relative to a folder. */
  public static Options checkOptions(Path root, List<String> words, Path folder)
      throws EnvironmentFault {
    List<String> line = new ArrayList<>(words);
    line.addFirst(root.toString());
    MatchedWords given = MatchedWords.after(Command.CHECK, line);
    OptionReader reader = new OptionReader(Command.CHECK, given, folder);
    Options options = reader.options(root, reader.target());
    OptionReader.requireSearchPath(options);
    return options;
  }

  private static Request withoutCommand(MatchedWords given) throws EnvironmentFault {
    if (given.asksForVersion()) {
      return new Request.Print("ail " + Version.number() + "\n");
    }
    if (given.asksForHelp()) {
      return new Request.Print(given.help());
    }
    throw given.misuse("expected a command, such as new, check or run");
  }

  private Request request() throws EnvironmentFault {
    List<String> operands = given.operands();
    if (operands.isEmpty() && command.operands().stream().anyMatch(Operand::isRequired)) {
      throw given.misuse("expected a " + command.operands().getFirst());
    }
    return switch (command) {
      case CHECK, EMIT, BUILD, RUN, TEST, AUDIT -> compile(operands);
      case NEW ->
          new Request.NewProject(
              MatchedWords.path(operands.getFirst()), given.last(Flag.TARGET), given.has(Flag.LIB));
      case FMT ->
          new Request.Format(
              MatchedWords.paths(operands),
              given.has(Flag.CHECK),
              given.isChosen(Flag.TO, "text"),
              colour());
      case EXPLAIN -> new Request.Explain(operands.stream().findFirst());
      case TARGETS -> new Request.ListTargets();
      case LSP -> new Request.Serve();
    };
  }

  private Optional<Boolean> colour() throws EnvironmentFault {
    String colour = given.choice(Flag.COLOR);
    return colour.equals("auto") ? Optional.empty() : Optional.of(colour.equals("always"));
  }

  private Request compile(List<String> operands) throws EnvironmentFault {
    if (given.has(Flag.SPLIT) && (given.has(Flag.OUTPUT) || given.isChosen(Flag.STAGE, "mir"))) {
      throw given.misuse("--split cannot go with -o or --stage mir");
    }
    if (given.has(Flag.HEADER) && !given.has(Flag.LIB)) {
      throw given.misuse("--header needs --lib");
    }
    OptionReader reader = new OptionReader(command, given, Path.of(""));
    Target target = reader.target();
    List<String> afterFile = List.copyOf(operands.subList(1, operands.size()));
    return new Request.Compile(
        command,
        reader.options(MatchedWords.path(operands.getFirst()), target),
        target,
        given.lastPath(Flag.OUTPUT),
        given.lastPath(Flag.SPLIT),
        given.lastPath(Flag.HEADER),
        given.lastPath(Flag.DEPFILE),
        given.isChosen(Flag.STAGE, "mir"),
        given.last(Flag.CC),
        cFlags(),
        command == Command.RUN ? afterFile : List.of(),
        command == Command.TEST && !afterFile.isEmpty() ? afterFile.getFirst() : "",
        given.isChosen(Flag.FORMAT, "json"),
        colour(),
        maxStack(),
        choices());
  }

  private OptionalLong maxStack() throws EnvironmentFault {
    Optional<String> size = given.last(Flag.MAX_STACK);
    OptionalLong bytes = size.map(ByteSize::parse).orElse(OptionalLong.empty());
    if (size.isPresent() && bytes.isEmpty()) {
      throw new EnvironmentFault(
          "--max-stack must be a size such as 512 or 2K, not `" + size.get() + "`");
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
        words.addAll(List.of(flag.spelling(), given.choice(flag)));
      } else if (!flag.isSwitch()) {
        given.all(flag).forEach(value -> words.addAll(List.of(flag.spelling(), value)));
      } else if (given.has(flag)) {
        words.add(flag.spelling());
      }
    }
    return List.copyOf(words);
  }

  private CFlags cFlags() throws EnvironmentFault {
    List<String> extra = new ArrayList<>();
    for (String flags : given.all(Flag.CFLAGS)) {
      extra.addAll(ShellWords.split(flags));
    }
    return new CFlags(List.copyOf(extra), given.has(Flag.SANITIZE), given.has(Flag.DEBUG));
  }
}
