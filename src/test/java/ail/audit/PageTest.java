package ail.audit;

import static org.assertj.core.api.Assertions.assertThat;

import ail.footprint.Footprint;
import ail.footprint.Footprint.Frame;
import ail.footprint.Footprint.Stack;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page, in a real browser. */
class PageTest {
  @TempDir Path folder;

  private static List<Integer> numbers(JsonObject seen, String name) {
    return seen.getAsJsonArray(name).asList().stream().map(JsonElement::getAsInt).toList();
  }

  private static String text(JsonObject seen, String name) {
    return seen.get(name).getAsString();
  }

  @Test
  void pickingAValueHighlightsItsLifeInBothPanes() throws Exception {
    Audited audited = Audited.of(folder, Audited.SERVE);
    String script =
        """
        row("source", 6).querySelector(".value").click();
        seen.source = linesOf("source", ".event");
        seen.moved = linesOf("c", ".moved");
        seen.destroyed = linesOf("c", ".destroyed");
        seen.flags = linesOf("c", ".flag");
        seen.life = document.querySelector(".life").textContent;
        press(document.body, "Escape");
        seen.cleared = linesOf("source", ".event").concat(linesOf("c", ".event"));
        having(".values button", "note").click();
        seen.never = linesOf("c", ".never");
        """;
    JsonObject seen = Browser.run(folder, audited.report(), "", script);
    assertThat(numbers(seen, "source")).containsExactly(4, 5, 6, 9);
    assertThat(audited.c(numbers(seen, "moved"))).contains("hand_over(port").hasLineCount(1);
    assertThat(audited.c(numbers(seen, "destroyed"))).contains("Port_drop").hasLineCount(1);
    assertThat(audited.c(numbers(seen, "flags")))
        .contains("port_live = false")
        .doesNotContain("note");
    assertThat(text(seen, "life")).contains("if !keep", "moved into hand_over");
    assertThat(numbers(seen, "cleared")).isEmpty();
    assertThat(audited.c(numbers(seen, "never"))).contains("Str_drop(&note)").hasLineCount(1);
  }

  @Test
  void linesAreLinkedBothWays() throws Exception {
    Audited audited = Audited.of(folder, Audited.SERVE);
    String script =
        """
        row("source", 8).click();
        seen.c = linesOf("c", ".linked");
        having("#c-pane .row", "demo_hand_over(port").click();
        seen.source = linesOf("source", ".linked");
        const find = document.querySelector("#c-pane .find");
        find.value = "_args(void) {";
        press(find, "Enter");
        seen.file = document.querySelector("select").selectedOptions[0].text;
        seen.library = document.querySelector("#source-pane .linked").textContent;
        """;
    JsonObject seen = Browser.run(folder, audited.report(), "", script);
    assertThat(audited.c(numbers(seen, "c"))).contains("served").doesNotContain("hand_over");
    assertThat(numbers(seen, "source")).containsExactly(6);
    assertThat(text(seen, "file")).isEqualTo("std/env.ail");
    assertThat(text(seen, "library")).contains("fn args");
  }

  @Test
  void worksByKeyboardFromAnAddress() throws Exception {
    Audited audited = Audited.of(folder, Audited.SERVE);
    String script =
        """
        const source = document.querySelector("#source-pane .viewport");
        press(source, "ArrowDown");
        seen.cursor = linesOf("source", ".linked");
        press(source, "Enter");
        press(source, "Enter");
        seen.picked = document.querySelector(".picked").textContent;
        press(source, "p");
        seen.last = linesOf("source", ".linked");
        press(document.getElementById("values-tab"), "ArrowRight");
        seen.tab = document.activeElement.textContent;
        """;
    JsonObject seen = Browser.run(folder, audited.report(), "#source=0:5", script);
    assertThat(numbers(seen, "cursor")).containsExactly(6);
    assertThat(text(seen, "picked")).isEqualTo("note");
    assertThat(numbers(seen, "last")).containsExactly(9);
    assertThat(text(seen, "tab")).isEqualTo("Inventories");
  }

  @Test
  void entriesAndFramesAreLinks() throws Exception {
    Report plain = Audited.of(folder, "fn main() {\n    panic(\"no\");\n}\n").report();
    int head = plain.functions().getLast().firstCLine();
    List<Frame> chain = List.of(new Frame("deep", 40));
    Stack stack = new Stack("main", false, OptionalLong.of(40), Optional.empty(), chain);
    Stack total =
        new Stack("all", false, OptionalLong.empty(), Optional.of("it recurses"), List.of());
    Footprint footprint = new Footprint("cc", List.of(), 9, 9, List.of(), List.of(stack), total);
    Report.Memory memory = new Report.Memory(footprint, Map.of("deep", head));
    Report report =
        new Report(
            plain.format(),
            plain.build(),
            plain.files(),
            plain.c(),
            plain.functions(),
            plain.inventories(),
            memory,
            null);
    String script =
        """
        having("#summary button", "traps").click();
        having(".entry-main", "panic").click();
        seen.trap = linesOf("source", ".linked");
        document.getElementById("memory-tab").click();
        seen.memory = document.getElementById("memory").innerText;
        having(".chain button", "deep").click();
        seen.frame = linesOf("c", ".linked");
        """;
    JsonObject seen = Browser.run(folder, report, "", script);
    assertThat(numbers(seen, "trap")).containsExactly(2);
    assertThat(text(seen, "memory")).contains("no bound", "it recurses", "40 B");
    assertThat(numbers(seen, "frame")).containsExactly(head);
  }

  @Test
  void hostileTextStaysText() throws Exception {
    String markup = "</script><img src=x onerror=\"window.ran = 1\"><!-- <script> $json$";
    String source =
        "/// %s\n".formatted(markup)
            + "fn main() {\n"
            + "    let text: Str = \"</script><b id=bold>\";\n"
            + "    if text != \"<img src=x>`\" { drop text; }\n"
            + "}\n"
            + "// a\u2028b\u202Ec\u2066d\u001b\n";
    Path file = Files.writeString(folder.resolve("<img src=x>&amp;\u202E.ail"), source);
    Report report = Audited.ofFile(file).report();
    String script =
        """
        row("source", 3).querySelector(".value").click();
        seen.made = all("img, #bold").length + (window.ran ?? 0);
        seen.scripts = all("script").length;
        seen.comment = row("source", 1).querySelector(".text").textContent;
        seen.controls = row("source", 6).querySelector(".text").textContent;
        seen.title = document.title;
        seen.everything = all("header, main, #drawer").map((it) => it.textContent).join("");
        """;
    JsonObject seen = Browser.run(folder, report, "", script);
    assertThat(seen.get("made").getAsInt()).isZero();
    assertThat(seen.get("scripts").getAsInt()).isEqualTo(3);
    assertThat(text(seen, "comment")).isEqualTo("/// " + markup);
    assertThat(text(seen, "controls")).isEqualTo("// aU+2028bU+202EcU+2066dU+001B");
    assertThat(text(seen, "title")).startsWith("<img src=x>&amp;U+202E.ail");
    assertThat(text(seen, "everything")).doesNotContain("\u2028", "\u202E", "\u2066");
  }

  @Test
  void drawsOnlyTheLinesInView() throws Exception {
    Report report = Audited.ofFile(Path.of("examples", "interpreter.ail")).report();
    String script =
        """
        press(document.querySelector("#c-pane .viewport"), "End");
        seen.rows = linesOf("c", "");
        """;
    assertThat(numbers(Browser.run(folder, report, "", script), "rows"))
        .hasSizeLessThan(100)
        .endsWith(report.c().lines().size());
  }
}
