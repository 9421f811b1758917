package ail.format;

import ail.source.CompilerBug;
import ail.source.Span;
import ail.syntax.Definition;
import ail.syntax.Name;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Compares two syntax trees in all but their spans. It goes by the components of the records, so
 * that a node or component that is added later cannot be overlooked.
 */
final class SameTree {
  private final Map<Class<?>, RecordComponent[]> components = new HashMap<>();
  private final UnaryOperator<Object> plain;

  /** Each node is compared as what a function makes of it. */
  SameTree(UnaryOperator<Object> plain) {
    this.plain = plain;
  }

  boolean holds(Object one, Object other) {
    Object left = plain.apply(one);
    Object right = plain.apply(other);
    return switch (left) {
      case Span span -> true;
      case Name name -> right instanceof Name twin && sameName(name, twin);
      case List<?> list -> right instanceof List<?> twin && sameElements(list, twin);
      case Optional<?> optional ->
          right instanceof Optional<?> twin
              && optional.isPresent() == twin.isPresent()
              && (optional.isEmpty() || holds(optional.get(), twin.orElseThrow()));
      case Definition definition ->
          right instanceof Definition twin && holds(definition.body(), twin.body());
      case Record node -> node.getClass() == right.getClass() && sameComponents(node, right);
      default -> left.equals(right);
    };
  }

  /** The name of an {@code impl Trait} is its text, and its bounds are compared elsewhere. */
  private static boolean sameName(Name one, Name other) {
    return one.text().equals(other.text()) || (one.isAnonymous() && other.isAnonymous());
  }

  private boolean sameElements(List<?> one, List<?> other) {
    boolean same = one.size() == other.size();
    for (int index = 0; same && index < one.size(); index++) {
      same = holds(one.get(index), other.get(index));
    }
    return same;
  }

  private boolean sameComponents(Record one, Object other) {
    for (RecordComponent component :
        components.computeIfAbsent(one.getClass(), Class::getRecordComponents)) {
      if (component.getType() != Span.class
          && !holds(read(component, one), read(component, other))) {
        return false;
      }
    }
    return true;
  }

  private static Object read(RecordComponent component, Object node) {
    try {
      return component.getAccessor().invoke(node);
    } catch (ReflectiveOperationException failure) {
      throw new CompilerBug("cannot read " + component + ": " + failure);
    }
  }
}
