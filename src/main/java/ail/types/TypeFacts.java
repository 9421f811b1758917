package ail.types;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What ownership needs to know of a type. A generic parameter gets the cautious answer, and the
 * question is asked again of each instance.
 */
public final class TypeFacts {
  private enum Question {
    HAS_DESTRUCTOR,
    HOLDS_HEAP,
    HOLDS_BORROW,
    SHOWS_BORROW,
    WRITES_THROUGH
  }

  private final Map<Question, PartSearch> searches = new EnumMap<>(Question.class);

  public TypeFacts() {
    for (Question question : Question.values()) {
      searches.put(
          question,
          new PartSearch(type -> answersYes(question, type), type -> partsFor(question, type)));
    }
  }

  /** Whether using a value leaves the original usable. */
  public static boolean isCopy(Type type) {
    return switch (type.head()) {
      case Type.Tuple tuple -> allCopy(tuple.elements());
      case Type.Array array -> isCopy(array.element());
      case Type.Adt adt -> mayBeCopy(adt.def()) && allCopy(copyConditions(adt));
      case Type.Ref ref -> !ref.mutable();
      case Type.Fn fn -> fn.kind() == Type.Fn.Kind.SHARED;
      case Type.Param param -> param.constType().isPresent() || param.isBoundBy(Lang.COPY);
      case TypeVar variable -> variable.isInteger() || variable.isReal();
      case Type.Slice ignored -> false;
      default -> true;
    };
  }

  static boolean mayBeCopy(AdtDef def) {
    boolean plain = def.isPlainEnum() && def.destructor().isEmpty();
    return plain || def.isDeclaredCopy();
  }

  /** The types that must be copy for an instance of a copy declaration to be. */
  static List<Type> copyConditions(Type.Adt adt) {
    return adt.def().hasPayload() ? adt.arguments() : List.of();
  }

  private static boolean allCopy(List<Type> types) {
    for (Type type : types) {
      if (!isCopy(type)) {
        return false;
      }
    }
    return true;
  }

  /** Whether destroying a value does anything at all. */
  public boolean needsDrop(Type type) {
    return !isMemoryOnly(type) || holdsHeap(type);
  }

  /** Whether destroying a value does nothing but free memory, so that nobody can see when. */
  public boolean isMemoryOnly(Type type) {
    return !ask(Question.HAS_DESTRUCTOR, type);
  }

  public boolean holdsHeap(Type type) {
    return ask(Question.HOLDS_HEAP, type);
  }

  public boolean mayHoldBorrow(Type type) {
    return ask(Question.HOLDS_BORROW, type);
  }

  /** Whether it may hold a borrow in a part that is not typed by a generic parameter. */
  public boolean showsBorrow(Type type) {
    return ask(Question.SHOWS_BORROW, type);
  }

  /** Whether whoever is handed a value can change something that the giver still sees. */
  public boolean mayWriteThrough(Type type) {
    return ask(Question.WRITES_THROUGH, type);
  }

  /** Whether destroying a value runs a destructor that could store a borrow somewhere. */
  public boolean mayWriteWhenDestroyed(Type type) {
    return !isMemoryOnly(type)
        && mayWriteThrough(type)
        && ownsAny(
            type,
            part -> answersYes(Question.HAS_DESTRUCTOR, part) && ownsAny(part, this::mayKeep));
  }

  private boolean mayKeep(Type route) {
    return route instanceof Type.Ref ref
        ? ref.mutable() && mayHoldBorrow(ref.target())
        : route instanceof Type.Pointer || answersYes(Question.WRITES_THROUGH, route);
  }

  private boolean ask(Question question, Type type) {
    if (type instanceof Type.Int || type instanceof Type.Real || type instanceof Type.Basic) {
      return false;
    }
    if (type instanceof Type.Ref || type.isUnit()) {
      return answersYes(question, type);
    }
    return requireNonNull(searches.get(question)).isIn(type);
  }

  /**
   * A drop stops at a raw pointer and a {@code ManuallyDrop}, but a borrow may lie behind either.
   */
  private static List<Type> partsFor(Question question, Type type) {
    if (question == Question.HAS_DESTRUCTOR || question == Question.HOLDS_HEAP) {
      return type.is(Lang.MANUALLY_DROP) ? List.of() : ownedParts(type);
    }
    return type instanceof Type.Pointer ? type.parts() : ownedParts(type);
  }

  private static boolean answersYes(Question question, Type type) {
    boolean ownedFn = type instanceof Type.Fn && !type.isBorrow();
    boolean unknown = type instanceof Type.Param && !type.isScalar();
    return switch (question) {
      case HAS_DESTRUCTOR -> ownedFn || (unknown && !isCopy(type)) || hasVisibleDestructor(type);
      case HOLDS_HEAP -> type.isBoxed() || (type instanceof Type.Adt a && a.def().isContainer());
      case HOLDS_BORROW -> type.isBorrow() || ownedFn || unknown;
      case SHOWS_BORROW -> type.isBorrow() || ownedFn;
      case WRITES_THROUGH -> type.isExclusiveBorrow() || ownedFn || (unknown && !isCopy(type));
    };
  }

  public static boolean hasVisibleDestructor(Type type) {
    return type instanceof Type.Adt adt && adt.def().hasVisibleDestructor();
  }

  /** The types of the values that one of this type may own directly. */
  public static List<Type> ownedParts(Type type) {
    return switch (type.head()) {
      case Type.Tuple tuple -> tuple.elements();
      case Type.Array array -> List.of(array.element());
      case Type.Slice slice -> List.of(slice.element());
      case Type.Adt adt -> {
        List<Type> parts = new ArrayList<>();
        if (adt.def().isContainer()) {
          parts.addAll(adt.arguments());
        }
        for (int variant = 0; variant < adt.def().variants().size(); variant++) {
          parts.addAll(adt.fieldTypes(variant));
        }
        yield parts;
      }
      default -> List.of();
    };
  }

  /** Whether a value can change behind a shared borrow. */
  public static boolean holdsCell(Type type) {
    return ownsAny(type, part -> part.is(Lang.UNSAFE_CELL));
  }

  /** Whether a type or anything that it owns, at any depth, passes a test. */
  public static boolean ownsAny(Type type, Predicate<Type> test) {
    Set<Type> seen = new HashSet<>(Set.of(type));
    Deque<Type> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      Type next = pending.pop();
      if (test.test(next)) {
        return true;
      }
      ownedParts(next).stream().filter(seen::add).forEach(pending::push);
    }
    return false;
  }

  /** Some types, and all that any number of steps lead to from them. */
  public static Set<Type> reachable(Collection<Type> start, Function<Type, List<Type>> step) {
    Set<Type> seen = new LinkedHashSet<>(start);
    Deque<Type> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      step.apply(pending.pop()).stream().filter(seen::add).forEach(pending::push);
    }
    return seen;
  }

  /** Some types, and all that are written in them or in their fields, at any depth. */
  public static Set<Type> namedBy(Collection<Type> types) {
    return reachable(
        types, type -> Stream.concat(type.parts().stream(), ownedParts(type).stream()).toList());
  }
}
