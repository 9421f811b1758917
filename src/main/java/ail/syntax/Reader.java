package ail.syntax;

import ail.source.CompilerBug;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads a module in whichever notation it is written. */
public final class Reader {
  /** The first name of a path into the standard library. */
  public static final String LIBRARY = "std";

  private Reader() {}

  /** The items of a file. After an error, they are only those that could still be read. */
  public static List<Item> read(SourceFile file, Set<String> cfg, Diagnostics diagnostics) {
    return read(file, cfg, Transcript.NONE, diagnostics);
  }

  /** All that a file says, under any configuration. Empty if it has an error. */
  public static Optional<Written> transcribe(SourceFile file, Diagnostics diagnostics) {
    int errors = diagnostics.errorCount();
    Transcript transcript = Transcript.kept();
    List<Item> items = read(file, Set.of(), transcript, diagnostics);
    if (diagnostics.errorCount() > errors) {
      return Optional.empty();
    }
    Optional<Concrete.Node> module =
        isTreeNotation(file.text())
            ? Optional.empty()
            : Optional.of(transcript.module(file.text().length()));
    return Optional.of(new Written(items, module, transcript.comments()));
  }

  private static List<Item> read(
      SourceFile file, Set<String> cfg, Transcript transcript, Diagnostics diagnostics) {
    try {
      if (isTreeNotation(file.text())) {
        return TreeItemReader.module(FormReader.read(file, transcript, diagnostics), diagnostics);
      }
      Lexer lexer = new Lexer(file, 0, transcript, diagnostics);
      List<Token> tokens = lexer.readAll();
      Braces.requireBalanced(tokens, file);
      return module(lexer, new Dialect(cfg, lexer.hasMetDropFunction(), false), diagnostics);
    } catch (FatalError error) {
      diagnostics.report(error.diagnostic());
      return List.of();
    }
  }

  /**
   * The items of a file of the library. A program uses few of its functions, so their bodies and
   * the members of impls are left for later, and a syntax error in one is then a bug of the
   * compiler's.
   */
  public static List<Item> skim(SourceFile file, Set<String> cfg, Diagnostics diagnostics) {
    try {
      Lexer lexer = new Lexer(file, 0, diagnostics);
      List<Item> items = module(lexer, new Dialect(cfg, false, true), diagnostics);
      return lexer.hasMetDropFunction()
          ? module(new Lexer(file, 0, diagnostics), new Dialect(cfg, true, true), diagnostics)
          : items;
    } catch (FatalError error) {
      diagnostics.report(error.diagnostic());
      return List.of();
    }
  }

  /** Parses, when it is asked to, a block that {@link #skim} leaves at an offset. */
  static <T> Supplier<T> later(
      SourceFile file, int offset, Dialect dialect, Function<Cursor, T> parse) {
    return () -> {
      Diagnostics diagnostics = new Diagnostics();
      T block = parse.apply(new Cursor(new Lexer(file, offset, diagnostics), dialect, diagnostics));
      if (diagnostics.hasErrors()) {
        Diagnostic first = diagnostics.sorted().getFirst();
        throw new CompilerBug(first.span() + " in the library: " + first.message());
      }
      return block;
    };
  }

  static List<Item> module(Lexer lexer, Dialect dialect, Diagnostics diagnostics) {
    Cursor in = new Cursor(lexer, dialect, diagnostics);
    List<Item> items = ItemParser.module(in);
    return in.leavesOutTests()
        ? items.stream().filter(item -> !(item instanceof Item.Test)).toList()
        : items;
  }

  static boolean isTreeNotation(String text) {
    int at = 0;
    while (at < text.length() && Scanner.isBlank(text.charAt(at))) {
      at++;
    }
    return text.startsWith("(", at) || text.startsWith(";", at);
  }
}
