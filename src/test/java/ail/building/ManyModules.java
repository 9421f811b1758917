package ail.building;

import ail.cli.Workspace;
import java.io.IOException;

/** A program of many modules, each with a type of one name, and each calling the one before. */
final class ManyModules {
  private static final String MAKEFILE =
      """
      include ail.mk
      $(call ail_program,many,main.ail,--split)
      many: $(many_OBJECTS)
      \t$(CC) -o $@ $^ -lm
      """;

  private static final String MODULE =
      """
      %s
      pub struct Item { pub weight: Int }

      pub fn step(n: Int) -> Int {
          let item = Item { weight: n + 1 };
          %s(item.weight)
      }
      """;

  private ManyModules() {}

  /** It prints its count of modules. */
  static void write(Workspace project, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      String before = "m" + (i - 1);
      project.write(
          "m" + i + ".ail",
          i == 0
              ? MODULE.formatted("", "")
              : MODULE.formatted("use " + before + ";", before + "::step"));
    }
    project.write(
        "main.ail", "use m%d;\nfn main() { println(m%<d::step(0)); }\n".formatted(count - 1));
    project.write("Makefile", MAKEFILE);
  }
}
