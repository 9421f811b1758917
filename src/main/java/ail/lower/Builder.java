package ail.lower;

import ail.mir.Expr;
import ail.mir.Local;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.FnRef;
import ail.types.Type;
import ail.types.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects the statements and locals of the scopes that are open. */
final class Builder {
  /** An open scope. A temporary belongs to the innermost one unless it is extended. */
  static final class Scope {
    final List<Local> locals = new ArrayList<>();
    final List<Stmt> statements = new ArrayList<>();

    /** The arms whose scrutinee has certainly been unpacked by this point of the scope. */
    final Set<Local> unpacked = new HashSet<>();

    final int depth;
    private final Span span;

    private Scope(int depth, Span span) {
      this.depth = depth;
      this.span = span;
    }
  }

  private final List<Scope> scopes = new ArrayList<>();
  private final Map<Local, Integer> depths = new HashMap<>();
  private int localCount;
  private boolean reachable = true;

  Builder(Span span) {
    scopes.add(new Scope(0, span));
  }

  int localCount() {
    return localCount;
  }

  Scope scope() {
    return scopes.getLast();
  }

  Scope functionScope() {
    return scopes.getFirst();
  }

  List<Scope> openScopes() {
    return scopes;
  }

  boolean isReachable() {
    return reachable;
  }

  void setReachable(boolean value) {
    reachable = value;
  }

  /** A local that belongs to no scope yet. */
  Local create(String name, Type type, Local.Kind kind, Span span) {
    return Local.of(localCount++, name, type, kind, span);
  }

  Local create(Variable variable, Type type, Local.Kind kind) {
    return new Local(
        localCount++,
        variable.name(),
        type,
        kind,
        variable.isMutable(),
        variable.isBorrowedExclusively(),
        variable.span(),
        Optional.empty());
  }

  /** A {@code static var} is reached as a raw pointer is, since any call may change it. */
  Local address(FnRef global, Span span) {
    Type type =
        global.def().isMutableStatic()
            ? new Type.Pointer(true, global.result())
            : new Type.Ref(false, global.result());
    return new Local(
        localCount++,
        global.def().name(),
        type,
        Local.Kind.GLOBAL,
        false,
        false,
        span,
        Optional.of(global));
  }

  /** A scope that never ends, for what the value of a constant borrows. */
  Scope endless(Span span) {
    return new Scope(-1, span);
  }

  Local declare(Local local) {
    return declare(local, scope());
  }

  Local declare(Local local, Scope scope) {
    scope.locals.add(local);
    depths.put(local, scope.depth);
    return local;
  }

  /** Whether a local ends before a scope does. */
  boolean isInside(Local local, Scope scope) {
    return depths.getOrDefault(local, 0) > scope.depth;
  }

  Local newTemporary(Type type, Span span) {
    return Local.temporary(localCount++, Local.ANONYMOUS, type, span);
  }

  /** Evaluates something now, into a new temporary. */
  Local store(Expr value) {
    Local temporary = declare(newTemporary(value.type(), value.span()));
    emit(Stmt.initialise(temporary, value));
    return temporary;
  }

  /** Adds a statement, unless nothing can reach it. */
  void emit(Stmt statement) {
    if (reachable) {
      scope().statements.add(statement);
      reachable = !(statement instanceof Stmt.Jump);
    }
  }

  /** Adds a statement whose insides were built while it could be reached. */
  void append(Stmt statement, boolean wasReachable) {
    if (wasReachable) {
      scope().statements.add(statement);
    }
  }

  Scope open(Span span) {
    scopes.add(new Scope(scopes.size(), span));
    return scope();
  }

  /** Closes the innermost scope. A block that comes last in it ends with it, so they merge. */
  Stmt.Block close() {
    Scope scope = scopes.removeLast();
    if (!scope.statements.isEmpty() && scope.statements.getLast() instanceof Stmt.Block last) {
      scope.statements.removeLast();
      scope.statements.addAll(last.statements());
      scope.locals.addAll(last.locals());
    }
    return Stmt.Block.of(scope.locals, scope.statements, scope.span);
  }

  Stmt.Block block(Span span, Runnable contents) {
    open(span);
    contents.run();
    return close();
  }

  /** Runs something in a scope of its own, here. */
  void scoped(Span span, Runnable contents) {
    open(span);
    contents.run();
    closeHere();
  }

  void closeHere() {
    Set<Local> unpacked = scope().unpacked;
    Stmt.Block block = close();
    if (!unpacked.isEmpty()) {
      scope().unpacked.addAll(unpacked);
    }
    if (block.locals().isEmpty()) {
      scope().statements.addAll(block.statements());
    } else if (!block.statements().isEmpty()) {
      scope().statements.add(block);
    }
  }

  /** Adds a two-way branch. */
  void branch(Expr test, Span thenSpan, Runnable then, Span otherSpan, Runnable otherwise) {
    Fork fork = new Fork(test.span());
    fork.arm(Optional.of(test), thenSpan, then);
    fork.arm(Optional.empty(), otherSpan, otherwise);
    fork.finish();
  }

  Fork fork(Span span) {
    return new Fork(span);
  }

  /** A branch whose arms are still being added. */
  final class Fork {
    private final List<Stmt.Arm> arms = new ArrayList<>();
    private final boolean entered = reachable;
    private final Span span;
    private boolean joins;

    private Fork(Span span) {
      this.span = span;
    }

    void arm(Optional<Expr> test, Span armSpan, Runnable contents) {
      arms.add(Stmt.Arm.of(test, block(armSpan, contents)));
      joins |= reachable;
      reachable = entered;
    }

    void finish() {
      append(arms.size() == 1 ? arms.getFirst().body() : new Stmt.Branch(arms, span), entered);
      reachable = joins;
    }
  }
}
