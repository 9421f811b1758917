package ail.scaling;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * One shape of large program.
 *
 * @param size how many of its unit make a large one
 * @param modules gives the text of each module for a size; the root is {@link #ROOT}
 */
record Workload(String title, int size, IntFunction<Map<String, String>> modules) {
  static final String ROOT = "main";

  private static final List<String> DENSE =
      List.of(
          "if at < 60 { cells[at] += total; at += 1; }",
          "if cells[at % 64] > # { total -= 1; } else { total += k; }",
          "for i in 0..8 { cells[i] += total; }",
          "total = (total + k * $) % 1000;");

  private static final String SURROUNDINGS =
      """
      use std::env;
      struct Port { name: Str }
      impl Port { drop(&mut self) { println(self.name); } }
      fn close(_port: Port) {}
      fn take(text: Str) { drop text; }
      fn twice(k: Int) -> Int { 2 * k }
      fn main() { println(large(env::args().len() as Int)); }
      """;

  private static final String MODULE =
      """
      pub struct Item { pub count: Int, pub name: Str }
      impl Item { fn new(count: Int) -> Item { Item { count, name: f"item {count}" } } }
      pub fn visit(k: Int) { let item = Item::new(k + #); println(item.name); %s }
      """;

  static final List<Workload> ALL =
      List.of(
          function("lines that print", 10_000, size -> Lines.of(size, "println(f\"#: {k + #}\");")),
          function(
              "lines of sums, indexes and loops",
              10_000,
              size ->
                  "var cells = [0; 64]; var at = k as usize; var total = 0;\n"
                      + Lines.of(size, line -> DENSE.get(line % DENSE.size()))),
          function(
              "owners, each moved on one path",
              2_000,
              size -> Lines.of(size, "let s# = f\"{k}\"; if k == # { take(s#); }")),
          function(
              "owners, each before an early exit",
              2_000,
              size -> Lines.of(size, "let s# = f\"{k}\"; if s#.len() == # { return twice(k); }")),
          function(
              "owners with a borrow, a move and an exit",
              2_000,
              size ->
                  Lines.of(
                      size,
                      "let p# = Port { name: f\"{k}\" }; let r# = &p#.name;"
                          + " if r#.len() == # { close(p#); } else if k == # { return 1; }")),
          function("arms on integers", 5_000, size -> match("k", Lines.of(size, "# => k + #,"))),
          function(
              "arms on strings", 5_000, size -> match("&f\"{k}\"", Lines.of(size, "\"w#\" => #,"))),
          function(
              "arms on tuples",
              5_000,
              size ->
                  match(
                      "(k, k + 1)",
                      Lines.of(size, arm -> "(%d, %d) => #,".formatted(arm / 70, arm % 70)))),
          function(
              "arms on variants",
              5_000,
              size ->
                  "enum Wide { Other,\n%s}\n".formatted(Lines.of(size, "V#(Int),"))
                      + match("V0(k)", Lines.of(size, "V#(n) => n,"))),
          new Workload("modules in a cycle", 1_000, Workload::cycle),
          new Workload("modules that the root imports", 1_000, Workload::star));

  private static Workload function(String title, int size, IntFunction<String> body) {
    return new Workload(
        title,
        size,
        count ->
            Map.of(
                ROOT, SURROUNDINGS + "fn large(k: Int) -> Int {\n" + body.apply(count) + "0 }\n"));
  }

  private static String match(String scrutinee, String arms) {
    return "println(match " + scrutinee + " {\n" + arms + "_ => 0 });\n";
  }

  private static Map<String, String> cycle(int size) {
    Map<String, String> modules = new HashMap<>();
    modules.put(ROOT, "use m0; fn main() { m0::visit(3); }\n");
    for (int index = 0; index < size; index++) {
      String next = "m" + (index + 1) % size;
      String text = MODULE.formatted("if k > 0 { " + next + "::visit(k - 1); }");
      modules.put("m" + index, "use " + next + ";\n" + Lines.numbered(text, index));
    }
    return modules;
  }

  private static Map<String, String> star(int size) {
    Map<String, String> modules = new HashMap<>();
    modules.put(
        ROOT,
        Lines.of(size, "use m#;") + "fn main() {\n" + Lines.of(size, "m#::visit(1);") + "}\n");
    for (int index = 0; index < size; index++) {
      modules.put("m" + index, Lines.numbered(MODULE.formatted(""), index));
    }
    return modules;
  }

  /** Writes the modules into a folder, and gives the root. */
  Path write(int count, Path folder) throws IOException {
    for (Map.Entry<String, String> module : modules.apply(count).entrySet()) {
      Files.writeString(folder.resolve(module.getKey() + ".ail"), module.getValue());
    }
    return folder.resolve(ROOT + ".ail");
  }
}
