package ail.c;

import ail.c.model.CDecl;
import ail.c.render.Origin;
import ail.mir.Flag;
import ail.mir.FnKey;
import ail.mir.Local;
import ail.mono.Program;
import java.util.List;
import java.util.Map;

/**
 * A C file, and how it relates to the program.
 *
 * @param lines the text, with no line feeds
 * @param origins for each line, what it was written for; nothing for the runtime and for helpers
 * @param unit the model that the text was rendered from
 * @param program the IR that the model was made from; origins hold its very statements
 * @param functions the C name of each function that the file holds
 * @param variables the C name of each local of those, and of each of their flags
 */
public record Listing(
    List<String> lines,
    List<List<Origin>> origins,
    CDecl.Unit unit,
    Program program,
    Map<FnKey, String> functions,
    Map<FnKey, Names> variables) {

  /** The C names in one function. A local that the C has no use for may have none. */
  public record Names(Map<Local, String> locals, Map<Flag, String> flags) {}

  public String text() {
    return String.join("\n", lines) + "\n";
  }
}
