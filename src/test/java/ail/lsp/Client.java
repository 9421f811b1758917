package ail.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** An editor's end of the protocol, written without LSP4J so that it sees what is really sent. */
public final class Client {
  private static final Gson GSON = new Gson();
  private static final long PATIENCE_SECONDS = 120;
  private static final String LENGTH = "Content-Length: ";

  private final OutputStream toServer;
  private final BlockingQueue<JsonObject> incoming = new LinkedBlockingQueue<>();
  private final List<JsonObject> notifications = new ArrayList<>();
  private int lastId;

  public Client(InputStream fromServer, OutputStream toServer) {
    this.toServer = toServer;
    Thread.ofPlatform().daemon().start(() -> listen(new BufferedInputStream(fromServer)));
  }

  private void listen(InputStream in) {
    try {
      while (true) {
        String header = line(in);
        if (!header.startsWith(LENGTH) || !line(in).isEmpty()) {
          throw new IOException("not the protocol: " + header);
        }
        byte[] body = in.readNBytes(Integer.parseInt(header.substring(LENGTH.length())));
        incoming.add(JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject());
      }
    } catch (IOException end) {
      incoming.add(GSON.toJsonTree(Map.of("broken", end.toString())).getAsJsonObject());
    }
  }

  private static String line(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException(line.toString());
      }
      line.append((char) next);
    }
    return line.toString().strip();
  }

  public static byte[] framed(String json) {
    return (LENGTH + json.getBytes(UTF_8).length + "\r\n\r\n" + json).getBytes(UTF_8);
  }

  public void send(String json) {
    try {
      toServer.write(framed(json));
      toServer.flush();
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  public void tell(String method, Object params) {
    send(GSON.toJson(Map.of("jsonrpc", "2.0", "method", method, "params", params)));
  }

  /** The whole response, which has a result or an error. */
  public JsonObject ask(String method, Object params) {
    send(GSON.toJson(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params)));
    return await(message -> message.has("id") && !message.has("method"));
  }

  public JsonElement result(String method, Object params) {
    JsonObject response = ask(method, params);
    if (!response.has("result")) {
      throw new AssertionError(method + " failed: " + response);
    }
    return response.get("result");
  }

  /** Reads up to a message, and keeps the notifications on the way. */
  public JsonObject await(Predicate<JsonObject> isWanted) {
    try {
      while (true) {
        JsonObject message = incoming.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (message == null || message.has("broken")) {
          throw new AssertionError("the server gave " + message + " after " + notifications);
        }
        if (message.has("method")) {
          notifications.add(message);
        }
        if (isWanted.test(message)) {
          return message;
        }
      }
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
  }

  /** The parameters of the notifications of one kind that have been read, oldest first. */
  public List<JsonObject> heard(String method) {
    return notifications.stream()
        .filter(message -> message.get("method").getAsString().equals(method))
        .map(message -> message.getAsJsonObject("params"))
        .toList();
  }

  /** Waits for diagnostics of a document that pass a test. */
  public JsonObject awaitDiagnostics(String uri, Predicate<JsonObject> isWanted) {
    return await(
            message ->
                message.get("params") instanceof JsonObject params
                    && params.has("diagnostics")
                    && params.get("uri").getAsString().equals(uri)
                    && isWanted.test(params))
        .getAsJsonObject("params");
  }

  public JsonArray awaitDiagnostics(String uri, int version) {
    return awaitDiagnostics(uri, it -> it.has("version") && it.get("version").getAsInt() == version)
        .getAsJsonArray("diagnostics");
  }

  public void open(String uri, int version, String text) {
    Object item = Map.of("uri", uri, "languageId", "ail", "version", version, "text", text);
    tell("textDocument/didOpen", Map.of("textDocument", item));
  }

  public void change(String uri, int version, Object... changes) {
    Object document = Map.of("uri", uri, "version", version);
    tell("textDocument/didChange", Map.of("textDocument", document, "contentChanges", changes));
  }

  public static Map<String, Object> position(int line, int character) {
    return Map.of("line", line, "character", character);
  }

  public static Map<String, Object> range(int line, int character, int endLine, int endCharacter) {
    return Map.of("start", position(line, character), "end", position(endLine, endCharacter));
  }

  public static Map<String, Object> edit(Map<String, Object> range, String text) {
    return Map.of("range", range, "text", text);
  }
}
