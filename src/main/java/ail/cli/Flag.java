package ail.cli;

import ail.toolchain.target.Targets;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/** Every option of every command. */
enum Flag {
  OUTPUT("-o --output", "OUT", "Write to OUT; - is standard output."),
  SPLIT("--split", "DIR", "Write one C file a module to DIR, leaving unchanged files alone."),
  STAGE("--stage", "c|mir", "Emit C, or the IR with its consumes, flags and drops."),
  LIB("--lib", "", "A library, which needs no main, and whose C holds what it exports."),
  HEADER("--header", "OUT.h", "Also write the C header of a library's exports."),
  DEPFILE("--depfile", "OUT.d", "Also write a Make rule that lists the files that were read."),
  MAX_STACK("--max-stack", "BYTES", "Fail if the stack may need more than this, or has no bound."),
  INCLUDE(
      "-I --include", "FOLDER", "Also look for modules and C headers in FOLDER. May be repeated."),
  TARGET("--target", "TARGET", "A name from `ail targets`, or a description file."),
  CFG("--cfg", "KEY[=VALUE]", "Set a key for #[cfg]. May be repeated."),
  HEAP_SIZE("--heap-size", "BYTES", "Allocate from a fixed arena of this size, such as 16K."),
  ALLOC("--alloc", "rc|none", "Allow the heap, or refuse a program that uses it."),
  DENY("--deny", "recursion", "Refuse a program whose stack has no bound."),
  TRAP_INFO("--trap-info", "full|line|none", "What a trap says of itself; less is smaller."),
  LIVE_FLAGS("--live-flags", "all|needed", "Give every owner a flag, or only where paths differ."),
  OPT("--opt", "full|none", "Optimise the IR, or emit the plainest C."),
  CC("--cc", "COMMAND", "The C compiler, with any arguments. Default: the target's, CC or cc."),
  CFLAGS("--cflags", "FLAGS", "More flags for the C compiler. May be repeated."),
  SANITIZE("--sanitize", "", "Build with the address and undefined-behaviour sanitizers."),
  DEBUG("-g --debug", "", "Let a debugger see the source's lines and variables."),
  CHECK("--check", "", "Change nothing; list the files that would change, and fail if any would."),
  TO("--to", "text", "Rewrite files that are in the tree notation as text."),
  FORMAT("--format", "text|json", "The form of diagnostics, and of an audit's report."),
  COLOR("--color", "auto|always|never", "When to colour diagnostics.");

  /** With a space between them, the shortest first. */
  private final String spellings;

  /** Empty for a switch. In lower case it lists the choices, the default first. */
  private final String valueLabel;

  private final String description;

  Flag(String spellings, String valueLabel, String description) {
    this.spellings = spellings;
    this.valueLabel = valueLabel;
    this.description = description;
  }

  String spelling() {
    return spellings.split(" ", -1)[0];
  }

  boolean isSwitch() {
    return valueLabel.isEmpty();
  }

  boolean hasChoices() {
    return valueLabel.contains("|");
  }

  List<String> choices() {
    return List.of(valueLabel.split("\\|", -1));
  }

  OptionSpec toSpec() {
    OptionSpec.Builder option =
        OptionSpec.builder(spellings.split(" ", -1)).description(description);
    if (isSwitch()) {
      return option.type(boolean.class).build();
    }
    if (this == TARGET) {
      option.completionCandidates(() -> Targets.names().iterator());
    } else if (Character.isLowerCase(valueLabel.charAt(0))) {
      option.completionCandidates(() -> choices().iterator());
    }
    return option.type(String.class).paramLabel(valueLabel).build();
  }
}
