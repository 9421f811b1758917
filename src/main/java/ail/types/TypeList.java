package ail.types;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * The parts of a type, which remember their hash and their extent. Types share their parts, so one
 * that takes little memory can be far too large to walk each time that it is looked up.
 */
final class TypeList extends AbstractList<Type> implements RandomAccess {
  private static final int SCRAMBLER = 0x9e3779b9;
  private static final TypeList EMPTY = new TypeList(List.of());

  private final Type[] types;
  private final int digest;
  private final TypeSize.Extent extent;

  private TypeList(List<Type> parts) {
    this.types = new Type[parts.size()];
    int mixed = 1;
    for (int i = 0; i < types.length; i++) {
      types[i] = parts.get(i);
      // A linear hash would give `A<B<T>>` and `B<A<T>>` the same.
      mixed = Integer.rotateLeft((mixed + types[i].hashCode()) * SCRAMBLER, Short.SIZE - 1);
    }
    this.digest = mixed;
    this.extent = TypeSize.Extent.around(parts);
  }

  static TypeList of(List<Type> parts) {
    if (parts instanceof TypeList known) {
      return known;
    }
    return parts.isEmpty() ? EMPTY : new TypeList(parts);
  }

  /** Whether these parts are known to hold nothing that inference could change. */
  static boolean areFixed(List<Type> parts) {
    return parts instanceof TypeList list && list.extent.isFixed();
  }

  int digest() {
    return digest;
  }

  /** That of a type with these parts. */
  TypeSize.Extent extent() {
    return extent;
  }

  boolean isSame(TypeList other) {
    return digest == other.digest && Arrays.equals(types, other.types);
  }

  @Override
  public Type get(int index) {
    return types[index];
  }

  @Override
  public int size() {
    return types.length;
  }
}
