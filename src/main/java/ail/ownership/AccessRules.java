package ail.ownership;

import ail.mir.Expr;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.Lang;
import ail.types.Type;
import java.util.Optional;

/** The rules that hold on every path alike: what may be moved out of, and what may be written. */
final class AccessRules {
  private final Function function;
  private final Diagnostics diagnostics;

  private AccessRules(Function function, Diagnostics diagnostics) {
    this.function = function;
    this.diagnostics = diagnostics;
  }

  static void check(Function function, Nodes nodes, Diagnostics diagnostics) {
    AccessRules rules = new AccessRules(function, diagnostics);
    nodes.statements().forEach(rules::statement);
    nodes.expressions().forEach(rules::expr);
  }

  private void statement(Stmt statement) {
    switch (statement) {
      case Stmt.Drop drop -> move(drop.place(), drop.span());
      case Stmt.Unshare unshare -> write(unshare.place(), unshare.span(), "change");
      // Whether a whole variable may be assigned depends on the path, so Moves decides that.
      case Stmt.Assign assign when assign.replaces() && !isOwnVariable(assign.target()) ->
          write(assign.target(), assign.span(), "assign to");
      default -> {}
    }
  }

  private static boolean isOwnVariable(Place place) {
    return place instanceof Place.Var(Local local) && local.kind() != Local.Kind.CAPTURED_VALUE;
  }

  private void expr(Expr expr) {
    if (expr instanceof Expr.Move move) {
      move(move.place(), move.span());
    } else if (expr instanceof Expr.Borrow borrow && borrow.type().isExclusiveBorrow()) {
      write(borrow.place(), borrow.span(), "change");
    }
  }

  private void move(Place place, Span span) {
    if (!place.isMovable()) {
      Reason reason = whyNotMovable(place);
      String message = "cannot move " + name(place) + " " + reason.text();
      diagnostics.report(Diagnostic.error(Code.CANNOT_MOVE, span, message).hint(reason.hint()));
    }
  }

  private record Reason(String text, String hint) {}

  static String name(Place place) {
    return place.root().isNamed() ? "`" + place.describe() + "`" : "this value";
  }

  private static Reason whyNotMovable(Place place) {
    String swap = "borrow it, clone it, or use `mem::replace` or `Option::take`";
    if (place.root().kind() == Local.Kind.GLOBAL) {
      return new Reason("out of a static", "borrow it or clone it");
    }
    if (place.root().kind() == Local.Kind.CAPTURE
        && place.lastFollow().orElseThrow().base() instanceof Place.Var) {
      return new Reason(
          "out of the closure that captured it",
          "a closure may be called again, so borrow it or clone it");
    }
    if (place.root().kind() == Local.Kind.ALIAS
        && place instanceof Place.Follow(Place.Var ignored, Type type)) {
      return new Reason(
          "out of the value that was matched",
          "that value is borrowed, indexed or has a destructor; " + swap);
    }
    return switch (place) {
      case Place.Follow follow when follow.base().type() instanceof Type.Pointer ->
          new Reason("out of a raw pointer", "use `ptr::read`");
      case Place.Follow ignored -> new Reason("out of a borrow", swap);
      case Place.Field field when field.base().isMovable() ->
          new Reason("out of `" + field.base().type() + "`, which has a destructor", swap);
      case Place.Field field -> whyNotMovable(field.base());
      default -> new Reason("out of an index", swap);
    };
  }

  private void write(Place place, Span span, String verb) {
    whyNotWritable(place, false)
        .ifPresent(
            reason -> {
              String message = "cannot " + verb + " " + name(place) + ", because " + reason.text();
              diagnostics.report(
                  Diagnostic.error(Code.IMMUTABLE, span, message).hint(reason.hint()));
            });
  }

  /** With {@code borrowed}, the place itself is only a {@code &mut} that is written through. */
  private Optional<Reason> whyNotWritable(Place place, boolean borrowed) {
    return switch (place) {
      case Place.Var(Local local) ->
          borrowed || local.mutable() || !local.isNamed()
              ? Optional.empty()
              : Optional.of(immutable(local));
      case Place.Follow follow -> {
        Type pointer = follow.base().type();
        if (pointer.isExclusiveBorrow()) {
          yield whyNotWritable(follow.base(), true);
        }
        boolean raw = pointer instanceof Type.Pointer it && it.mutable();
        yield raw ? Optional.empty() : Optional.of(shared(follow.base()));
      }
      case Place.Step part when !(part instanceof Place.Field) && part.base().type().is(Lang.STR) ->
          Optional.of(new Reason("the bytes of a `Str` are read-only", "build a new `Str`"));
      case Place.Step step -> whyNotWritable(step.base(), borrowed);
    };
  }

  private static Reason immutable(Local local) {
    return new Reason("`" + local.name() + "` is not a `var`", mutabilityHint(local));
  }

  static String mutabilityHint(Local local) {
    return local.kind() == Local.Kind.BINDER
        ? "match through `&mut` to change a part where it lies"
        : "declare it as `var " + local.name() + "`";
  }

  private Reason shared(Place pointer) {
    if (pointer instanceof Place.Var(Local local) && local.kind() == Local.Kind.CAPTURE) {
      boolean owned = function.closure().orElseThrow().isOwned();
      return new Reason(
          (owned ? "an owned closure" : "a `&fn` closure") + " only reads its captures",
          "only a closure made for a `&mut fn` may write to them");
    }
    if (pointer instanceof Place.Var(Local local) && local.kind() == Local.Kind.ALIAS) {
      return new Reason(
          "`" + local.name() + "` is a binder",
          "match through `&mut` to change a part where it lies");
    }
    if (pointer instanceof Place.Var(Local local) && local.global().isPresent()) {
      return new Reason(
          "`" + local.name() + "` never changes",
          "copy it into a `var`, or declare a `static var`");
    }
    if (pointer.type() instanceof Type.Pointer) {
      return new Reason("it is behind a `*const` pointer", "use a `*mut` pointer");
    }
    return new Reason("it is behind a shared borrow", "take it as `&mut` instead of `&`");
  }
}
