package ail.mir;

import ail.source.Span;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The IR of a function or closure. The parameters, but for a spare, are the first locals of its
 * body.
 *
 * @param closure present for a closure
 * @param localCount one more than the highest id of a local
 * @param span its signature, or the whole of a closure
 */
public record Function(
    FnKey key,
    List<Local> parameters,
    Optional<Captures> closure,
    Local result,
    Stmt.Block body,
    int localCount,
    Span span) {
  /** The type of a closure, and a local for each field of its tuple of captures. */
  public record Captures(Type.Fn type, List<Local> locals) {
    public boolean isOwned() {
      return type.kind() == Type.Fn.Kind.OWNED;
    }

    /** An owned closure holds the values themselves, and its locals borrow them. */
    public Type tuple() {
      return new Type.Tuple(
          locals.stream()
              .map(each -> isStored(each) ? each.type().referent() : each.type())
              .toList());
    }

    public boolean isStored(Local capture) {
      return isOwned() && capture.kind() == Local.Kind.CAPTURE;
    }
  }

  public List<Local> captures() {
    return closure.map(Captures::locals).orElse(List.of());
  }

  /** The parameters, and then the captures. */
  public List<Local> inputs() {
    return closure.isEmpty()
        ? parameters
        : Stream.concat(parameters.stream(), captures().stream()).toList();
  }

  public boolean callsItself() {
    return calls().stream().anyMatch(call -> FnKey.of(call.callee()).equals(key));
  }

  /** Whether a self call has become a loop. */
  public boolean repeats() {
    return body.allStatements().stream().anyMatch(Stmt.Repeat.class::isInstance);
  }

  public List<Expr.Call> calls() {
    List<Expr.Call> calls = new ArrayList<>();
    body.forEachExpr(
        expr -> {
          if (expr instanceof Expr.Call call) {
            calls.add(call);
          }
        });
    return calls;
  }

  public Function withBody(Stmt.Block other) {
    return withBody(other, localCount);
  }

  public Function withBody(Stmt.Block other, int newLocalCount) {
    return new Function(key, parameters, closure, result, other, newLocalCount, span);
  }
}
