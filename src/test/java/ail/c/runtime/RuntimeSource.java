package ail.c.runtime;

import ail.c.model.CDecl;
import ail.c.render.Origins;
import ail.c.render.Templates;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The runtime alone as C, for tests that write the rest of a program by hand. */
final class RuntimeSource {
  private static final String SITES =
      """
      #define AIL_LINE_BITS 16
      const char *const ail_files[] = { "test" };""";

  private RuntimeSource() {}

  static String of(RuntimeLibrary runtime, Set<String> settings) {
    RuntimeText text = runtime.text(settings, Sharing.NONE);

    List<String> lines = new ArrayList<>(text.features());
    lines.add(Templates.C.render("node", text.includes()));
    lines.add(SITES);
    for (CDecl declaration : text.declarations()) {
      lines.addAll(
          Templates.C.page("node", (Record) declaration, new Origins(), Optional.empty()).lines());
    }
    return String.join("\n", lines) + "\n";
  }
}
