package ail.lsp;

import ail.ide.Symbol;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.SymbolKind;

/** The protocol's nearest words for each kind of symbol. */
final class Kinds {
  private Kinds() {}

  /** An editor that lists no kinds knows only those of the protocol's first version. */
  static SymbolKind ofSymbol(Symbol.Kind kind, Abilities editor) {
    boolean knowsAll = editor.allSymbolKinds();
    return switch (kind) {
      case VARIABLE, KEYWORD -> SymbolKind.Variable;
      case FIELD -> SymbolKind.Field;
      case METHOD -> SymbolKind.Method;
      case VARIANT -> knowsAll ? SymbolKind.EnumMember : SymbolKind.Constructor;
      case FUNCTION, TEST -> SymbolKind.Function;
      case CONSTANT -> SymbolKind.Constant;
      case STRUCT -> knowsAll ? SymbolKind.Struct : SymbolKind.Class;
      case ENUM -> SymbolKind.Enum;
      case ALIAS, GENERIC -> knowsAll ? SymbolKind.TypeParameter : SymbolKind.Class;
      case TRAIT -> SymbolKind.Interface;
      case MODULE -> SymbolKind.Module;
      case IMPL -> SymbolKind.Namespace;
    };
  }

  static CompletionItemKind ofCompletion(Symbol.Kind kind, Abilities editor) {
    boolean knowsAll = editor.allCompletionKinds();
    return switch (kind) {
      case VARIABLE -> CompletionItemKind.Variable;
      case FIELD -> CompletionItemKind.Field;
      case METHOD -> CompletionItemKind.Method;
      case VARIANT -> knowsAll ? CompletionItemKind.EnumMember : CompletionItemKind.Constructor;
      case FUNCTION, TEST -> CompletionItemKind.Function;
      case CONSTANT -> knowsAll ? CompletionItemKind.Constant : CompletionItemKind.Value;
      case STRUCT, IMPL -> knowsAll ? CompletionItemKind.Struct : CompletionItemKind.Class;
      case ENUM -> CompletionItemKind.Enum;
      case ALIAS, GENERIC -> knowsAll ? CompletionItemKind.TypeParameter : CompletionItemKind.Class;
      case TRAIT -> CompletionItemKind.Interface;
      case MODULE -> CompletionItemKind.Module;
      case KEYWORD -> CompletionItemKind.Keyword;
    };
  }
}
