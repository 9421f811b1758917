package ail.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import ail.cli.Arguments;
import ail.ide.FlagReader;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A folder, and a server in this JVM with an editor's session on it. */
final class Desk implements AutoCloseable {
  static final String CURSOR = "‸";
  static final String ABLE =
      """
      {"textDocument": {
        "hover": {"contentFormat": ["markdown", "plaintext"]},
        "publishDiagnostics": {"relatedInformation": true, "tagSupport": {"valueSet": [1]}},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": true, "symbolKind": {}}}}
      """;

  final Path folder;
  final Path cache;
  final Client client;
  private final OutputStream toServer;
  private final CompletableFuture<Boolean> ending = new CompletableFuture<>();
  private final Map<String, String> texts = new HashMap<>();
  private int version;

  Desk(Path parent) throws IOException {
    this(parent, ABLE, Arguments::checkOptions);
  }

  Desk(Path parent, String capabilities, FlagReader flags) throws IOException {
    this.folder = Files.createDirectories(parent.resolve("mon café+"));
    this.cache = parent.resolve("cache");
    Pipe up = Pipe.open();
    Pipe down = Pipe.open();
    this.toServer = Channels.newOutputStream(up.sink());
    this.client = new Client(Channels.newInputStream(down.source()), toServer);
    PrintStream log = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    Setup setup = new Setup(flags, "1", Map.of("XDG_CACHE_HOME", cache.toString()), log);
    Thread.ofPlatform().daemon().start(() -> serve(up, down, setup));
    client.result(
        "initialize",
        Map.of(
            "rootUri", folder.toUri().toString(),
            "capabilities", JsonParser.parseString(capabilities)));
  }

  private void serve(Pipe up, Pipe down, Setup setup) {
    try (InputStream in = Channels.newInputStream(up.source());
        OutputStream out = Channels.newOutputStream(down.sink())) {
      ending.complete(Server.serve(in, out, setup));
    } catch (IOException | RuntimeException failure) {
      ending.completeExceptionally(failure);
    }
  }

  @Override
  public void close() throws IOException {
    toServer.close();
    ending.join();
  }

  String uri(String name) {
    return folder.resolve(name).toUri().toString();
  }

  void save(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  /** Opens or changes a document, and waits until every file's diagnostics have come. */
  void type(String name, String text) {
    if (texts.put(name, text) == null) {
      client.open(uri(name), ++version, text);
    } else {
      client.change(uri(name), ++version, Map.of("text", text));
    }
    client.awaitDiagnostics(uri(name), version);
    // The rest of one check's diagnostics are sent before any later request is answered.
    client.result("textDocument/documentSymbol", about(name));
  }

  Map<String, Object> about(String name) {
    return Map.of("textDocument", Map.of("uri", uri(name)));
  }

  /** What the editor now shows for a file. */
  List<JsonObject> diagnostics(String name) {
    List<JsonObject> sent =
        client.heard("textDocument/publishDiagnostics").stream()
            .filter(it -> it.get("uri").getAsString().equals(uri(name)))
            .toList();
    return sent.isEmpty() ? List.of() : objects(sent.getLast().get("diagnostics"));
  }

  List<String> codes(String name) {
    return strings(diagnostics(name), "code");
  }

  /** Types a text, and asks about the place in it that {@link #CURSOR} marks. */
  JsonElement askAtCursor(String method, String name, String marked) {
    type(name, marked.replace(CURSOR, ""));
    String before = marked.substring(0, marked.indexOf(CURSOR));
    int line = (int) before.chars().filter(each -> each == '\n').count();
    return askAt(method, uri(name), line, before.length() - before.lastIndexOf('\n') - 1);
  }

  JsonElement askAt(String method, String uri, int line, int character) {
    return client.result(
        "textDocument/" + method,
        Map.of(
            "textDocument", Map.of("uri", uri),
            "position", Client.position(line, character),
            "context", Map.of("includeDeclaration", true, "triggerKind", 1)));
  }

  static List<JsonObject> objects(JsonElement array) {
    return array.getAsJsonArray().asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  static List<String> strings(List<JsonObject> objects, String field) {
    return objects.stream().map(it -> it.get(field).getAsString()).toList();
  }

  /** Such as {@code 0:4-0:7}. */
  static String rangeOf(JsonElement owner) {
    JsonObject range = owner.getAsJsonObject().getAsJsonObject("range");
    return positionOf(range.get("start")) + "-" + positionOf(range.get("end"));
  }

  private static String positionOf(JsonElement position) {
    return position.getAsJsonObject().get("line")
        + ":"
        + position.getAsJsonObject().get("character");
  }

  static Path fileOf(JsonObject location) {
    return Path.of(URI.create(location.get("uri").getAsString()));
  }

  /** Such as {@code main.ail 0:4-0:7}. */
  static List<String> places(JsonElement locations) {
    return objects(locations).stream()
        .map(it -> fileOf(it).getFileName() + " " + rangeOf(it))
        .toList();
  }
}
