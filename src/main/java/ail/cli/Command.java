package ail.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What {@code ail} can be asked to do. */
public enum Command {
  NEW("Make a folder with a program that runs and has a test."),
  CHECK("Report a program's errors and warnings."),
  EMIT("Write a program as C99: one file, by default to standard output, or one a module."),
  BUILD("Build an optimised executable, by default named after FILE."),
  RUN("Build a program and run it."),
  TEST("Run a program's test blocks, each in its own process."),
  AUDIT("Write a report that ties the C to the source: one page, or JSON."),
  FMT("Format source files in place."),
  EXPLAIN("Give the reason for a diagnostic, with a wrong and a right example."),
  TARGETS("List the targets, and what to install for those that are not ready."),
  LSP("Serve an editor by the Language Server Protocol, on standard input and output.");

  private final String description;

  Command(String description) {
    this.description = description;
  }

  static Optional<Command> spelled(String word) {
    for (Command command : values()) {
      if (command.spelling().equals(word)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  public String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }

  String description() {
    return description;
  }

  List<Operand> operands() {
    return switch (this) {
      case CHECK, EMIT, BUILD, AUDIT -> List.of(Operand.FILE);
      case RUN -> List.of(Operand.FILE, Operand.ARGS);
      case TEST -> List.of(Operand.FILE, Operand.FILTER);
      case NEW -> List.of(Operand.NAME);
      case FMT -> List.of(Operand.PATH);
      case EXPLAIN -> List.of(Operand.CODE);
      case TARGETS, LSP -> List.of();
    };
  }

  List<Flag> flags() {
    List<Flag> flags = new ArrayList<>(ownFlags());
    if (!operands().contains(Operand.FILE)) {
      return flags;
    }
    flags.addAll(List.of(Flag.INCLUDE, Flag.TARGET, Flag.CFG, Flag.ALLOC, Flag.HEAP_SIZE));
    flags.addAll(List.of(Flag.DENY, Flag.TRAP_INFO, Flag.LIVE_FLAGS, Flag.OPT));
    flags.addAll(List.of(Flag.FORMAT, Flag.COLOR));
    if (this == TEST) {
      flags.remove(Flag.TRAP_INFO); // a test is judged by the text of its trap
    }
    return flags;
  }

  private List<Flag> ownFlags() {
    return switch (this) {
      case CHECK -> List.of(Flag.LIB);
      case EMIT ->
          List.of(
              Flag.DEBUG, Flag.LIB, Flag.OUTPUT, Flag.SPLIT, Flag.HEADER, Flag.DEPFILE, Flag.STAGE);
      case BUILD -> List.of(Flag.OUTPUT, Flag.CC, Flag.CFLAGS, Flag.SANITIZE, Flag.DEBUG);
      case RUN, TEST -> List.of(Flag.CC, Flag.CFLAGS, Flag.SANITIZE, Flag.DEBUG);
      case AUDIT ->
          List.of(Flag.LIB, Flag.OUTPUT, Flag.MAX_STACK, Flag.CC, Flag.CFLAGS, Flag.DEBUG);
      case NEW -> List.of(Flag.TARGET, Flag.LIB);
      case FMT -> List.of(Flag.CHECK, Flag.TO, Flag.COLOR);
      case EXPLAIN, TARGETS, LSP -> List.of();
    };
  }
}
