package ail.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Arguments;
import ail.driver.Options;
import ail.ide.FlagReader;
import ail.source.Platform;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest extends AtDesk {
  private static final String MOVES_TWICE =
      """
      fn take(text: Str) { drop text; }
      fn main() {
          let text: Str = "a";
          take(text);
          take(text);
      }
      """;
  private static final String USES_GEO = "use geo;\nfn main() { geo::area(); }";

  @Test
  void aFileThatWasNeverSavedGetsCodesAndRelatedPlaces() {
    desk.type(MAIN, MOVES_TWICE);
    assertThat(desk.codes(MAIN)).containsExactly("use-after-move");
    JsonObject error = desk.diagnostics(MAIN).getFirst();
    assertThat(Desk.rangeOf(error)).isEqualTo("4:9-4:13");
    assertThat(error.get("message").getAsString()).contains("\nhint: ");
    assertThat(Desk.objects(error.get("relatedInformation")))
        .map(it -> Desk.rangeOf(it.get("location")))
        .contains("3:9-3:13");
    desk.type(MAIN, MOVES_TWICE.replaceFirst("take\\(text\\);", ""));
    assertThat(desk.codes(MAIN)).isEmpty();
  }

  @Test
  void anEditorWithoutRelatedPlacesHasThemInTheMessage() throws IOException {
    try (Desk plain = new Desk(parent, "{}", Arguments::checkOptions)) {
      plain.type(MAIN, MOVES_TWICE);
      JsonObject error = plain.diagnostics(MAIN).getFirst();
      assertThat(error.has("relatedInformation")).isFalse();
      assertThat(error.get("message").getAsString()).contains("main.ail:4: ");
    }
  }

  @Test
  void aDocumentWithNoFileIsChecked() {
    desk.client.open("untitled:Untitled-1", 1, MOVES_TWICE);
    JsonArray found = desk.client.awaitDiagnostics("untitled:Untitled-1", 1);
    assertThat(Desk.strings(Desk.objects(found), "code")).containsExactly("use-after-move");
  }

  @Test
  void halfWrittenTextHasOnlyItsSyntaxErrors() {
    desk.type(MAIN, "fn main() {\n    let a = ;\n    println(a);\n}");
    assertThat(desk.codes(MAIN)).containsExactly("syntax");
  }

  @Test
  void noMainIsNeededButABadOneIsRefused() {
    desk.type(MAIN, "pub fn f() {}");
    assertThat(desk.codes(MAIN)).isEmpty();
    desk.type(MAIN, "fn main(_a: Int) {}");
    assertThat(desk.codes(MAIN)).containsExactly("bad-main");
  }

  @Test
  void testsAreChecked() {
    desk.type(MAIN, "#[cfg(test)] fn one() -> Int { 1 }\ntest \"t\" { let _b: bool = one(); }");
    assertThat(desk.codes(MAIN)).containsExactly("type-mismatch");
  }

  @Test
  void theTreeNotationIsChecked() throws IOException {
    String tree = Files.readString(Path.of("examples/tree_list.ail"));
    desk.type(MAIN, tree);
    assertThat(desk.codes(MAIN)).isEmpty();
    desk.type(MAIN, tree.substring(0, tree.lastIndexOf(')')));
    assertThat(desk.codes(MAIN)).containsExactly("syntax");
  }

  @Test
  void anUnsavedEditBreaksAndMendsAClosedModule() throws IOException {
    desk.save(MAIN, USES_GEO);
    desk.save("geo.ail", "pub fn area() {}");
    desk.type("geo.ail", "pub fn size() {}");
    assertThat(desk.codes(MAIN)).containsExactly("unknown-name");
    desk.type("geo.ail", "pub fn area() {}");
    assertThat(desk.codes(MAIN)).isEmpty();
  }

  @Test
  void closingADocumentGoesBackToTheDisk() throws IOException {
    desk.save("geo.ail", "pub fn area() {}");
    desk.type(MAIN, USES_GEO);
    desk.type("geo.ail", "fn area() {}");
    assertThat(desk.codes(MAIN)).containsExactly("private");
    desk.client.tell("textDocument/didClose", desk.about("geo.ail"));
    desk.client.awaitDiagnostics(desk.uri(MAIN), it -> it.getAsJsonArray("diagnostics").isEmpty());
    assertThat(desk.codes(MAIN)).isEmpty();
  }

  @Test
  void aChangeOnDiskIsNoticedUnannounced() throws IOException {
    desk.type(MAIN, USES_GEO);
    assertThat(desk.codes(MAIN)).containsExactly("module-not-found");
    desk.save("geo.ail", "pub fn area() {}");
    desk.client.awaitDiagnostics(desk.uri(MAIN), it -> it.getAsJsonArray("diagnostics").isEmpty());
    assertThat(desk.codes(MAIN)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"main.ail", "lib.ail", "app.ail"})
  void aModuleInAFolderIsCheckedFromItsRoot(String root) throws IOException {
    desk.save(root, "use net::frame;\npub fn go() { frame::send(); }");
    desk.save("net/wire.ail", "pub fn put() {}");
    desk.type("net/frame.ail", "use net::wire;\npub fn send() { wire::put(); }");
    assertThat(desk.codes("net/frame.ail")).isEmpty();
  }

  @Test
  void aRootWithASyntaxErrorKeepsItsModules() throws IOException {
    desk.save(MAIN, "use net::frame;\nfn main() {");
    desk.save("net/wire.ail", "pub fn put() {}");
    desk.type("net/frame.ail", "use net::wire;\npub fn send() { wire::put(); }");
    assertThat(desk.codes("net/frame.ail")).isEmpty();
    assertThat(desk.codes(MAIN)).containsExactly("syntax");
  }

  @Test
  void aModuleOfTwoProgramsHasEachDiagnosticOnce() {
    desk.type("one.ail", USES_GEO);
    desk.type("two.ail", USES_GEO);
    desk.type("geo.ail", "pub fn area() { let unused = 1; }");
    assertThat(desk.codes("geo.ail")).containsExactly("unused-variable");
    assertThat(desk.diagnostics("geo.ail").getFirst().get("tags")).hasToString("[1]");
  }

  @Test
  void aFileIsTheSameThroughALink() throws IOException {
    desk.save("real/main.ail", USES_GEO);
    desk.save("real/geo.ail", "pub fn area() {}");
    Files.createSymbolicLink(desk.folder.resolve("link"), desk.folder.resolve("real"));
    desk.type("link/main.ail", USES_GEO);
    desk.type("real/geo.ail", "pub fn size() {}");
    assertThat(desk.codes("link/main.ail")).containsExactly("unknown-name");
    assertThat(desk.codes("real/main.ail")).isEmpty();
  }

  @Test
  void flagsAboveTheRootApplyWithPathsFromTheirOwnFolder() throws IOException {
    desk.save("ail.flags", "\uFEFF# the board\r\n--target board.properties\r\n-I 'our vendor'\r\n");
    desk.save("board.properties", "extends = cortex-m3");
    desk.save("our vendor/geo.ail", "#[cfg(bare_metal)] pub fn area() {}");
    desk.type("src/main.ail", USES_GEO);
    assertThat(desk.codes("src/main.ail")).isEmpty();
    assertThat(desk.diagnostics("ail.flags")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--target z80", "--fast", "-I nowhere", "other.ail", "-I 'open"})
  void badFlagsAreReportedOnceAndIgnored(String flags) throws IOException {
    desk.save("ail.flags", flags);
    desk.type(MAIN, "fn main() {}");
    desk.type(MAIN, MOVES_TWICE);
    assertThat(desk.codes(MAIN)).containsExactly("use-after-move");
    assertThat(desk.diagnostics("ail.flags")).hasSize(1);
    assertThat(Desk.strings(desk.client.heard("window/showMessage"), "message"))
        .singleElement()
        .asString()
        .contains("ail.flags is ignored", flags.substring(flags.indexOf(' ') + 1));
    desk.save("ail.flags", "--alloc none");
    desk.type(MAIN, "fn main() { var all = Vec::new(); all.push(1); }");
    assertThat(desk.diagnostics("ail.flags")).isEmpty();
    assertThat(desk.codes(MAIN)).contains("allocates");
  }

  @Test
  void aLimitIsADiagnostic() {
    desk.type(MAIN, "fn main() { " + "(".repeat(5_000) + " }");
    assertThat(desk.codes(MAIN)).containsExactly("limit");
    desk.type(MAIN, "fn main() {}");
    assertThat(desk.codes(MAIN)).isEmpty();
  }

  @Test
  void aCompilerBugIsShownAndTheNextVersionIsChecked() throws IOException {
    // The stages cannot cope with this width, and only a program that uses it finds that out.
    FlagReader broken =
        (root, words, folder) -> {
          Options sound = Arguments.checkOptions(root, words, folder);
          Platform.Widths widths = new Platform.Widths(64, 32, 13, true);
          Platform odd =
              new Platform("odd", widths, sound.platform().features(), List.of(), Set.of());
          return sound.with(root, odd, sound.goal());
        };
    try (Desk faulty = new Desk(parent, "{}", broken)) {
      faulty.type(MAIN, "use std::ffi::c_long;\nconst A: c_long = 1 + 2;");
      assertThat(faulty.diagnostics(MAIN).toString())
          .contains("internal compiler error", "13 bits");
      faulty.type(MAIN, MOVES_TWICE);
      assertThat(faulty.codes(MAIN)).containsExactly("use-after-move");
    }
  }

  @Test
  void editsThatWaitTogetherAreCheckedOnce() throws IOException {
    CompletableFuture<Void> started = new CompletableFuture<>();
    CompletableFuture<Void> allSent = new CompletableFuture<>();
    FlagReader slow =
        (root, words, folder) -> {
          started.complete(null);
          allSent.join();
          return Arguments.checkOptions(root, words, folder);
        };
    try (Desk held = new Desk(parent, "{}", slow)) {
      held.client.open(held.uri(MAIN), 1, MOVES_TWICE);
      started.join();
      for (int version = 2; version <= 20; version++) {
        held.client.change(held.uri(MAIN), version, Map.of("text", "// " + version));
      }
      // This is refused by the thread that reads, which has then read all the edits.
      held.client.ask("no/method", Map.of());
      allSent.complete(null);
      assertThat(held.client.awaitDiagnostics(held.uri(MAIN), 20)).isEmpty();
      assertThat(held.client.heard("textDocument/publishDiagnostics")).hasSize(1);
    }
  }

  @Test
  void aLargeProgramGetsWhatTheWholeCheckAddsToTheQuickOne() {
    String padding = "// Only a large program is checked in two steps.\n".repeat(500);
    desk.type(MAIN, padding + "pure fn f() {}");
    desk.client.change(desk.uri(MAIN), 2, Map.of("text", padding + "pure fn f() { println(1); }"));
    desk.client.awaitDiagnostics(desk.uri(MAIN), it -> !it.getAsJsonArray("diagnostics").isEmpty());
    assertThat(desk.codes(MAIN)).containsExactly("impure");
  }
}
