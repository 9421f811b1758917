package ail.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormattingTest extends AtDesk {
  private List<JsonObject> edits(String text) {
    desk.type(MAIN, text);
    return edits();
  }

  private List<JsonObject> edits() {
    Map<String, Object> params = new HashMap<>(desk.about(MAIN));
    params.put("options", Map.of("tabSize", 8, "insertSpaces", false));
    return Desk.objects(desk.client.result("textDocument/formatting", params));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void onlyTheLinesThatChangeAreReplacedAndTheyEndAsTheOthersDo(String ending) {
    List<JsonObject> edits =
        edits("\uFEFF// é\nfn f() {\nlet _a=\"𐐀\";  let _b=2;\n}\n".replace("\n", ending));
    assertThat(edits).map(Desk::rangeOf).containsExactly("2:0-3:0");
    assertThat(Desk.strings(edits, "newText"))
        .containsExactly("    let _a = \"𐐀\";\n    let _b = 2;\n".replace("\n", ending));
  }

  @Test
  void aLastLineIsEnded() {
    List<JsonObject> edits = edits("fn f() {}");
    assertThat(edits).map(Desk::rangeOf).containsExactly("0:0-0:9");
    assertThat(Desk.strings(edits, "newText")).containsExactly("fn f() {}\n");
  }

  @Test
  void theEditsAreToTheDocumentEvenIfItsFileIsOpenUnderAnotherName() throws IOException {
    desk.save(MAIN, "fn f() {}");
    Files.createSymbolicLink(desk.folder.resolve("link.ail"), desk.folder.resolve(MAIN));
    desk.type(MAIN, "fn f() {}");
    desk.type("link.ail", "fn other(){}");
    assertThat(Desk.strings(edits(), "newText")).containsExactly("fn f() {}\n");
  }

  @Test
  void formattedOrHalfWrittenTextIsLeftAlone() {
    assertThat(edits("fn f() {}\n")).isEmpty();
    assertThat(edits("fn  f( {")).isEmpty();
  }
}
