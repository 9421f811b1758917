package ail.ownership;

import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.types.Type;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Decides, from types, which claims can get into which values and storage. See {@link Reach}. */
final class Transfers {
  private final ClaimGraph graph;
  private final Reach reach;
  private final boolean genericsAreSealed;

  Transfers(Function function, ClaimGraph graph, Signatures signatures) {
    this.graph = graph;
    this.reach = signatures.reach;
    List<Type> inputs = function.inputs().stream().map(Local::type).toList();
    this.genericsAreSealed =
        signatures.parametricity.areSealed(function.key().def().generics(), inputs);
  }

  /** Stores some claims wherever they fit in the storage that a value's claims lead to. */
  void moveAbout(Set<Claim.Carried> moved, Set<Claim.Carried> within, Type value, Holdings state) {
    for (Claim.Carried route : graph.allRoutes(within, state)) {
      graph.write(graph.target(route), movableInto(route, moved, pointersIn(value), state), state);
    }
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
      } else if (canHold(graph.storageOf(route), claim)
          && !leadsTo(claim, graph.target(route), state)) {
        movable.add(claim);
      }
    }
    return movable;
  }

  private boolean fitsBehind(List<Type> pointers, Claim.Carried route, Claim.Carried claim) {
    return pointers.stream()
        .map(Type::referent)
        .anyMatch(part -> reach.mayBePartOf(part, graph.storageOf(route)) && canHold(part, claim));
  }

  private boolean canHold(Type holder, Claim.Carried claim) {
    if (claim.equals(Claim.Given.LENDER)) {
      return reach.mayPointInto(holder, Type.unit(), Reach.Extent.CAPTURES, false);
    }
    if (claim instanceof Claim.Inside inside) {
      return canHold(holder, inside.whole());
    }
    if (claim instanceof Claim.Given given && given.source().held()) {
      return reach.mayPointInto(holder, graph.storageOf(claim), Reach.Extent.BEYOND, false);
    }
    Reach.Extent extent =
        graph.leadsToCaptures(claim) ? Reach.Extent.CAPTURES : Reach.Extent.ITSELF;
    return reach.mayPointInto(holder, graph.storageOf(claim), extent, genericsAreSealed);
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

  private boolean leadsTo(Claim.Carried claim, int holder, Holdings state) {
    if (!graph.allowsWriting(claim)
        || (claim instanceof Claim.Given given && given.source().held())) {
      return false;
    }
    Set<Claim.Carried> start =
        claim instanceof Claim.Loan lock && lock.isLock
            ? graph.content(lock.place.lastFollow().orElseThrow().base(), state)
            : Set.of(claim);
    return graph.allRoutes(start, state).stream().anyMatch(route -> graph.target(route) == holder);
  }

  List<Type> pointersIn(Type value) {
    return reach.pointersIn(value);
  }

  /** Whether a borrow that is taken through a pointer could be kept where the pointer leads. */
  boolean mayBeKeptBehind(Claim.Carried route, Place pointer, Place place, Claim.Loan.Kind kind) {
    if (kind == Claim.Loan.Kind.SHARED) {
      return reach.mayPointInto(
          graph.storageOf(route), place.type(), Reach.Extent.ITSELF, genericsAreSealed);
    }
    boolean isFarther = route instanceof Claim.Given given && given.source().held();
    Type storage = isFarther ? pointer.type().referent() : graph.storageOf(route);
    return kind == Claim.Loan.Kind.EXCLUSIVE && mayLinkTo(storage, place);
  }

  /** Whether some storage could keep a {@code &mut} to a place that is a part of it. */
  boolean mayLinkTo(Type storage, Place place) {
    return !(place instanceof Place.Var || place instanceof Place.Follow)
        && reach.pointersIn(storage).contains(new Type.Ref(true, place.type()));
  }
}
