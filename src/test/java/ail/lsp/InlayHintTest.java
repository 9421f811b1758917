package ail.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InlayHintTest extends AtDesk {
  private static final String PREAMBLE =
      """
      struct Port { id: i32 }
      impl Port { drop(&mut self) {} }
      fn take<T>(_value: T) {}«drops _value»
      """;

  /** Takes the hints out of a text, and expects the server to put them back. */
  private void expect(String hinted) {
    String expected = PREAMBLE + hinted;
    String text = expected.replaceAll("«[^»]*»", "");
    desk.type(MAIN, text);
    List<StringBuilder> lines = text.lines().map(StringBuilder::new).toList();
    for (JsonObject hint : hints(Client.range(0, 0, lines.size(), 0)).reversed()) {
      JsonObject at = hint.getAsJsonObject("position");
      lines
          .get(at.get("line").getAsInt())
          .insert(at.get("character").getAsInt(), "«" + hint.get("label").getAsString() + "»");
    }
    assertThat(String.join("\n", lines) + "\n").isEqualTo(expected);
  }

  private List<JsonObject> hints(Object range) {
    Object params = Map.of("textDocument", Map.of("uri", desk.uri(MAIN)), "range", range);
    return Desk.objects(desk.client.result("textDocument/inlayHint", params));
  }

  @Test
  void aConditionalMoveHasAFlagOrAnEarlyFree() {
    expect(
        """
        fn serve(port: Port, note: Str, keep: bool) {
            if !keep { take(port«moved»); take(note«moved»); }«else drops note»
            println("served");
        }«drops port if live»
        fn either(note: Str, keep: bool) {
            if keep { println(&note); }«drops note» else { take(note«moved»); }
            println("done");
        }
        """);
  }

  @Test
  void eachWayOutDropsWhatIsLiveThere() {
    expect(
        """
        fn f(a: Port, n: Int) -> Option<Port> {
            let b = Port { id: 1 };
            for i in 0..n {
                let _c = Port { id: 2 };
                if i == 1 { break«drops _c»; }
                if i == 2 { return None«drops _c, b, a»; }
            }«drops _c»
            let _d = n.checked_add(1)?«drops b, a»;
            Some(b«moved»)
        }«drops a»
        """);
  }

  @Test
  void assignmentsPartsAndTemporariesAreShown() {
    expect(
        """
        fn f(var a: Port, pair: (Port, Port)) {
            a = Port { id: 1 }«drops the old a»;
            drop a«drops a»;
            take(pair.0«moved»);
            Port { id: 2 }«drops temporary Port»;
        }«drops the rest of pair»
        """);
  }

  @Test
  void closuresMatchesAndLoopsAreShown() {
    expect(
        """
        fn keep(port: Port) -> fn() -> i32 { || port«moved».id }
        fn first(found: Option<Port>) {
            match found {
                Some(port) => take(port«takes apart found; moved»),
                None => {}
            }
        }«drops found if live»
        fn each(ports: Vec<Port>) {
            for port in ports«moved» { take(port«moved»); }
        }«drops temporary VecItems<Port>»
        """);
  }

  @Test
  void errorsLeaveTheHintsThatAreStillTrue() {
    expect(
        """
        fn twice(a: Port, _b: Port) { take(a«moved»); take(a«moved»); }
        fn mistyped(_a: Port) -> bool { 1 }
        fn broken(a: Port) { take(a«moved»; }
        fn sound(_a: Port) {}«drops _a»
        """);
  }

  @Test
  void onlyTheRangeIsAnswered() {
    desk.type(MAIN, "fn f(a: Str) -> Str { a }\nfn g(b: Str) -> Str { b }\n");
    assertThat(Desk.strings(hints(Client.range(1, 0, 2, 0)), "tooltip"))
        .containsExactly("`b` is moved to the caller, as the result.");
  }
}
