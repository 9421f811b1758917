package ail.lsp;

import ail.ide.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;

/** All that the server knows between {@code initialize} and the end. Only the worker touches it. */
final class Session {
  private final Workspace workspace;
  private final Documents documents;
  private final Publisher publisher;
  private final Answers answers;
  private final List<Path> folders = new ArrayList<>();
  private boolean needsCheck;

  Session(InitializeParams params, Editor editor, Setup setup) {
    Abilities abilities = Abilities.of(params.getCapabilities());
    this.workspace = new Workspace(setup.flags());
    Path cache = LibraryCopies.cacheIn(setup.environment());
    this.documents = new Documents(new LibraryCopies(cache, editor::complain));
    this.publisher = new Publisher(editor, documents, abilities);
    this.answers = new Answers(workspace, documents, abilities, folders);
    foldersOf(params).forEach(uri -> folders.add(Uris.toPath(uri)));
  }

  @SuppressWarnings("deprecation") // Some editors give only the older rootUri.
  private static List<String> foldersOf(InitializeParams params) {
    return params.getWorkspaceFolders() == null
        ? Stream.ofNullable(params.getRootUri()).toList()
        : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri).toList();
  }

  Answers answers() {
    return answers;
  }

  void open(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    String uri = item.getUri();
    publisher.resend(uri);
    put(new Document(uri, documents.fileOf(uri), item.getVersion(), item.getText()));
  }

  void change(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier changed = params.getTextDocument();
    documents
        .at(changed.getUri())
        .ifPresent(old -> put(old.changed(changed.getVersion(), params.getContentChanges())));
  }

  /** A copy of the library's file is not the user's to check. */
  private void put(Document document) {
    documents.put(document);
    if (document.file().isAbsolute()) {
      workspace.put(document.file(), document.text());
    }
    needsCheck = true;
  }

  void close(DidCloseTextDocumentParams params) {
    Path file = documents.fileOf(params.getTextDocument().getUri());
    documents.remove(file);
    workspace.close(file);
    needsCheck = true;
  }

  void filesChanged() {
    workspace.filesChanged();
    needsCheck = true;
  }

  void changeFolders(DidChangeWorkspaceFoldersParams params) {
    params.getEvent().getRemoved().forEach(it -> folders.remove(Uris.toPath(it.getUri())));
    params.getEvent().getAdded().forEach(it -> folders.add(Uris.toPath(it.getUri())));
  }

  /** Not every editor says when files change. If none has, a check only asks for their times. */
  void lookAtDisk() {
    needsCheck = true;
  }

  /** Publishes diagnostics if anything has changed, unless a later edit is waiting by then. */
  void check(BooleanSupplier isOvertaken) {
    if (needsCheck) {
      needsCheck = false;
      workspace.check(isOvertaken).ifPresentOrElse(publisher::publish, () -> needsCheck = true);
    }
  }

  /** After a quick check of a large program, makes the whole one and publishes what it adds. */
  void finishCheck(BooleanSupplier isOvertaken, BooleanSupplier isBusy) {
    if (!needsCheck && workspace.finishCheck(isBusy)) {
      needsCheck = true;
      check(isOvertaken);
    }
  }

  void warmUp(BooleanSupplier isBusy) {
    workspace.warmUp(isBusy);
  }
}
