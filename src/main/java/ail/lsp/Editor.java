package ail.lsp;

import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.jspecify.annotations.Nullable;

/** What the server says to the editor unasked. */
record Editor(Endpoint endpoint) {
  void publish(PublishDiagnosticsParams diagnostics) {
    endpoint.notify("textDocument/publishDiagnostics", diagnostics);
  }

  void complain(@Nullable String message) {
    endpoint.notify("window/showMessage", new MessageParams(MessageType.Error, "ail: " + message));
  }
}
