package ail.types;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Limits;
import ail.source.Span;
import java.util.List;

/** Keeps types small enough to work with, as generics can double one at each step. */
public final class TypeSize {
  /**
   * How much of a type is written, not looking into inference variables.
   *
   * @param parts stops at one more than the limit
   * @param isFixed whether it has no variable and no arithmetic, so that nothing can change it
   */
  record Extent(int parts, int depth, boolean isFixed) {
    static Extent of(Type type) {
      return switch (type) {
        case Type.Adt adt -> TypeList.of(adt.arguments()).extent();
        case Type.Tuple tuple -> TypeList.of(tuple.elements()).extent();
        case TypeVar ignored -> new Extent(1, 1, false);
        case Type.Arithmetic sum -> around(sum.parts(), false);
        default -> around(type.parts());
      };
    }

    static Extent around(List<Type> inner) {
      return around(inner, true);
    }

    private static Extent around(List<Type> inner, boolean mayBeFixed) {
      int parts = 1;
      int depth = 0;
      boolean isFixed = mayBeFixed;
      for (Type type : inner) {
        Extent extent = of(type);
        parts = Math.min(parts + extent.parts(), Limits.TYPE_PARTS + 1);
        depth = Math.max(depth, extent.depth());
        isFixed &= extent.isFixed();
      }
      return new Extent(parts, depth + 1, isFixed);
    }
  }

  private TypeSize() {}

  public static boolean isTooLarge(Type type) {
    return remaining(type, Limits.TYPE_PARTS, Limits.TYPE_DEPTH) < 0;
  }

  private static int remaining(Type type, int budget, int levels) {
    Type head = type.head();
    if (head.isLeaf()) {
      return levels == 0 ? -1 : budget - 1;
    }
    if (head.parts() instanceof TypeList list && list.extent().isFixed()) {
      return list.extent().depth() > levels ? -1 : budget - list.extent().parts();
    }
    int left = levels == 0 ? -1 : budget - 1;
    for (Type part : head.parts()) {
      if (left < 0) {
        break;
      }
      left = remaining(part, left, levels - 1);
    }
    return left;
  }

  public static Diagnostic refusal(Span span) {
    String message =
        "this type is written with more than %d parts, or more than %d levels deep"
            .formatted(Limits.TYPE_PARTS, Limits.TYPE_DEPTH);
    return Diagnostic.error(Code.LIMIT, span, message).hint("name a part of it with a struct");
  }

  public static Diagnostic tooMany(Span span) {
    String message = "this takes the program past " + Limits.TYPES + " different types";
    return Diagnostic.error(Code.LIMIT, span, message)
        .hint("look for generics that each use the next with several new arguments");
  }
}
