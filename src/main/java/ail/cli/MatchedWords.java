package ail.cli;

import ail.source.Words;
import ail.toolchain.EnvironmentFault;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The words of a command line, matched to a grammar. Of a repeated choice, the last counts. */
final class MatchedWords {
  private final ParseResult parsed;

  /** What to ask for help, such as {@code ail check}. */
  private final String name;

  private MatchedWords(ParseResult parsed, String name) {
    this.parsed = parsed;
    this.name = name;
  }

  /** The words that follow a command. */
  static MatchedWords after(Command command, List<String> words) throws EnvironmentFault {
    return match(Grammar.of(command), words, "ail " + command.spelling());
  }

  static MatchedWords withoutCommand(List<String> words) throws EnvironmentFault {
    if (!words.isEmpty() && !words.getFirst().startsWith("-")) {
      throw misuse("unknown command `" + words.getFirst() + "`", "ail");
    }
    return match(Grammar.overview(), words, "ail");
  }

  private static MatchedWords match(CommandLine grammar, List<String> words, String name)
      throws EnvironmentFault {
    try {
      return new MatchedWords(grammar.parseArgs(words.toArray(String[]::new)), name);
    } catch (UnmatchedArgumentException unmatched) {
      String kind = unmatched.isUnknownOption() ? "unknown option" : "unexpected argument";
      throw misuse(kind + " `" + unmatched.getUnmatched().getFirst() + "`", name);
    } catch (ParameterException malformed) {
      throw misuse(String.valueOf(malformed.getMessage()), name);
    }
  }

  boolean asksForVersion() {
    return parsed.isVersionHelpRequested();
  }

  boolean asksForHelp() {
    return parsed.isUsageHelpRequested();
  }

  String help() {
    return parsed.commandSpec().commandLine().getUsageMessage(Ansi.OFF);
  }

  List<String> operands() {
    List<String> operands = new ArrayList<>();
    for (PositionalParamSpec positional : parsed.commandSpec().positionalParameters()) {
      operands.addAll(positional.originalStringValues());
    }
    return operands;
  }

  boolean has(Flag flag) {
    return parsed.hasMatchedOption(flag.spelling());
  }

  List<String> all(Flag flag) {
    return has(flag) ? parsed.matchedOption(flag.spelling()).originalStringValues() : List.of();
  }

  Optional<String> last(Flag flag) {
    return has(flag) ? Optional.of(all(flag).getLast()) : Optional.empty();
  }

  Optional<Path> lastPath(Flag flag) throws EnvironmentFault {
    return has(flag) ? Optional.of(path(all(flag).getLast())) : Optional.empty();
  }

  /** The value of a flag that has choices, which by default is the first. */
  String choice(Flag flag) throws EnvironmentFault {
    String chosen = last(flag).orElse(flag.choices().getFirst());
    if (!flag.choices().contains(chosen)) {
      String choices = Words.alternatives(flag.choices());
      throw new EnvironmentFault(
          flag.spelling() + " must be " + choices + ", not `" + chosen + "`");
    }
    return chosen;
  }

  /** Whether the flag is given, and with this value. */
  boolean isChosen(Flag flag, String value) throws EnvironmentFault {
    return has(flag) && choice(flag).equals(value);
  }

  static List<Path> paths(List<String> texts) throws EnvironmentFault {
    List<Path> paths = new ArrayList<>();
    for (String text : texts) {
      paths.add(path(text));
    }
    return List.copyOf(paths);
  }

  static Path path(String text) throws EnvironmentFault {
    if (text.isEmpty()) {
      throw new EnvironmentFault("a path cannot be empty");
    }
    try {
      return Path.of(text);
    } catch (InvalidPathException invalid) {
      throw EnvironmentFault.notAPath(text, invalid);
    }
  }

  /** A complaint that sends the user to the help. */
  EnvironmentFault misuse(String complaint) {
    return misuse(complaint, name);
  }

  private static EnvironmentFault misuse(String complaint, String name) {
    return new EnvironmentFault(complaint + " (see `" + name + " --help`)");
  }
}
