package ail.ownership;

import static java.util.Objects.requireNonNull;

import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes loans, breaks them and notices their use. An access never fails by itself; it breaks the
 * loans that it conflicts with, and the error comes if a broken one is used. So a borrow lasts
 * until its last use with no look ahead.
 */
final class Loans {
  final ClaimGraph graph;
  final Transfers transfers;
  private final TypeFacts facts;
  private final BorrowFindings findings;
  private final IdentityHashMap<Object, Claim.Loan> loans = new IdentityHashMap<>();
  private final IdentityHashMap<Object, Map<Local, Claim.Probe>> probes = new IdentityHashMap<>();
  private final Map<Local, Place> partsViewed = new HashMap<>();
  private final Set<Local> everLent = new HashSet<>();

  Loans(Function function, TypeFacts facts, Signatures signatures, BorrowFindings findings) {
    this.graph = new ClaimGraph(function, facts);
    this.transfers = new Transfers(function, graph, signatures);
    this.facts = facts;
    this.findings = findings;
  }

  Claim.Loan loan(Object node, Place place, Claim.Loan.Kind kind, Span span) {
    everLent.add(place.root());
    return loans.computeIfAbsent(node, unused -> new Claim.Loan(place, kind, span));
  }

  /** What a new borrow of a place holds. Past a shared borrow, nothing nearer needs locking. */
  Set<Claim.Carried> borrow(
      Object node, Place place, Claim.Loan.Kind kind, Span span, Holdings state) {
    Set<Claim.Carried> claims = new LinkedHashSet<>();
    for (Optional<Place.Follow> at = place.lastFollow();
        at.isPresent();
        at = at.get().base().lastFollow()) {
      Place pointer = at.get().base();
      Set<Claim.Carried> held = graph.content(pointer, state);
      claims.addAll(held);
      if (!pointer.type().isExclusiveBorrow() && kind != Claim.Loan.Kind.PIN) {
        return claims;
      }
      graph.routes(held).stream()
          .filter(route -> transfers.mayBeKeptBehind(route, pointer, place, kind))
          .forEach(route -> claims.add(new Claim.Inside(route)));
    }
    Claim.Loan own = loan(node, place, kind, span);
    claims.add(own);
    if (transfers.mayLinkTo(place.root().type(), place)) {
      claims.addAll(graph.insidesOf(Set.of(own)));
    }
    // Through a binder that may still be a view, this also locks the `&mut` in the scrutinee.
    Claim.Loan lock = own;
    while (lock.isLock && isView(lock.root, state)) {
      Place part = requireNonNull(partsViewed.get(lock.root));
      lock = loan(lock, new Place.Follow(part, place.type()), kind, span);
      claims.add(lock);
    }
    return claims;
  }

  void noteView(Stmt.Part binder) {
    partsViewed.put(binder.local(), binder.source());
  }

  private static boolean isView(Local local, Holdings state) {
    return state.of(local.id()).stream()
        .anyMatch(it -> it instanceof Claim.Loan loan && loan.kind == Claim.Loan.Kind.VIEW);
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

  /** Uses everything that can be reached from a holder. */
  void use(int holder, BorrowErrors.Use use, Holdings state) {
    graph.reach(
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
