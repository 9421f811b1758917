package ail.audit;

import static org.assertj.core.api.Assertions.assertThat;

import ail.audit.Report.EventKind;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a report says of each value's life, and of each function's borrows. */
class ValuesTest {
  private static final String PORT =
      """
      struct Port { id: i32 } impl Port { drop(&mut self) { println(self.id); } }
      fn close(port: Port) {} fn asks(text: Str) -> bool { println(&text); text.len() > 1 }
      """;

  @TempDir Path folder;

  @Test
  void followsAConditionalMove() throws Exception {
    Audited audited = Audited.of(folder, Audited.SERVE);
    assertThat(audited.life("serve", "port"))
        .containsSubsequence(
            "4 given by the caller",
            "5 [if `!keep`] this arm consumes `port`",
            "6 [if `!keep`] moved into `hand_over`",
            "6 [if `!keep`] `port_live = false`",
            "9 destroyed at the end of its scope, if `port_live`");
    assertThat(audited.value("serve", "port").mentions())
        .containsExactly(new Report.Mention(0, 4, 10), new Report.Mention(0, 6, 19));
  }

  @Test
  void showsTheEarlyFreeOnTheOtherArm() throws Exception {
    assertThat(Audited.of(folder, Audited.SERVE, "--live-flags=needed").life("serve", "note"))
        .containsExactly(
            "4 given by the caller",
            "5 [if `!keep`] this arm consumes `note`",
            "6 [if `!keep`] moved into `hand_over`",
            "7 [unless `!keep`] destroyed");
  }

  @Test
  void tellsApartADropThatCannotRun() throws Exception {
    Audited audited = Audited.of(folder, Audited.SERVE);
    Report.Event last = audited.value("main", "first").events().getLast();
    assertThat(last.kind()).isEqualTo(EventKind.NEVER_DESTROYED);
    assertThat(audited.c(last.cLines())).contains("first_live", "Port_drop");
  }

  @Test
  void saysWhatEachWayOutDoes() throws Exception {
    String source =
        """
        fn work(n: i32) {
            if n == 0 { return; }
            let port = Port { id: n };
            if n == 1 { return; }
            if n == 2 { close(port); return; }
            if n == 3 { close(port); }
            if n > 2 { return; }
            println(n);
        }
        fn main() { work(std::env::args().len() as i32); }
        """;
    assertThat(Audited.of(folder, PORT + source).life("work", "port"))
        .filteredOn(event -> event.contains("leaves"))
        .containsExactly(
            "6 [if `n == 1`] `return` leaves its scope: it is destroyed on the way out",
            "7 [if `n == 2`] `return` leaves its scope: nothing is left to destroy",
            "9 [if `n > 2`] `return` leaves its scope: it is destroyed on the way out, if it is"
                + " still live");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          if a != "x" { close(port); }                           # if `a != "x"`
          if a == "x" { println(n); } else { close(port); }      # unless `a == "x"`
          if n > 1 && asks(f"{n}") { close(port); }              # if `n > 1` and `asks(f"{n}")`
          if a != "x" || asks(f"{n}") { close(port); }           # if (`a != "x"` or `asks(f"{n}")`)
          match n { 1 | 2 => close(port), _ => println(a) }      # if `n` takes the arm `1 | 2`
          let Some(_) = a.find('x') else { close(port); return; }; # unless `a.find('x')` is `Some`
          """)
  void wordsTheConditionsAsTheSourceDoes(String statement, String condition) throws Exception {
    String source =
        "fn work(port: Port, a: &Str, n: i32) { %s }\n".formatted(statement)
            + "fn main() { work(Port { id: 1 }, \"a\", 2); }\n";
    assertThat(Audited.of(folder, PORT + source).life("work", "port"))
        .contains("3 [" + condition + "] moved into `close`");
  }

  @Test
  void followsAFieldAndABinder() throws Exception {
    String source =
        """
        fn work(pair: (Port, Port), maybe: Option<Port>) {
            close(pair.0);
            if let Some(inner) = maybe { close(inner); }
        }
        fn main() { work((Port { id: 1 }, Port { id: 2 }), None); }
        """;
    Audited audited = Audited.of(folder, PORT + source, "--live-flags=needed");
    assertThat(audited.life("work", "pair"))
        .contains(
            "4 `pair.0` is moved into `close`", "6 `pair.1` is destroyed at the end of its scope");
    assertThat(audited.life("work", "inner"))
        .contains("5 [if `maybe` is `Some`] moved into `close`");
  }

  @Test
  void givesTheInferredBorrows() throws Exception {
    String source =
        """
        struct Slot { text: &Str }
        fn first(a: &Str, b: &Str) -> &Str { println(b); a }
        fn keep(slot: &mut Slot, text: &Str) { slot.text = text; }
        fn main() {
            var slot = Slot { text: "a" };
            keep(&mut slot, first("b", "c"));
            println(slot.text);
        }
        """;
    Audited audited = Audited.of(folder, source);
    assertThat(audited.function("first").borrows())
        .containsExactly("The result may borrow from `a`.");
    assertThat(audited.function("keep").borrows())
        .containsExactly("After the call, `slot` may borrow from `text`.");
    assertThat(audited.function("main").borrows()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"interpreter", "json", "ports"})
  void accountsForEveryLineThatHasAFlag(String example) throws Exception {
    Audited audited = Audited.ofFile(Path.of("examples", example + ".ail"), "-g");
    for (Report.Function function : audited.report().functions()) {
      Set<Integer> explained = new HashSet<>();
      function
          .values()
          .forEach(it -> it.events().forEach(event -> explained.addAll(event.cLines())));
      for (int line = function.firstCLine(); line <= function.lastCLine(); line++) {
        String text = audited.c(List.of(line));
        if (!text.contains("/*") && text.matches(".*_live(_\\d+)?( = |\\) \\{ ).*")) {
          assertThat(explained).as(text).contains(line);
        }
      }
    }
  }
}
