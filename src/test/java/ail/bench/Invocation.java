package ail.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program of the benchmark, by its name, and its arguments. */
record Invocation(String program, List<String> arguments) {
  static Invocation parse(String text) {
    List<String> words = List.of(text.strip().split(" +", -1));
    return new Invocation(words.getFirst(), words.subList(1, words.size()));
  }

  List<String> command(Path executable) {
    List<String> command = new ArrayList<>(List.of(executable.toString()));
    command.addAll(arguments);
    return command;
  }

  String title() {
    return (program + " " + String.join(" ", arguments)).strip();
  }
}
