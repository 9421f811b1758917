package ail.ownership;

import static java.util.Objects.requireNonNull;

import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The operations on {@link Holdings}. Claims form a graph: a loan leads to the holder that it
 * borrows. An access never fails by itself; it breaks the loans that it conflicts with, and the
 * error comes if a broken one is used. So a borrow lasts until its last use with no look ahead.
 *
 * <p>Holders are numbered: the locals, then two for each parameter (the caller's storage that it
 * borrows, and all that lies further on), then the operands that are waiting for their operation.
 */
final class Loans {
  private final Function function;
  private final List<Local> inputs;
  private final TypeFacts facts;
  private final Reach reach;
  private final boolean genericsAreSealed;
  private final BorrowFindings findings;
  private final IdentityHashMap<Object, Claim.Loan> loans = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Map<Local, Claim.Probe>> probes = new IdentityHashMap<>();
  private final Map<Integer, Set<Claim>> written = new HashMap<>();
  private final Map<Local, Place> partsViewed = new HashMap<>();
  private final Map<Local, List<Set<Claim.Carried>>> fieldsBuilt = new HashMap<>();
  private final Map<Integer, Map<Claim.Carried, Confinement>> confined = new HashMap<>();
  private final Set<Local> everLent = new HashSet<>();

  Loans(Function function, TypeFacts facts, Signatures signatures, BorrowFindings findings) {
    this.reach = signatures.reach;
    this.function = function;
    this.inputs = inputs(function);
    this.facts = facts;
    this.genericsAreSealed =
        signatures.parametricity.areSealed(
            function.key().def().generics(), inputs.stream().map(Local::type).toList());
    this.findings = findings;
  }

  /** The parameters, and then the captures. */
  static List<Local> inputs(Function function) {
    if (function.closure().isEmpty()) {
      return function.parameters();
    }
    return Stream.concat(function.parameters().stream(), function.captures().stream()).toList();
  }

  int holderOf(Summary.Source source) {
    return function.localCount() + 2 * source.parameter() + (source.held() ? 1 : 0);
  }

  int firstOperandHolder() {
    return function.localCount() + 2 * inputs.size();
  }

  Holdings atEntry() {
    Holdings state = new Holdings();
    for (int i = 0; i < inputs.size(); i++) {
      Local input = inputs.get(i);
      Claim.Given of = new Claim.Given(new Summary.Source(i, false));
      Claim.Given held = new Claim.Given(new Summary.Source(i, true));
      boolean borrow = input.type().isBorrow();
      if (borrow) {
        state.set(input.id(), List.of(of));
      }
      if (facts.mayHoldBorrow(borrow ? input.type().referent() : input.type())) {
        state.set(borrow ? holderOf(of.source()) : input.id(), List.of(held));
        state.set(holderOf(held.source()), List.of(held));
      }
    }
    return state;
  }

  Claim.Loan loan(Object node, Place place, Claim.Loan.Kind kind, Span span) {
    everLent.add(place.root());
    return loans.computeIfAbsent(node, unused -> new Claim.Loan(place, kind, span));
  }

  /** Adds to what a holder holds, through a borrow of it. */
  void write(int holder, Set<Claim.Carried> claims, Holdings state) {
    state.add(holder, claims);
    if (holder >= function.localCount()) {
      written.computeIfAbsent(holder, unused -> new HashSet<>()).addAll(claims);
    }
  }

  /** All that was ever written into some of the caller's storage. */
  Set<Claim> writtenTo(Summary.Source target) {
    return written.getOrDefault(holderOf(target), Set.of());
  }

  /**
   * What code that is given some claims may store through one of them, if it moves them about. The
   * types must allow it. A {@code &mut} is stored in what is being written through it only by way
   * of a borrow that was taken from it.
   *
   * @param pointers the types of {@code &mut} through which the code could store such a borrow
   */
  Set<Claim.Carried> movableInto(
      Claim.Carried route, Set<Claim.Carried> claims, List<Type> pointers, Holdings state) {
    Set<Claim.Carried> movable = new LinkedHashSet<>();
    for (Claim.Carried claim : claims) {
      if (claim instanceof Claim.Inside(Claim.Carried whole)) {
        if (fitsBehind(pointers, route, whole)) {
          movable.addAll(List.of(claim, whole));
        }
      } else if (canHold(storageOf(route), claim) && !leadsTo(claim, target(route), state)) {
        movable.add(claim);
      }
    }
    return movable;
  }

  private boolean fitsBehind(List<Type> pointers, Claim.Carried route, Claim.Carried claim) {
    return pointers.stream()
        .map(Type::referent)
        .anyMatch(part -> reach.mayBePartOf(part, storageOf(route)) && canHold(part, claim));
  }

  private boolean canHold(Type holder, Claim.Carried claim) {
    if (claim.equals(Claim.Given.LENDER)) {
      return reach.mayPointInto(holder, Type.unit(), Reach.Extent.CAPTURES, false);
    }
    if (claim instanceof Claim.Inside inside) {
      return canHold(holder, inside.whole());
    }
    if (claim instanceof Claim.Given given && given.source().held()) {
      return reach.mayPointInto(holder, storageOf(claim), Reach.Extent.BEYOND, false);
    }
    Reach.Extent extent =
        confined.containsKey(target(claim)) ? Reach.Extent.CAPTURES : Reach.Extent.ITSELF;
    return reach.mayPointInto(holder, storageOf(claim), extent, genericsAreSealed);
  }

  /**
   * What a value of one type can take over from a value of another. An item that is copied out of
   * an iterator leaves the borrow of the collection behind. A claim that neither type explains came
   * through a raw pointer, and is kept.
   */
  Set<Claim.Carried> handedOn(Set<Claim.Carried> claims, Type from, Type to) {
    Set<Claim.Carried> kept = new LinkedHashSet<>(claims);
    kept.removeIf(claim -> !canHold(to, claim) && canHold(from, claim));
    return kept;
  }

  Type storageOf(Claim.Carried claim) {
    return switch (claim) {
      case Claim.Loan loan -> loan.place.type();
      case Claim.Inside inside -> storageOf(inside.whole());
      case Claim.Given given -> {
        Type input = inputs.get(given.source().parameter()).type();
        yield input.isBorrow() ? input.referent() : input;
      }
    };
  }

  private boolean leadsTo(Claim.Carried claim, int holder, Holdings state) {
    if (!allowsWriting(claim) || (claim instanceof Claim.Given given && given.source().held())) {
      return false;
    }
    Set<Claim.Carried> start =
        claim instanceof Claim.Loan lock && lock.isLock
            ? content(lock.place.lastFollow().orElseThrow().base(), state)
            : Set.of(claim);
    return allRoutes(start, state).stream().anyMatch(route -> target(route) == holder);
  }

  List<Type> pointersIn(Type value) {
    return reach.pointersIn(value);
  }

  /** Says of each route among some claims that a borrow has been taken from it. */
  Set<Claim.Carried> insidesOf(Collection<Claim.Carried> claims) {
    Set<Claim.Carried> insides = new LinkedHashSet<>();
    routes(claims).forEach(route -> insides.add(new Claim.Inside(route)));
    return insides;
  }

  /** Whether a borrow that is taken through a pointer could be kept where the pointer leads. */
  private boolean mayBeKeptBehind(
      Claim.Carried route, Place pointer, Place place, Claim.Loan.Kind kind) {
    if (kind == Claim.Loan.Kind.SHARED) {
      return reach.mayPointInto(
          storageOf(route), place.type(), Reach.Extent.ITSELF, genericsAreSealed);
    }
    boolean isFarther = route instanceof Claim.Given given && given.source().held();
    Type storage = isFarther ? pointer.type().referent() : storageOf(route);
    return kind == Claim.Loan.Kind.EXCLUSIVE && mayLinkTo(storage, place);
  }

  /** Whether some storage could keep a {@code &mut} to a place that is a part of it. */
  private boolean mayLinkTo(Type storage, Place place) {
    return !(place instanceof Place.Var || place instanceof Place.Follow)
        && reach.pointersIn(storage).contains(new Type.Ref(true, place.type()));
  }

  /** The holder that a claim points at, or -1. */
  int target(Claim claim) {
    return switch (claim) {
      case Claim.Loan loan -> loan.isLock ? -1 : loan.root.id();
      case Claim.Given given ->
          given.source().equals(Summary.Source.LENDER) ? -1 : holderOf(given.source());
      default -> -1;
    };
  }

  /** Those of some claims through which a borrow can be written. */
  List<Claim.Carried> routes(Collection<Claim.Carried> claims) {
    List<Claim.Carried> routes = new ArrayList<>();
    for (Claim.Carried claim : claims) {
      if (target(claim) >= 0 && allowsWriting(claim)) {
        routes.add(claim);
      }
    }
    return routes;
  }

  /** The routes among some claims, and those behind them that no shared borrow stands before. */
  Set<Claim.Carried> allRoutes(Collection<Claim.Carried> claims, Holdings state) {
    Set<Claim.Carried> all = new LinkedHashSet<>();
    List<Claim.Carried> next = routes(claims);
    while (all.addAll(next)) {
      next = routesBehind(next, state);
    }
    return all;
  }

  List<Claim.Carried> routesBehind(Collection<Claim.Carried> claims, Holdings state) {
    List<Claim.Carried> found = new ArrayList<>();
    for (Claim.Carried route : routes(claims)) {
      routes(carried(state.of(target(route)))).stream()
          .filter(held -> confinement(route, held).compareTo(Confinement.ITSELF) < 0)
          .forEach(found::add);
    }
    return found.stream().distinct().toList();
  }

  private Confinement confinement(Claim.Carried owner, Claim.Carried held) {
    return confined.getOrDefault(target(owner), Map.of()).getOrDefault(held, Confinement.FREE);
  }

  private boolean allowsWriting(Claim.Carried claim) {
    return switch (claim) {
      case Claim.Loan loan ->
          loan.kind == Claim.Loan.Kind.EXCLUSIVE && facts.mayHoldBorrow(loan.place.type());
      case Claim.Given(Summary.Source source) ->
          !source.equals(Summary.Source.LENDER) && allowsWriting(source);
      case Claim.Inside ignored -> false;
    };
  }

  private boolean allowsWriting(Summary.Source source) {
    Type type = inputs.get(source.parameter()).type();
    if (!type.isExclusiveBorrow()) {
      return source.held() && facts.mayWriteThrough(type);
    }
    return source.held()
        ? facts.mayWriteThrough(type.referent())
        : facts.mayHoldBorrow(type.referent());
  }

  static Set<Claim.Carried> carried(Collection<Claim> claims) {
    Set<Claim.Carried> carried = new LinkedHashSet<>();
    for (Claim claim : claims) {
      if (claim instanceof Claim.Carried it
          && !(it instanceof Claim.Loan loan && loan.kind == Claim.Loan.Kind.VIEW)) {
        carried.add(it);
      }
    }
    return carried;
  }

  /** What the value in a place may hold. */
  Set<Claim.Carried> content(Place place, Holdings state) {
    Optional<Place.Follow> follow = place.lastFollow();
    if (follow.isPresent()) {
      return behind(content(follow.get().base(), state), state);
    }
    Set<Claim.Carried> claims = carried(state.of(place.root().id()));
    List<Set<Claim.Carried>> parts = fieldsBuilt.get(place.root());
    if (parts != null
        && place instanceof Place.Step
        && place.steps().getFirst() instanceof Place.Field field) {
      claims.retainAll(parts.get(field.index()));
    }
    return claims;
  }

  /** What the storage that some claims point at holds. */
  Set<Claim.Carried> behind(Collection<Claim.Carried> claims, Holdings state) {
    Set<Claim.Carried> found = new LinkedHashSet<>();
    for (Claim.Carried claim : claims) {
      if (!(claim instanceof Claim.Loan loan) || facts.mayHoldBorrow(loan.place.type())) {
        for (Claim.Carried held : carried(state.of(target(claim)))) {
          Confinement kept = confinement(claim, held);
          if (kept != Confinement.WITH_ALL_BEHIND_IT) {
            found.addAll(kept == Confinement.FREE ? Set.of(held) : behind(Set.of(held), state));
          }
        }
      }
    }
    return found;
  }

  /** Some claims, and everything behind them at any depth. */
  Set<Claim.Carried> closure(Collection<Claim.Carried> claims, Holdings state) {
    Set<Claim.Carried> all = new LinkedHashSet<>(claims);
    Set<Claim.Carried> next = behind(claims, state);
    while (all.addAll(next)) {
      next = behind(next, state);
    }
    return all;
  }

  /** What a new borrow of a place holds. Past a shared borrow, nothing nearer needs locking. */
  Set<Claim.Carried> borrow(
      Object node, Place place, Claim.Loan.Kind kind, Span span, Holdings state) {
    Set<Claim.Carried> claims = new LinkedHashSet<>();
    for (Optional<Place.Follow> at = place.lastFollow();
        at.isPresent();
        at = at.get().base().lastFollow()) {
      Place pointer = at.get().base();
      Set<Claim.Carried> held = content(pointer, state);
      claims.addAll(held);
      if (!pointer.type().isExclusiveBorrow() && kind != Claim.Loan.Kind.PIN) {
        return claims;
      }
      routes(held).stream()
          .filter(route -> mayBeKeptBehind(route, pointer, place, kind))
          .forEach(route -> claims.add(new Claim.Inside(route)));
    }
    Claim.Loan own = loan(node, place, kind, span);
    claims.add(own);
    if (mayLinkTo(place.root().type(), place)) {
      claims.addAll(insidesOf(Set.of(own)));
    }
    // Through a binder that may still be a view, this also locks the `&mut` in the scrutinee.
    for (Claim.Loan lock = own; lock.isLock && isView(lock.place.root(), state); claims.add(lock)) {
      Place part = requireNonNull(partsViewed.get(lock.place.root()));
      lock = loan(lock, new Place.Follow(part, place.type()), kind, span);
    }
    return claims;
  }

  /** How much of a captured borrow stays inside its closure, whoever calls it. */
  enum Confinement {
    FREE,
    /** As {@link #ITSELF}, but the closure may store borrows through it. */
    WRITTEN_THROUGH,
    ITSELF,
    WITH_ALL_BEHIND_IT
  }

  void confine(Local captures, Map<Claim.Carried, Confinement> claims) {
    confined.put(captures.id(), claims);
  }

  void noteView(Stmt.Part binder) {
    partsViewed.put(binder.local(), binder.source());
  }

  private static boolean isView(Local local, Holdings state) {
    return state.of(local.id()).stream()
        .anyMatch(it -> it instanceof Claim.Loan loan && loan.kind == Claim.Loan.Kind.VIEW);
  }

  /** Notes what each part of a tuple holds, in a local that nothing can change afterwards. */
  void noteParts(Local local, List<Set<Claim.Carried>> parts) {
    List<Set<Claim.Carried>> known =
        fieldsBuilt.computeIfAbsent(local, unused -> new ArrayList<>());
    for (int i = 0; i < parts.size(); i++) {
      if (i == known.size()) {
        known.add(new HashSet<>());
      }
      known.get(i).addAll(parts.get(i));
    }
  }

  void access(Access access, Holdings state) {
    Local root = access.place().root();
    if (!everLent.contains(root)) {
      return;
    }
    Type type = access.place().type();
    boolean destructorRuns = !facts.isMemoryOnly(type) && !state.isEmpty(root.id());
    boolean reads = access.kind() == Access.Kind.READ || access.kind() == Access.Kind.BORROW;
    for (int holder : state.borrowersOf(root, /* onlyExclusive= */ reads)) {
      state.revise(
          holder,
          root,
          loan ->
              switch (access.against(loan, destructorRuns)) {
                case NOTHING -> Optional.of(loan);
                case BREAKS -> Optional.of(new Claim.Broken(loan, access));
                case RELEASES -> Optional.empty();
              });
    }
  }

  /** Visits every claim that can be reached from a holder. */
  void reach(int holder, Holdings state, Consumer<Claim> visitor) {
    if (!state.isEmpty(holder)) {
      reach(holder, state, visitor, new HashSet<>(Set.of(holder)));
    }
  }

  private void reach(int holder, Holdings state, Consumer<Claim> visitor, Set<Integer> seen) {
    for (Claim claim : state.of(holder)) {
      visitor.accept(claim);
      if (leadsOn(claim) && seen.add(target(claim))) {
        reach(target(claim), state, visitor, seen);
      }
    }
  }

  /** A borrow of a plain field needs nothing else that its local holds, except to be a part. */
  private boolean leadsOn(Claim claim) {
    return !(claim instanceof Claim.Loan loan)
        || facts.mayHoldBorrow(loan.place.type())
        || loan.place.root().kind() == Local.Kind.BINDER;
  }

  /** Uses everything that can be reached from a holder. */
  void use(int holder, BorrowErrors.Use use, Holdings state) {
    reach(
        holder,
        state,
        claim -> {
          if (claim instanceof Claim.Broken broken) {
            findings.errors.add(BorrowErrors.of(broken, use));
          } else if (claim instanceof Claim.Probe probe) {
            findings.markBorrowed(probe.node, probe.local);
          }
        });
  }

  /** Asks whether a borrow that now points into a local is used later. */
  void probe(Object node, Local local, Holdings state) {
    if (!everLent.contains(local)) {
      return;
    }
    Claim.Probe probe =
        probes
            .computeIfAbsent(node, unused -> new HashMap<>())
            .computeIfAbsent(local, unused -> new Claim.Probe(node, local));
    for (int holder : state.borrowersOf(local, /* onlyExclusive= */ false)) {
      state.add(holder, Set.of(probe));
    }
  }
}
