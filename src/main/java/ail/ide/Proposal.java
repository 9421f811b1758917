package ail.ide;

import java.util.List;

/** A word that could be written at the cursor. */
public record Proposal(String name, Symbol.Kind kind, String signature, List<String> doc) {
  static Proposal of(String name, Symbol symbol) {
    return new Proposal(name, symbol.kind(), symbol.signature(), symbol.doc());
  }

  static Proposal bare(String name, Symbol.Kind kind) {
    return new Proposal(name, kind, "", List.of());
  }

  /** Those of a lower rank are likelier to be wanted. */
  public int rank() {
    return switch (kind) {
      case VARIABLE, FIELD -> 0;
      case METHOD, VARIANT -> 1;
      case KEYWORD -> 3;
      default -> 2;
    };
  }
}
