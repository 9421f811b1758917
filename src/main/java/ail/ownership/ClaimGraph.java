package ail.ownership;

import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Follows the graph that claims form in {@link Holdings}: a loan leads to the holder that it
 * borrows.
 *
 * <p>Holders are numbered: the locals, then two for each parameter (the caller's storage that it
 * borrows, and all that lies further on), then the operands that are waiting for their operation.
 */
final class ClaimGraph {
  /** How much of a captured borrow stays inside its closure, whoever calls it. */
  enum Confinement {
    FREE,
    /** As {@link #ITSELF}, but the closure may store borrows through it. */
    WRITTEN_THROUGH,
    ITSELF,
    WITH_ALL_BEHIND_IT
  }

  private final Function function;
  private final List<Local> inputs;
  private final TypeFacts facts;
  private final Map<Integer, Set<Claim>> written = new HashMap<>();
  private final Map<Local, List<Set<Claim.Carried>>> fieldsBuilt = new HashMap<>();
  private final Map<Integer, Map<Claim.Carried, Confinement>> confined = new HashMap<>();

  ClaimGraph(Function function, TypeFacts facts) {
    this.function = function;
    this.inputs = function.inputs();
    this.facts = facts;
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
      if (facts.mayHoldBorrow(input.type().unborrowed())) {
        state.set(borrow ? holderOf(of.source()) : input.id(), List.of(held));
        state.set(holderOf(held.source()), List.of(held));
      }
    }
    return state;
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

  /** The holder that a claim points at, or -1. */
  int target(Claim claim) {
    return switch (claim) {
      case Claim.Loan loan -> loan.isLock ? -1 : loan.root.id();
      case Claim.Given given ->
          given.source().equals(Summary.Source.LENDER) ? -1 : holderOf(given.source());
      default -> -1;
    };
  }

  Type storageOf(Claim.Carried claim) {
    return switch (claim) {
      case Claim.Loan loan -> loan.place.type();
      case Claim.Inside inside -> storageOf(inside.whole());
      case Claim.Given given -> inputs.get(given.source().parameter()).type().unborrowed();
    };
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

  /** Says of each route among some claims that a borrow has been taken from it. */
  Set<Claim.Carried> insidesOf(Collection<Claim.Carried> claims) {
    Set<Claim.Carried> insides = new LinkedHashSet<>();
    routes(claims).forEach(route -> insides.add(new Claim.Inside(route)));
    return insides;
  }

  boolean allowsWriting(Claim.Carried claim) {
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

  void confine(Local captures, Map<Claim.Carried, Confinement> claims) {
    confined.put(captures.id(), claims);
  }

  /** Whether a claim points at the captures of a closure. */
  boolean leadsToCaptures(Claim claim) {
    return confined.containsKey(target(claim));
  }

  private Confinement confinement(Claim.Carried owner, Claim.Carried held) {
    return confined.getOrDefault(target(owner), Map.of()).getOrDefault(held, Confinement.FREE);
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
}
