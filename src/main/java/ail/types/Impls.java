package ail.types;

import ail.source.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The impls of a program: which one applies to a type, and whether a bound holds. */
public final class Impls {
  /** The outcome of one step towards proving a bound. */
  public sealed interface Step {}

  /** The bound holds if these do. */
  public record Needs(List<TraitRef> goals) implements Step {}

  /** The bound cannot be reduced. */
  public enum Stuck implements Step {
    FAILS,
    /** More must be inferred first. */
    UNDECIDED
  }

  private static final Step HOLDS = new Needs(List.of());
  private static final Object ANY_TYPE = new Object();

  private record Key(Optional<TraitDef> trait, Object constructor) {}

  private final Map<Key, List<ImplDef>> index = new HashMap<>();
  private final Map<Optional<TraitDef>, List<ImplDef>> byTrait = new HashMap<>();

  void add(ImplDef impl) {
    Optional<TraitDef> trait = impl.trait().map(TraitRef::trait);
    Key key = new Key(trait, constructorOf(impl.selfType()));
    index.computeIfAbsent(key, unused -> new ArrayList<>()).add(impl);
    byTrait.computeIfAbsent(trait, unused -> new ArrayList<>()).add(impl);
  }

  private static Object constructorOf(Type type) {
    return switch (type.head()) {
      case Type.Adt adt -> adt.def();
      case Type.Param ignored -> ANY_TYPE;
      default -> type.head().getClass();
    };
  }

  /** The impls of a trait, or with none the inherent ones, whose head could be this type. */
  private List<ImplDef> near(Optional<TraitDef> trait, Type type) {
    Type head = type.head();
    if (head instanceof TypeVar variable) {
      if (!variable.isScalar()) {
        return byTrait.getOrDefault(trait, List.of());
      }
      head = variable.isInteger() ? Type.Int.I64 : Type.Real.F64;
    }
    List<ImplDef> found = new ArrayList<>(index.getOrDefault(new Key(trait, ANY_TYPE), List.of()));
    if (!(head instanceof Type.Param)) {
      found.addAll(0, index.getOrDefault(new Key(trait, constructorOf(head)), List.of()));
    }
    return found;
  }

  /** The other impls, among some, that could apply where this one does. */
  public List<ImplDef> overlapping(ImplDef impl, Predicate<ImplDef> among) {
    Unifier unifier = new Unifier();
    return near(impl.trait().map(TraitRef::trait), freshHead(impl).getFirst()).stream()
        .filter(other -> among.test(other) && !other.equals(impl))
        .filter(other -> overlap(impl, other, unifier))
        .toList();
  }

  private boolean overlap(ImplDef impl, ImplDef other, Unifier unifier) {
    List<Type> head = freshHead(impl);
    return fit(other, head, unifier).isPresent() && fit(impl, head, unifier).isPresent();
  }

  private static List<Type> freshHead(ImplDef impl) {
    return Substitution.fresh(impl.parameters()).apply(impl.head());
  }

  /** The inherent methods and constants of this name that a type may have. */
  public List<FnDef> inherent(Type type, String name, Unifier unifier) {
    List<FnDef> found = new ArrayList<>();
    for (ImplDef impl : near(Optional.empty(), type)) {
      impl.member(name)
          .filter(member -> unifier.probe(() -> fit(impl, List.of(type), unifier).isPresent()))
          .ifPresent(found::add);
    }
    return found;
  }

  /** The names of the inherent members of a type, for suggestions. */
  public List<String> memberNames(Type type) {
    return near(Optional.empty(), type).stream()
        .flatMap(impl -> impl.members().stream())
        .map(FnDef::name)
        .toList();
  }

  /** Makes the head of an impl equal to some types. A bare {@code T} in it needs its bounds. */
  private Optional<Substitution> fit(ImplDef impl, List<Type> head, Unifier unifier) {
    Substitution arguments = Substitution.fresh(impl.parameters());
    if (!unifier.unify(arguments.apply(impl.head()), head)) {
      return Optional.empty();
    }
    for (Type type : impl.head()) {
      for (TraitRef bound :
          type instanceof Type.Param param ? param.writtenBounds() : List.<TraitRef>of()) {
        if (isTooDeep() || stepNested(arguments.apply(bound), unifier) == Stuck.FAILS) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(arguments);
  }

  // Impls for any T may require each other in a circle.
  private final Deque<TraitRef> open = new ArrayDeque<>();

  private boolean isTooDeep() {
    return !open.isEmpty() && open.size() > open.stream().map(TraitRef::trait).distinct().count();
  }

  private Step stepNested(TraitRef goal, Unifier unifier) {
    open.push(goal);
    Step step = step(goal, unifier);
    open.pop();
    return step;
  }

  /** Reduces a bound. If exactly one impl fits, its types are inferred from that. */
  public Step step(TraitRef goal, Unifier unifier) {
    Type self = goal.self().head();
    if (self.isError()) {
      return HOLDS;
    }
    if (self instanceof TypeVar variable && !variable.isScalar()) {
      boolean neverHolds = variable.domain() == TypeVar.Domain.STRING && isNumberTrait(goal);
      return neverHolds ? Stuck.FAILS : Stuck.UNDECIDED;
    }
    if (self instanceof Type.Param param) {
      List<TraitRef> bounds = matchingBounds(param, goal, unifier);
      if (bounds.size() > 1) {
        return Stuck.UNDECIDED;
      }
      if (bounds.size() == 1 && unifier.unify(bounds.getFirst().arguments(), goal.arguments())) {
        return HOLDS;
      }
    }
    if (goal.trait().isClosed()) {
      return closed(goal.trait(), self);
    }
    List<ImplDef> fitting = fitting(goal, unifier);
    if (fitting.size() == 1) {
      return new Needs(
          fit(fitting.getFirst(), goal.arguments(), unifier).orElseThrow().requirements());
    }
    if (fitting.isEmpty()) {
      return goal.trait().is(Lang.CLONE) ? structuralClone(goal, unifier) : Stuck.FAILS;
    }
    return Stuck.UNDECIDED;
  }

  private static boolean isNumberTrait(TraitRef goal) {
    return goal.trait().is(Lang.INTEGER) || goal.trait().is(Lang.REAL);
  }

  private static List<TraitRef> matchingBounds(Type.Param param, TraitRef goal, Unifier unifier) {
    return param.bounds().stream()
        .filter(bound -> bound.trait().equals(goal.trait()))
        .filter(bound -> unifier.probe(() -> unifier.unify(bound.arguments(), goal.arguments())))
        .toList();
  }

  private List<ImplDef> fitting(TraitRef goal, Unifier unifier) {
    List<ImplDef> found = new ArrayList<>();
    for (ImplDef impl : near(Optional.of(goal.trait()), goal.self())) {
      if (unifier.probe(() -> fit(impl, goal.arguments(), unifier).isPresent())) {
        found.add(impl);
      }
    }
    return found;
  }

  private static Step closed(TraitDef trait, Type self) {
    if (!trait.is(Lang.COPY)) {
      return (trait.is(Lang.INTEGER) ? self.isInteger() : self.isReal()) ? HOLDS : Stuck.FAILS;
    }
    return switch (self) {
      case Type.Tuple tuple -> each(trait, tuple.elements());
      case Type.Array array -> each(trait, List.of(array.element()));
      case Type.Adt adt when TypeFacts.mayBeCopy(adt.def()) ->
          each(trait, TypeFacts.copyConditions(adt));
      default -> TypeFacts.isCopy(self) ? HOLDS : Stuck.FAILS;
    };
  }

  private static Step each(TraitDef trait, Collection<Type> types) {
    return new Needs(types.stream().map(type -> new TraitRef(trait, List.of(type))).toList());
  }

  /** Cloning field by field needs the fields to be Clone; a recursive type may assume itself. */
  private Step structuralClone(TraitRef goal, Unifier unifier) {
    Type self = goal.self().resolved();
    if (TypeFacts.isCopy(self) || isCheckedWhereDeclared(self)) {
      return HOLDS;
    }
    if (!clonesByFields(self)) {
      return Stuck.FAILS;
    }
    Set<Type> seen = new HashSet<>(Set.of(self));
    Deque<Type> pending = new ArrayDeque<>(seen);
    List<Type> leaves = new ArrayList<>();
    while (!pending.isEmpty()) {
      for (Type part : TypeFacts.ownedParts(pending.pop())) {
        if (seen.add(part) && !isCheckedWhereDeclared(part)) {
          TraitRef partGoal = new TraitRef(goal.trait(), List.of(part));
          boolean inline = clonesByFields(part) && fitting(partGoal, unifier).isEmpty();
          (inline ? pending : leaves).add(part);
        }
      }
    }
    return each(goal.trait(), leaves);
  }

  /** {@code TypeRules} refuses such a derive unless every field is Clone. */
  private static boolean isCheckedWhereDeclared(Type type) {
    return type instanceof Type.Adt adt && adt.arguments().isEmpty() && adt.def().derives("Clone");
  }

  private static boolean clonesByFields(Type type) {
    if (type instanceof Type.Adt adt) {
      return adt.def().isData() || adt.def().derives("Clone") || adt.def().isDeclaredCopy();
    }
    return type instanceof Type.Tuple || type instanceof Type.Array;
  }

  /** Whether a bound certainly holds. */
  public boolean holds(TraitRef goal) {
    return prove(goal, new Unifier(), false, new Proof());
  }

  /** Whether a bound could still turn out to hold. It decides nothing. */
  public boolean mayHold(TraitRef goal, Unifier unifier) {
    return unifier.probe(() -> prove(goal, unifier, true, new Proof()));
  }

  /** Each goal is worked on once, however many others need it. */
  private boolean prove(TraitRef goal, Unifier unifier, boolean ifUndecided, Proof proof) {
    TraitRef key = goal.resolved();
    if (proof.done().contains(key)) {
      return true;
    }
    if (!proof.open().add(key)) {
      return goal.trait().is(Lang.CLONE);
    }
    Step step = isPastLimits(key, proof.open().size()) ? Stuck.FAILS : step(key, unifier);
    boolean holds =
        step instanceof Needs needs
            ? needs.goals().stream().allMatch(next -> prove(next, unifier, ifUndecided, proof))
            : ifUndecided && step == Stuck.UNDECIDED;
    proof.open().remove(key);
    proof.done().add(key);
    return holds;
  }

  /** Whether a goal that so many others lead to is too deep or too large to follow. */
  public static boolean isPastLimits(TraitRef goal, int depth) {
    return depth > Limits.TYPE_DEPTH || goal.arguments().stream().anyMatch(TypeSize::isTooLarge);
  }

  /** The goals that are being proved, and those that have been. One failure ends the proof. */
  private record Proof(Set<TraitRef> open, Set<TraitRef> done) {
    Proof() {
      this(new HashSet<>(), new HashSet<>());
    }
  }

  /** Infers the type that a bound is about, if only one impl could meet it. */
  public boolean inferFromOnlyImpl(TraitRef goal, Unifier unifier) {
    List<ImplDef> fitting = fitting(goal, unifier);
    return fitting.size() == 1 && fit(fitting.getFirst(), goal.arguments(), unifier).isPresent();
  }

  /** Whether any impl of a trait has its own version of a method. */
  public boolean anyDefines(TraitDef trait, String method) {
    return byTrait.getOrDefault(Optional.of(trait), List.of()).stream()
        .anyMatch(impl -> impl.member(method).isPresent());
  }

  /**
   * The function that a call runs. A trait's method stays itself when the impl leaves it to the
   * default, when it is the compiler's own {@code clone}, or when only a bound is known.
   */
  public FnRef dispatch(FnRef call) {
    Optional<TraitDef> trait = call.def().declaringTrait();
    if (trait.isEmpty()) {
      return call;
    }
    int count = trait.get().parameters().size();
    TraitRef goal = new TraitRef(trait.get(), call.arguments().subList(0, count));
    Unifier unifier = new Unifier();
    List<ImplDef> fitting = fitting(goal, unifier);
    if (fitting.size() != 1 || fitting.getFirst().member(call.def().name()).isEmpty()) {
      return call;
    }
    ImplDef impl = fitting.getFirst();
    Substitution found = fit(impl, goal.arguments(), unifier).orElseThrow();
    // Proving the bounds infers the parameters that only a bound mentions.
    if (found.arguments().stream().anyMatch(Impls::isOpen)) {
      found.requirements().forEach(bound -> prove(bound, unifier, false, new Proof()));
    }
    List<Type> arguments = new ArrayList<>(Type.all(found.arguments(), Type::resolved));
    arguments.addAll(call.arguments().subList(count, call.arguments().size()));
    FnDef method = impl.member(call.def().name()).orElseThrow();
    boolean complete =
        arguments.size() == method.generics().size() && arguments.stream().noneMatch(Impls::isOpen);
    return complete ? new FnRef(method, List.copyOf(arguments)) : call;
  }

  private static boolean isOpen(Type type) {
    return type.mentions(TypeVar.class::isInstance);
  }
}
