package ail.syntax;

import ail.source.Diagnostics;
import ail.source.SourceFile;
import java.util.List;
import java.util.Set;

/** Reads what it can of a half-written file, for an editor. It reports nothing. */
public final class Salvage {
  private Salvage() {}

  /** The items of a file, as if its open quotes and brackets had been closed. */
  public static List<Item> items(SourceFile file, Set<String> cfg) {
    Diagnostics ignored = new Diagnostics();
    if (Reader.isTreeNotation(file.text())) {
      return Reader.read(file, cfg, ignored);
    }
    try {
      Lexer lexer = lex(file);
      lexer.replaceTokens(BracketMender.mend(lexer.readAll(), file));
      return Reader.module(lexer, new Dialect(cfg, lexer.hasMetDropFunction(), false), ignored);
    } catch (FatalError pastLimits) {
      return List.of();
    }
  }

  /** Whether a name starts at an offset of the text notation, outside comments and quoted text. */
  public static boolean hasNameAt(SourceFile file, int offset) {
    try {
      return !Reader.isTreeNotation(file.text())
          && lex(file).readAll().stream()
              .anyMatch(token -> token.kind() == TokenKind.NAME && token.start() == offset);
    } catch (FatalError pastLimits) {
      return false;
    }
  }

  private static Lexer lex(SourceFile file) {
    Lexer lexer = new Lexer(file, 0, new Diagnostics());
    try {
      lexer.readAll();
      return lexer;
    } catch (FatalError neverClosed) {
      Lexer byLines = new Lexer(file, 0, new Diagnostics());
      byLines.readAllWithinLines();
      return byLines;
    }
  }
}
