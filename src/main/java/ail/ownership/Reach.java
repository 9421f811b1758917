package ail.ownership;

import ail.types.Type;
import ail.types.TypeFacts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Uses types to rule out that a value holds a borrow of some storage. */
final class Reach {
  /** How far a borrow of some storage counts. */
  enum Extent {
    /** The storage holds a closure's captures, which only a function value points at. */
    CAPTURES,
    ITSELF,
    /** What the storage's shared borrows lead to counts as well. */
    BEYOND
  }

  private record Question(Type holder, Type storage, Extent extent, boolean sealed) {}

  private final Map<Question, Boolean> answers = new HashMap<>();
  private final Map<Type, Set<Type>> writableParts = new HashMap<>();
  private final Map<Type, List<Type>> pointers = new HashMap<>();

  /**
   * Whether a value could hold, at any depth, a borrow that keeps some storage borrowed.
   *
   * @param sealed whether the borrow is known not to be inside any generic type
   */
  boolean mayPointInto(Type holder, Type storage, Extent extent, boolean sealed) {
    return answers.computeIfAbsent(new Question(holder, storage, extent, sealed), Reach::answer);
  }

  /** The types of the {@code &mut}s that a value shows, also behind one another. */
  List<Type> pointersIn(Type value) {
    return pointers.computeIfAbsent(
        value,
        type ->
            writablePartsOf(type).stream()
                .filter(it -> it instanceof Type.Ref ref && ref.mutable())
                .toList());
  }

  /** Whether a type may be that of a part of some storage, or of what its {@code &mut}s lead to. */
  boolean mayBePartOf(Type part, Type storage) {
    Set<Type> parts = writablePartsOf(storage);
    return mayBeAmong(part, parts) || parts.stream().anyMatch(Reach::mayBeAnything);
  }

  private Set<Type> writablePartsOf(Type storage) {
    return writableParts.computeIfAbsent(storage, type -> reachable(type, false));
  }

  private static boolean answer(Question question) {
    Set<Type> parts =
        question.extent() == Extent.CAPTURES
            ? Set.of()
            : reachable(question.storage(), question.extent() == Extent.BEYOND);
    boolean unknown =
        parts.stream().anyMatch(it -> it instanceof Type.Fn || it.mentions(Reach::mayBeAnything));
    return reachable(question.holder(), true).stream()
        .filter(it -> !(question.sealed() && it instanceof Type.Param))
        .anyMatch(
            it ->
                hidesContents(it)
                    || (it instanceof Type.Ref ref
                        && (unknown || mayBeAmong(ref.target(), parts))));
  }

  private static boolean hidesContents(Type type) {
    return type instanceof Type.Fn || (type instanceof Type.Param && !type.isScalar());
  }

  /** A generic type may be any other, and an opaque one may be laid over any. */
  private static boolean mayBeAnything(Type type) {
    return type instanceof Type.Param || (type instanceof Type.Adt adt && adt.def().isOpaque());
  }

  /** A slice or a {@code &Str} may be a run of any storage with such elements. */
  private static boolean mayBeAmong(Type target, Set<Type> parts) {
    Optional<Type> element = target.elementType();
    return parts.contains(target)
        || (!parts.isEmpty() && target.mentions(Reach::mayBeAnything))
        || (element.isPresent() && parts.stream().map(Reach::itemsOf).anyMatch(element::equals));
  }

  private static Optional<Type> itemsOf(Type storage) {
    return storage instanceof Type.Pointer raw ? Optional.of(raw.target()) : storage.elementType();
  }

  private static Set<Type> reachable(Type start, boolean throughShared) {
    return TypeFacts.reachable(
        List.of(start),
        type -> isFollowed(type, throughShared) ? type.parts() : TypeFacts.ownedParts(type));
  }

  /** What a guard lends lies in a cell behind its shared borrow, and needs the guard to last. */
  private static boolean isFollowed(Type type, boolean throughShared) {
    return type instanceof Type.Pointer
        || (type instanceof Type.Ref ref
            && (ref.mutable() || throughShared || TypeFacts.holdsCell(ref.target())));
  }
}
