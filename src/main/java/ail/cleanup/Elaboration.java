package ail.cleanup;

import ail.mir.Expr;
import ail.mir.Flag;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.Place;
import ail.mir.Rewriter;
import ail.mir.Stmt;
import ail.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the flag changes beside each operation, and the drops where they are pending. */
final class Elaboration extends Rewriter {
  private final Liveness liveness;
  private final Flags flags;
  private final Drops drops;

  Elaboration(Liveness liveness, Flags flags, Drops drops) {
    this.liveness = liveness;
    this.flags = flags;
    this.drops = drops;
  }

  @Override
  protected Expr expr(Expr expr) {
    return expr;
  }

  @Override
  protected Stmt.Block block(Stmt.Block block) {
    List<Local> locals = new ArrayList<>(block.locals());
    List<Flag> declared = new ArrayList<>();
    List<Stmt> statements = new ArrayList<>();
    List<Stmt.Simple> cleanup = new ArrayList<>();
    for (Local local : block.locals()) {
      declared.addAll(flags.of(local.place()));
      if (local.kind() == Local.Kind.PARAMETER) {
        statements.addAll(flags.set(local.place(), true, local.span()));
      }
    }
    liveness.dropsAtEnd(block).forEach(drop -> cleanup.addAll(drops.lower(drop)));
    int ownDrops = cleanup.size();
    for (Stmt statement : block.statements()) {
      if (statement instanceof Stmt.Block inner && onlyPassesValuesOn(inner)) {
        // Nothing is left to destroy there, so it needs no cleanup block of its own.
        Stmt.Block merged = block(inner);
        locals.addAll(merged.locals());
        declared.addAll(merged.flags());
        statements.addAll(merged.statements());
        cleanup.addAll(merged.cleanup().reversed());
      } else {
        statement(statement, statements);
      }
    }
    List<Stmt.Simple> ordered =
        new ArrayList<>(cleanup.subList(ownDrops, cleanup.size()).reversed());
    ordered.addAll(cleanup.subList(0, ownDrops));
    if (!liveness.isEverLeft(block)
        && !statements.isEmpty()
        && statements.getLast() instanceof Stmt.Repeat it) {
      // The guarded drops, all known to do nothing, still show that to a reader of the C.
      List<Stmt.Simple> handover = Stream.concat(it.handover().stream(), ordered.stream()).toList();
      statements.set(
          statements.size() - 1, new Stmt.Repeat(it.arguments(), it.link(), handover, it.span()));
      ordered.clear();
    }
    return new Stmt.Block(locals, declared, statements, ordered, block.span());
  }

  private boolean onlyPassesValuesOn(Stmt.Block block) {
    return block.locals().stream().allMatch(it -> !it.isNamed() || it.kind() == Local.Kind.PIN)
        && liveness.dropsAtEnd(block).stream().noneMatch(this::mayFindAValue);
  }

  private boolean mayFindAValue(PendingDrop drop) {
    return liveness.paths().exact(drop.place()).filter(drop.status()::mayBeLive).isPresent();
  }

  @Override
  protected void statement(Stmt statement, List<Stmt> out) {
    if (statement instanceof Stmt.Simple simple) {
      out.addAll(elaborate(simple));
    } else if (statement instanceof Stmt.Repeat repeat) {
      out.add(
          new Stmt.Repeat(repeat.arguments(), repeat.link(), clearMoved(repeat), repeat.span()));
    } else {
      super.statement(statement, out);
    }
  }

  private List<Stmt.Simple> elaborate(Stmt.Simple statement) {
    Span span = statement.span();
    List<Stmt.Simple> out = new ArrayList<>();
    liveness.dropOf(statement).ifPresent(drop -> out.addAll(drops.lower(drop)));
    switch (statement) {
      case Stmt.Drop ignored -> {}
      case Stmt.Unpin ignored -> {}
      case Stmt.Unpack unpack -> out.addAll(unpack(unpack));
      case Stmt.View view -> {
        List<Stmt.Part> viewed =
            view.binders().stream().filter(it -> liveness.isViewed(it.local())).toList();
        if (!viewed.isEmpty()) {
          out.add(new Stmt.View(view.whole(), view.scrutinee(), viewed, span));
        }
        out.addAll(flags.set(view.whole().place(), true, span));
      }
      case Stmt.Pin pin -> {
        if (!pin.place().operands().isEmpty()) {
          out.add(pin);
        }
      }
      default -> {
        out.add(statement);
        out.addAll(clearMoved(statement));
        filledBy(statement).forEach(place -> out.addAll(flags.set(place, true, span)));
      }
    }
    return out;
  }

  private List<Stmt.Simple> clearMoved(Stmt statement) {
    List<Stmt.Simple> cleared = new ArrayList<>();
    MovePaths.consumedBy(statement)
        .forEach(place -> cleared.addAll(flags.set(place, false, statement.span())));
    return cleared;
  }

  private static List<Place> filledBy(Stmt.Simple statement) {
    return switch (statement) {
      case Stmt.Assign assign -> List.of(assign.target());
      case Stmt.Open open -> open.parts().stream().map(part -> part.local().place()).toList();
      default -> List.of();
    };
  }

  private List<Stmt.Simple> unpack(Stmt.Unpack unpack) {
    MovePaths.Path whole = liveness.paths().of(unpack.whole()).orElseThrow();
    Status status = liveness.at(unpack);
    if (!status.mayBeLive(whole)) {
      return List.of();
    }
    List<Stmt.Simple> steps = new ArrayList<>();
    unpack.steps().forEach(step -> steps.addAll(elaborate(at(unpack.span(), step))));
    steps.addAll(flags.set(whole.place(), false, unpack.span()));
    return status.mayBeDead(whole)
        ? List.of(new Stmt.IfFlag(new Flag(whole.place()), steps, unpack.span()))
        : steps;
  }

  /** The steps were planned at the pattern, and happen where a binder is consumed. */
  private static Stmt.Simple at(Span span, Stmt.Simple step) {
    return switch (step) {
      case Stmt.Open it -> new Stmt.Open(it.place(), it.variant(), it.parts(), it.spare(), span);
      case Stmt.Assign it -> new Stmt.Assign(it.target(), it.value(), false, span);
      default -> step;
    };
  }
}
