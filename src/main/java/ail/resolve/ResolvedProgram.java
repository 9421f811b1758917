package ail.resolve;

import ail.source.Platform;
import ail.syntax.Expr;
import ail.syntax.Item;
import ail.syntax.Path;
import ail.syntax.Pattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The modules of a program, with the meaning of every name in them. */
public interface ResolvedProgram {
  SourceModule root();

  Platform platform();

  /** Every module, the library's included, in a fixed order. */
  List<SourceModule> modules();

  /** Resolves a function or an impl's members in the library, which may have waited for this. */
  void resolve(Item item);

  /** The meaning of a path node in a type, bound, pattern or expression. */
  Resolution meaning(Path path);

  /** The path nodes that have been resolved so far, in no order. */
  Set<Path> paths();

  /** The binding that declares a variable: itself, or its twin in an or-pattern's first case. */
  Pattern.Binding declaration(Pattern.Binding binding);

  /** The loop that a {@code break} or {@code continue} leaves; absent if that was an error. */
  Optional<Expr> loopOf(Expr jump);

  /** Whether an error was reported for a name inside this function. */
  boolean hasErrors(Item.Function function);
}
