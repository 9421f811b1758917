package ail.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ail.cli.Arguments;
import ail.ide.FlagReader;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest extends AtDesk {
  private static final String INITIALIZE =
      "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{\"capabilities\":{}}}";
  private static final String SHUTDOWN = "{\"jsonrpc\":\"2.0\",\"id\":2,\"method\":\"shutdown\"}";
  private static final String EXIT = "{\"jsonrpc\":\"2.0\",\"method\":\"exit\"}";

  private record Run(boolean wasShutDown, String output) {}

  private static Run run(String... messages) {
    ByteArrayOutputStream in = new ByteArrayOutputStream();
    Stream.of(messages).map(Client::framed).forEach(in::writeBytes);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Setup setup = new Setup(Arguments::checkOptions, "1", Map.of(), System.err);
    boolean wasShutDown = Server.serve(new ByteArrayInputStream(in.toByteArray()), out, setup);
    return new Run(wasShutDown, out.toString(UTF_8));
  }

  private static int codeOf(JsonObject response) {
    return response.getAsJsonObject("error").get("code").getAsInt();
  }

  @Test
  void theEndIsCleanOnlyAfterShutdown() {
    Run clean = run(INITIALIZE, SHUTDOWN, EXIT, INITIALIZE);
    assertThat(clean.wasShutDown()).isTrue();
    assertThat(clean.output()).endsWith("\"id\":2,\"result\":null}").doesNotContain("error");
    assertThat(run(INITIALIZE, SHUTDOWN).wasShutDown()).isTrue();
    assertThat(run(INITIALIZE, EXIT).wasShutDown()).isFalse();
    assertThat(run()).isEqualTo(new Run(false, ""));
  }

  @Test
  void requestsOutOfTurnAreRefused() {
    assertThat(run(SHUTDOWN).output()).contains("\"code\":-32002");
    assertThat(run(INITIALIZE, INITIALIZE).output()).contains("\"code\":-32600");
    assertThat(run(INITIALIZE, SHUTDOWN, SHUTDOWN).output()).contains("\"code\":-32600");
  }

  @Test
  void badMessagesLeaveTheServerRunning() {
    desk.client.tell("no/notice", Map.of());
    desk.client.send("{not json");
    assertThat(codeOf(desk.client.await(message -> message.has("error")))).isEqualTo(-32700);
    desk.client.change(desk.uri("closed.ail"), 1, Map.of("text", ""));
    assertThat(codeOf(desk.client.ask("textDocument/moniker", Map.of()))).isEqualTo(-32601);
    assertThat(codeOf(desk.client.ask("$/unknown", Map.of()))).isEqualTo(-32601);
    assertThat(desk.client.ask("textDocument/hover", Map.of()).toString())
        .contains("error", "getPosition");
    assertThat(desk.askAt("hover", desk.uri("absent.ail"), 0, 0).isJsonNull()).isTrue();
  }

  @Test
  void aClassThatCannotBeLoadedLeavesTheServerAnswering() throws IOException {
    FlagReader broken =
        (root, words, folder) -> {
          throw new NoClassDefFoundError("ail/Gone");
        };
    try (Desk faulty = new Desk(parent, "{}", broken)) {
      faulty.client.open(faulty.uri(MAIN), 1, "fn main() {}");
      JsonObject complaint = faulty.client.await(message -> message.has("method"));
      assertThat(complaint.toString()).contains("window/showMessage", "ail/Gone");
      JsonObject response = faulty.client.ask("textDocument/documentSymbol", faulty.about(MAIN));
      assertThat(codeOf(response)).isEqualTo(-32603);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void columnsCountUtf16UnitsWhateverEndsTheLines(String ending) {
    desk.type(MAIN, String.join(ending, "fn f(a: u8) {", "\t(\"é𐐀\", a, b);", "}"));
    assertThat(desk.diagnostics(MAIN)).map(Desk::rangeOf).containsExactly("1:12-1:13");
    assertThat(Desk.rangeOf(desk.askAt("hover", desk.uri(MAIN), 1, 9))).isEqualTo("1:9-1:10");

    desk.client.change(
        desk.uri(MAIN),
        9,
        Client.edit(Client.range(1, 4, 1, 6), ""),
        Client.edit(Client.range(0, 99, 1, 0), " "),
        Client.edit(Client.range(99, 0, 99, 0), ending + "fn g() { c; }"));
    assertThat(desk.client.awaitDiagnostics(desk.uri(MAIN), 9))
        .map(Desk::rangeOf)
        .containsExactly("0:24-0:25", "2:9-2:10");
  }

  @Test
  void aByteOrderMarkCountsOnlyIfTheEditorHasIt() throws IOException {
    desk.save("geo.ail", "\uFEFFpub fn area() {}");
    desk.type(MAIN, "\uFEFFuse geo::area;");
    assertThat(Desk.rangeOf(desk.askAt("hover", desk.uri(MAIN), 0, 10))).isEqualTo("0:10-0:14");
    assertThat(Desk.places(desk.askAt("definition", desk.uri(MAIN), 0, 10)))
        .containsExactly("geo.ail 0:7-0:11");
  }

  @Test
  void aPositionPastItsLineIsAtTheEndOfThatLine() {
    desk.type(MAIN, "fn f(a: u8) -> u8 { a\n}");
    assertThat(Desk.rangeOf(desk.askAt("hover", desk.uri(MAIN), 0, 500))).isEqualTo("0:20-0:21");
    assertThat(desk.askAt("hover", desk.uri(MAIN), 500, 0).isJsonNull()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file:///a%20b/caf%C3%A9+%5B1%5D.ail",
        "file:///a%20b/caf%c3%a9%2B[1].ail",
        "file://localhost/a b/café+[1].ail",
        "FILE:/a b/café+[1].ail"
      })
  void urisAreReadHoweverTheyAreEscaped(String uri) {
    assertThat(Uris.toPath(uri)).hasToString("/a b/café+[1].ail");
  }
}
