package ail.types;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Makes types equal by deciding inference variables, and can take its decisions back. */
public final class Unifier {
  private final List<TypeVar> trail = new ArrayList<>();

  /** Makes two types equal; if that fails, nothing has changed. */
  public boolean unify(Type a, Type b) {
    int mark = trail.size();
    boolean passed = same(a, b);
    if (!passed) {
      undo(mark);
    }
    return passed;
  }

  public boolean unify(List<Type> a, List<Type> b) {
    return attempt(() -> allSame(a, b));
  }

  /** Runs a test and keeps what it decided only if it passes. */
  private boolean attempt(BooleanSupplier test) {
    int mark = trail.size();
    boolean passed = test.getAsBoolean();
    if (!passed) {
      undo(mark);
    }
    return passed;
  }

  /** Runs a test and keeps nothing that it decided. */
  public boolean probe(BooleanSupplier test) {
    int mark = trail.size();
    boolean passed = test.getAsBoolean();
    undo(mark);
    return passed;
  }

  private void undo(int mark) {
    while (trail.size() > mark) {
      trail.removeLast().bind(null);
    }
  }

  private boolean same(Type first, Type second) {
    Type a = folded(first.head());
    Type b = folded(second.head());
    if (a instanceof TypeVar variable && (a.equals(b) || bind(variable, b))) {
      return true;
    }
    if (b instanceof TypeVar variable) {
      return bind(variable, a);
    }
    if (a.isError() || b.isError()) {
      return true;
    }
    if (a.isLeaf()) {
      return a.equals(b);
    }
    if (TypeList.areFixed(a.parts()) && a.equals(b)) {
      return true;
    }
    return sameConstructor(a, b) && allSame(a.parts(), b.parts());
  }

  private static Type folded(Type type) {
    return type instanceof Type.Arithmetic ? type.resolved() : type;
  }

  private boolean allSame(List<Type> a, List<Type> b) {
    if (a.size() != b.size()) {
      return false;
    }
    for (int i = 0; i < a.size(); i++) {
      if (!same(a.get(i), b.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean sameConstructor(Type a, Type b) {
    return switch (a) {
      case Type.Tuple ignored -> b instanceof Type.Tuple;
      case Type.Array ignored -> b instanceof Type.Array;
      case Type.Slice ignored -> b instanceof Type.Slice;
      case Type.Adt adt -> b instanceof Type.Adt other && adt.def().equals(other.def());
      case Type.Ref ref -> b instanceof Type.Ref other && ref.mutable() == other.mutable();
      case Type.Pointer raw -> b instanceof Type.Pointer other && raw.mutable() == other.mutable();
      case Type.Fn fn -> b instanceof Type.Fn other && fn.kind() == other.kind();
      case Type.ForeignFn ignored -> b instanceof Type.ForeignFn;
      case Type.Arithmetic sum ->
          b instanceof Type.Arithmetic other && sum.operator() == other.operator();
      default -> a.equals(b);
    };
  }

  private boolean bind(TypeVar variable, Type type) {
    boolean fits =
        switch (variable.domain()) {
          case ANY -> !occurs(variable, type);
          case INTEGER -> type.isInteger();
          case REAL -> type.isReal();
          case STRING -> isString(type);
        };
    if (fits || type.isError()) {
      variable.bind(type);
      trail.add(variable);
      return true;
    }
    return false;
  }

  private static boolean occurs(TypeVar variable, Type type) {
    Type head = type.head();
    if (head.isLeaf()) {
      return variable.equals(head);
    }
    List<Type> parts = head.parts();
    if (!TypeList.areFixed(parts)) {
      for (Type part : parts) {
        if (occurs(variable, part)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isString(Type type) {
    return type.is(Lang.STR)
        || (type instanceof Type.Ref ref && !ref.mutable() && ref.target().is(Lang.STR))
        || (type instanceof TypeVar other && other.domain() == TypeVar.Domain.STRING);
  }
}
