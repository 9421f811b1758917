package ail.lsp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SaveOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.jspecify.annotations.Nullable;

/** The methods of the protocol that a session serves, and what is said of them to the editor. */
final class Methods {
  /** A request, with the type of its parameters. */
  record Request<P>(Class<P> type, BiFunction<Answers, P, @Nullable Object> handler) {
    @Nullable Object answer(Session session, Object params) {
      return handler.apply(session.answers(), type.cast(params));
    }
  }

  /** A notification, with the type of its parameters. */
  record Notice<P>(Class<P> type, BiConsumer<Session, P> handler) {
    void deliver(Session session, Object params) {
      handler.accept(session, type.cast(params));
    }
  }

  static final String INITIALIZE = "initialize";

  static final Map<String, Request<?>> REQUESTS =
      Map.of(
          "textDocument/hover",
          new Request<>(HoverParams.class, Answers::hover),
          "textDocument/definition",
          new Request<>(DefinitionParams.class, Answers::definition),
          "textDocument/references",
          new Request<>(ReferenceParams.class, Answers::references),
          "textDocument/completion",
          new Request<>(CompletionParams.class, Answers::completion),
          "textDocument/inlayHint",
          new Request<>(InlayHintParams.class, Answers::inlayHints),
          "textDocument/documentSymbol",
          new Request<>(DocumentSymbolParams.class, Answers::documentSymbols),
          "textDocument/formatting",
          new Request<>(DocumentFormattingParams.class, Answers::formatting),
          "workspace/symbol",
          new Request<>(WorkspaceSymbolParams.class, Answers::workspaceSymbols));

  static final Map<String, Notice<?>> NOTICES =
      Map.of(
          "textDocument/didOpen", new Notice<>(DidOpenTextDocumentParams.class, Session::open),
          "textDocument/didChange",
              new Notice<>(DidChangeTextDocumentParams.class, Session::change),
          "textDocument/didClose", new Notice<>(DidCloseTextDocumentParams.class, Session::close),
          "textDocument/didSave",
              new Notice<>(
                  DidSaveTextDocumentParams.class, (session, it) -> session.filesChanged()),
          "workspace/didChangeWatchedFiles",
              new Notice<>(
                  DidChangeWatchedFilesParams.class, (session, it) -> session.filesChanged()),
          "workspace/didChangeWorkspaceFolders",
              new Notice<>(DidChangeWorkspaceFoldersParams.class, Session::changeFolders));

  private Methods() {}

  /** Tells LSP4J how to read the parameters of each method. */
  static Map<String, JsonRpcMethod> signatures() {
    Map<String, JsonRpcMethod> all = new HashMap<>();
    all.put(INITIALIZE, JsonRpcMethod.request(INITIALIZE, Object.class, InitializeParams.class));
    REQUESTS.forEach(
        (name, request) ->
            all.put(name, JsonRpcMethod.request(name, Object.class, request.type())));
    NOTICES.forEach(
        (name, notice) -> all.put(name, JsonRpcMethod.notification(name, notice.type())));
    return all;
  }

  static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(new SaveOptions(false));
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);

    ServerCapabilities offered = new ServerCapabilities();
    offered.setPositionEncoding(PositionEncodingKind.UTF16);
    offered.setTextDocumentSync(sync);
    offered.setWorkspace(new WorkspaceServerCapabilities(folders));
    offered.setHoverProvider(true);
    offered.setDefinitionProvider(true);
    offered.setReferencesProvider(true);
    offered.setCompletionProvider(new CompletionOptions(false, List.of(".", ":")));
    offered.setInlayHintProvider(true);
    offered.setDocumentFormattingProvider(true);
    offered.setDocumentSymbolProvider(true);
    offered.setWorkspaceSymbolProvider(true);
    return offered;
  }
}
