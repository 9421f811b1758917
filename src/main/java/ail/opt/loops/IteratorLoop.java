package ail.opt.loops;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import java.util.List;
import java.util.Optional;

/**
 * The two statements that a {@code for} over an iterator is lowered to.
 *
 * <pre>
 * iterator = chain
 * loop { fetched = next(&amp;mut iterator); if fetched is Some { pass } else { break } }
 * </pre>
 */
record IteratorLoop(Expr chain, Stmt.Loop loop, Local fetched, Stmt.Block pass) {
  /** Only {@code for} gives a temporary this name, and nothing but its call of next uses it. */
  private static final String ITERATOR = "iterator";

  static boolean starts(Stmt statement) {
    return statement instanceof Stmt.Assign assign
        && assign.target() instanceof Place.Var(Local local)
        && local.kind() == Local.Kind.TEMPORARY
        && local.name().equals(ITERATOR);
  }

  static Optional<IteratorLoop> of(Stmt first, Stmt second) {
    if (!starts(first) || !(second instanceof Stmt.Loop loop)) {
      return Optional.empty();
    }
    Stmt.Assign start = (Stmt.Assign) first;
    List<Stmt> body = loop.body().statements();
    if (body.size() == 2
        && loop.body().locals().size() == 1
        && loop.body().cleanup().isEmpty()
        && body.getFirst() instanceof Stmt.Assign fetch
        && body.getLast() instanceof Stmt.Branch branch
        && branch.arms().size() == 2
        && onlyBreaks(branch.arms().getLast().body())) {
      Stmt.Block pass = branch.arms().getFirst().body();
      return Optional.of(new IteratorLoop(start.value(), loop, fetch.target().root(), pass));
    }
    return Optional.empty();
  }

  private static boolean onlyBreaks(Stmt.Block block) {
    return block.cleanup().isEmpty()
        && block.statements().size() == 1
        && block.statements().getFirst() instanceof Stmt.Break;
  }
}
