package ail.lsp;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PublishDiagnosticsCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.jspecify.annotations.Nullable;

/** What the editor has said that it can show. What it has not mentioned, it cannot. */
record Abilities(
    boolean markdownInHover,
    boolean markdownInCompletion,
    boolean nestedSymbols,
    boolean relatedInformation,
    boolean diagnosticTags,
    boolean allSymbolKinds,
    boolean allCompletionKinds) {

  static Abilities of(@Nullable ClientCapabilities client) {
    Optional<TextDocumentClientCapabilities> text =
        Optional.ofNullable(client).map(ClientCapabilities::getTextDocument);
    Optional<DocumentSymbolCapabilities> symbols =
        text.map(TextDocumentClientCapabilities::getDocumentSymbol);
    Optional<CompletionCapabilities> completion =
        text.map(TextDocumentClientCapabilities::getCompletion);
    Optional<PublishDiagnosticsCapabilities> diagnostics =
        text.map(TextDocumentClientCapabilities::getPublishDiagnostics);
    return new Abilities(
        prefersMarkdown(
            text.map(TextDocumentClientCapabilities::getHover)
                .map(HoverCapabilities::getContentFormat)),
        prefersMarkdown(
            completion
                .map(CompletionCapabilities::getCompletionItem)
                .map(CompletionItemCapabilities::getDocumentationFormat)),
        symbols.map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport).orElse(false),
        diagnostics.map(PublishDiagnosticsCapabilities::getRelatedInformation).orElse(false),
        diagnostics.map(PublishDiagnosticsCapabilities::getTagSupport).isPresent(),
        symbols.map(DocumentSymbolCapabilities::getSymbolKind).isPresent(),
        completion.map(CompletionCapabilities::getCompletionItemKind).isPresent());
  }

  /** The formats are listed with the best liked first. */
  private static boolean prefersMarkdown(Optional<List<String>> formats) {
    return formats.filter(it -> it.indexOf(MarkupKind.MARKDOWN) == 0).isPresent();
  }
}
