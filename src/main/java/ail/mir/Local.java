package ail.mir;

import ail.source.Span;
import ail.types.FnRef;
import ail.types.Type;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A variable of the IR. Its id is unique in its function, and is its whole identity.
 *
 * @param changeable whether a call could change it, through an exclusive borrow
 * @param global the static or constant that it is the address of
 */
public record Local(
    int id,
    String name,
    Type type,
    Kind kind,
    boolean mutable,
    boolean changeable,
    Span span,
    Optional<FnRef> global) {
  public static final String ANONYMOUS = "temp";

  /** Where a local came from. */
  public enum Kind {
    PARAMETER,
    VARIABLE,
    TEMPORARY,
    /** The function's result. Nothing destroys it. */
    RESULT,
    /** A part of a matched value: a mere view of it at first, and its owner once unpacked. */
    BINDER,
    /** A binder that is never consumed, and so is a borrow of its part. */
    ALIAS,
    /** A borrow of a variable that a closure captured. */
    CAPTURE,
    /** A captured scalar or borrow, which the closure holds itself. */
    CAPTURED_VALUE,
    /** Has no storage; it is live while the scrutinee of its arm is still in one piece. */
    WHOLE,
    /** Has no storage; it holds a {@link Stmt.Pin}. */
    PIN,
    /** Has no storage; it is the address of a static or a constant. */
    GLOBAL,
    /** Keeps a shared cell alive for a borrow that points into it. */
    KEEPER,
    /** An emptied heap cell, kept for a constructor to fill again. */
    SPARE
  }

  /** A local that is no {@code var}, and that no call can change. */
  public static Local of(int id, String name, Type type, Kind kind, Span span) {
    return new Local(id, name, type, kind, false, false, span, Optional.empty());
  }

  public static Local temporary(int id, String name, Type type, Span span) {
    return of(id, name, type, Kind.TEMPORARY, span);
  }

  public Place place() {
    return new Place.Var(this);
  }

  /** The same local, for a use that may borrow it exclusively though it is no {@code var}. */
  public Local asMutable() {
    return new Local(id, name, type, kind, true, changeable, span, global);
  }

  /** The same local, with each type in it changed. */
  public Local map(UnaryOperator<Type> change) {
    Type other = change.apply(type);
    if (Objects.equals(other, type) && global.isEmpty()) {
      return this;
    }
    return new Local(
        id, name, other, kind, mutable, changeable, span, global.map(it -> it.map(change)));
  }

  /** Whether not even the compiler had a name for it. */
  public boolean isAnonymous() {
    return kind == Kind.TEMPORARY && name.equals(ANONYMOUS);
  }

  /** Whether the user wrote its name. */
  public boolean isNamed() {
    return kind != Kind.TEMPORARY && kind != Kind.RESULT;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Local local && id == local.id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
