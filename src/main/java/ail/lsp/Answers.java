package ail.lsp;

import ail.ide.Explanation;
import ail.ide.Hint;
import ail.ide.Proposal;
import ail.ide.Reformatting;
import ail.ide.Symbol;
import ail.ide.Workspace;
import ail.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Puts each request to the workspace, and the answer in the protocol's terms. */
final class Answers {
  private final Workspace workspace;
  private final Documents documents;
  private final Abilities editor;
  private final List<Path> folders;

  /** An offset in a file, as the workspace knows them. */
  private record Cursor(Path file, int offset) {}

  Answers(Workspace workspace, Documents documents, Abilities editor, List<Path> folders) {
    this.workspace = workspace;
    this.documents = documents;
    this.editor = editor;
    this.folders = folders;
  }

  private Optional<Cursor> cursor(TextDocumentIdentifier document, Position position) {
    Path file = documents.fileOf(document.getUri());
    return workspace.source(file).map(it -> new Cursor(file, documents.offsetOf(it, position)));
  }

  private Optional<Cursor> cursor(TextDocumentPositionParams params) {
    return cursor(params.getTextDocument(), params.getPosition());
  }

  @Nullable Hover hover(HoverParams params) {
    return cursor(params)
        .flatMap(at -> workspace.explain(at.file(), at.offset()))
        .map(it -> new Hover(contentOf(it), documents.rangeOf(it.span())))
        .orElse(null);
  }

  private MarkupContent contentOf(Explanation explanation) {
    boolean markdown = editor.markdownInHover();
    String signature = explanation.signature();
    String text =
        Stream.of(
                markdown ? fenced(signature) : signature,
                String.join("\n", explanation.doc()),
                explanation.facts().stream().map("- "::concat).collect(Collectors.joining("\n")))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("\n\n"));
    return new MarkupContent(markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, text);
  }

  /** The fence is longer than any in the code, which may hold comments and strings. */
  private static String fenced(String code) {
    String fence = "```";
    while (code.contains(fence)) {
      fence += "`";
    }
    return fence + "ail\n" + code + "\n" + fence;
  }

  List<Location> definition(DefinitionParams params) {
    return cursor(params)
        .flatMap(at -> workspace.definition(at.file(), at.offset()))
        .flatMap(documents::locationOf)
        .stream()
        .toList();
  }

  List<Location> references(ReferenceParams params) {
    boolean withDeclaration = params.getContext().isIncludeDeclaration();
    return cursor(params).stream()
        .flatMap(at -> workspace.references(at.file(), at.offset(), withDeclaration).stream())
        .flatMap(span -> documents.locationOf(span).stream())
        .toList();
  }

  List<CompletionItem> completion(CompletionParams params) {
    return cursor(params).filter(at -> !followsLoneColon(params, at)).stream()
        .flatMap(at -> workspace.complete(at.file(), at.offset()).stream())
        .map(this::itemOf)
        .toList();
  }

  /** A trigger is one character, and of the colons only the second of two is meant as one. */
  private boolean followsLoneColon(CompletionParams params, Cursor at) {
    CompletionContext context = params.getContext();
    return context != null
        && ":".equals(context.getTriggerCharacter())
        && !workspace.source(at.file()).orElseThrow().text().startsWith("::", at.offset() - 2);
  }

  private CompletionItem itemOf(Proposal proposal) {
    CompletionItem item = new CompletionItem(proposal.name());
    item.setKind(Kinds.ofCompletion(proposal.kind(), editor));
    item.setSortText(proposal.rank() + proposal.name());
    if (!proposal.signature().isEmpty()) {
      item.setDetail(oneLine(proposal.signature()));
    }
    if (!proposal.doc().isEmpty()) {
      String kind = editor.markdownInCompletion() ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT;
      item.setDocumentation(new MarkupContent(kind, String.join("\n", proposal.doc())));
    }
    return item;
  }

  /** A signature on one line. Of a type or a trait, only the head. */
  private static String oneLine(String signature) {
    String head = signature.split("\\s*\\{(?=\\n| …)", 2)[0];
    return head.replaceAll("\\(\\n\\s*", "(")
        .replaceAll(",?\\n\\s*\\)", ")")
        .replaceAll("\\n\\s*", " ");
  }

  List<InlayHint> inlayHints(InlayHintParams params) {
    Optional<Cursor> start = cursor(params.getTextDocument(), params.getRange().getStart());
    Optional<Cursor> end = cursor(params.getTextDocument(), params.getRange().getEnd());
    if (start.isEmpty() || end.isEmpty()) {
      return List.of();
    }
    return workspace.hints(start.get().file(), start.get().offset(), end.get().offset()).stream()
        .map(this::inlayOf)
        .toList();
  }

  private InlayHint inlayOf(Hint hint) {
    Position position = documents.positionOf(hint.file(), hint.offset());
    InlayHint inlay = new InlayHint(position, Either.forLeft(hint.label()));
    inlay.setPaddingLeft(true);
    inlay.setTooltip(String.join("\n", hint.sentences()));
    return inlay;
  }

  /** There is one style, so the editor's options play no part. */
  List<TextEdit> formatting(DocumentFormattingParams params) {
    String uri = params.getTextDocument().getUri();
    Optional<Document> open = documents.at(uri);
    String ending = open.map(Document::lineEnding).orElse("\n");
    // The workspace has one text for a file, which the editor may have open under two names.
    Optional<SourceFile> source =
        open.map(Document::source).orElseGet(() -> workspace.source(documents.fileOf(uri)));
    return source.flatMap(Reformatting::of).stream()
        .map(it -> new TextEdit(documents.rangeOf(it.lines()), it.text().replace("\n", ending)))
        .toList();
  }

  List<?> documentSymbols(DocumentSymbolParams params) {
    List<Symbol> symbols = workspace.symbols(documents.fileOf(params.getTextDocument().getUri()));
    return editor.nestedSymbols()
        ? symbols.stream().map(this::nested).toList()
        : symbols.stream().flatMap(symbol -> flat(symbol, "")).toList();
  }

  private DocumentSymbol nested(Symbol symbol) {
    return new DocumentSymbol(
        symbol.name(),
        Kinds.ofSymbol(symbol.kind(), editor),
        documents.rangeOf(symbol.extent()),
        documents.rangeOf(symbol.place()),
        oneLine(symbol.signature()),
        symbol.namedChildren().stream().map(this::nested).toList());
  }

  private Stream<WorkspaceSymbol> flat(Symbol symbol, String container) {
    return Stream.concat(
        entryOf(symbol, container).stream(),
        symbol.namedChildren().stream().flatMap(child -> flat(child, symbol.name())));
  }

  List<WorkspaceSymbol> workspaceSymbols(WorkspaceSymbolParams params) {
    return workspace.search(params.getQuery(), folders).stream()
        .flatMap(match -> entryOf(match.symbol(), match.container()).stream())
        .toList();
  }

  /** With a whole location, this is written just as the older {@code SymbolInformation} is. */
  private Optional<WorkspaceSymbol> entryOf(Symbol symbol, String container) {
    SymbolKind kind = Kinds.ofSymbol(symbol.kind(), editor);
    return documents
        .locationOf(symbol.extent())
        .map(place -> new WorkspaceSymbol(symbol.name(), kind, Either.forLeft(place), container));
  }
}
