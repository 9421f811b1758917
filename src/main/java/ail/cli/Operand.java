package ail.cli;

import ail.source.Code;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Every word of a command line that is no option. */
enum Operand {
  FILE("FILE", "The program's root module."),
  FILTER("[FILTER]", "Run only the tests with this in their title."),
  ARGS("[-- ARGS...]", "The program's arguments."),
  NAME("NAME", "The folder to make."),
  PATH("PATH...", "A file, a folder of .ail files, or - for standard input."),
  CODE("[CODE]", "A diagnostic's code, such as use-after-move. Without one, all are listed.");

  private final String synopsis;
  private final String description;

  Operand(String synopsis, String description) {
    this.synopsis = synopsis;
    this.description = description;
  }

  String synopsis() {
    return synopsis;
  }

  boolean isRequired() {
    return !synopsis.startsWith("[");
  }

  /** None is required of picocli, as our own complaint is plainer. */
  PositionalParamSpec toSpec(int index) {
    boolean many = synopsis.contains("...");
    return PositionalParamSpec.builder()
        .index(many ? index + "..*" : String.valueOf(index))
        .arity(many ? "0..*" : "0..1")
        .type(many ? String[].class : String.class)
        .paramLabel(name())
        .hideParamSyntax(true)
        .description(description)
        .completionCandidates(this == CODE ? () -> Code.ids().iterator() : null)
        .build();
  }
}
