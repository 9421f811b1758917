package ail.generate;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A variable, or a field at any depth inside one.
 *
 * @param path such as {@code .a.0}
 * @param isMovable whether it is owned, with no destructor on the way to it
 */
record Place(Variable root, String path, Type type, boolean isMovable) {
  /** Whether moving it leaves the rest of a larger value behind. */
  boolean isPart() {
    return !path.isEmpty() || root.origin().isPresent();
  }

  boolean contains(Place other) {
    return root.serial() == other.root.serial() && other.path.startsWith(path);
  }

  boolean overlaps(Place other) {
    return contains(other) || other.contains(this);
  }

  Stream<Place> withFields() {
    if (!type.hasFields()) {
      return Stream.of(this);
    }
    Variant shape = type.variants().getFirst();
    boolean movable = isMovable && !type.hasDestructor();
    Stream<Place> fields =
        IntStream.range(0, shape.fields().size())
            .mapToObj(
                at ->
                    new Place(
                        root, path + "." + shape.fieldName(at), shape.fields().get(at), movable))
            .flatMap(Place::withFields);
    return Stream.concat(Stream.of(this), fields);
  }

  @Override
  public String toString() {
    return root.text() + path;
  }
}
