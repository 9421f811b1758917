package ail.ownership;

import ail.mir.IdMap;
import ail.mir.Local;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What each holder holds at one point. The sets are never changed, so copies can share them. */
final class Holdings {
  private static final IdMap<Boolean> NOBODY = IdMap.empty(Boolean::logicalOr);

  private IdMap<Set<Claim>> held;

  /** The holders of each local's exclusive loans, and of its others; see {@link #keyOf}. */
  private IdMap<IdMap<Boolean>> borrowers;

  Holdings() {
    this(IdMap.empty(Holdings::union), IdMap.empty(IdMap::joined));
  }

  private Holdings(IdMap<Set<Claim>> held, IdMap<IdMap<Boolean>> borrowers) {
    this.held = held;
    this.borrowers = borrowers;
  }

  Holdings copy() {
    return new Holdings(held, borrowers);
  }

  Set<Claim> of(int holder) {
    return held.getOrDefault(holder, Set.of());
  }

  boolean isEmpty(int holder) {
    return !held.has(holder);
  }

  void set(int holder, Collection<? extends Claim> claims) {
    if (!isEmpty(holder)) {
      index(holder, of(holder), false);
      held = held.without(holder);
    }
    if (!claims.isEmpty()) {
      index(holder, claims, true);
      held = held.with(holder, new LinkedHashSet<>(claims));
    }
  }

  void add(int holder, Set<? extends Claim> claims) {
    if (!claims.isEmpty()) {
      index(holder, claims, true);
      held = held.with(holder, union(of(holder), claims));
    }
  }

  private static Set<Claim> union(Set<Claim> old, Set<? extends Claim> claims) {
    if (old.containsAll(claims)) {
      return old;
    }
    Set<Claim> more = new LinkedHashSet<>(old);
    more.addAll(claims);
    return more;
  }

  boolean merge(Holdings other) {
    IdMap<Set<Claim>> before = held;
    held = held.joined(other.held);
    borrowers = borrowers.joined(other.borrowers);
    return !held.equals(before);
  }

  /** Those that hold a loan of a local. */
  List<Integer> borrowersOf(Local root, boolean onlyExclusive) {
    IdMap<Boolean> exclusive = borrowers.getOrDefault(keyOf(root, true), NOBODY);
    IdMap<Boolean> others =
        onlyExclusive ? NOBODY : borrowers.getOrDefault(keyOf(root, false), NOBODY);
    return exclusive.joined(others).ids();
  }

  /** Replaces or removes some of the loans of a local that one holder has. */
  void revise(int holder, Local root, Function<Claim.Loan, Optional<Claim>> change) {
    Set<Claim> revised = new LinkedHashSet<>();
    List<Claim> before = new ArrayList<>();
    List<Claim> after = new ArrayList<>();
    for (Claim claim : of(holder)) {
      if (claim instanceof Claim.Loan loan && loan.root.equals(root)) {
        before.add(loan);
        change
            .apply(loan)
            .ifPresent(
                it -> {
                  after.add(it);
                  revised.add(it);
                });
      } else {
        revised.add(claim);
      }
    }
    if (!after.equals(before)) {
      index(holder, before, false);
      index(holder, after, true);
      held = revised.isEmpty() ? held.without(holder) : held.with(holder, revised);
    }
  }

  private void index(int holder, Collection<? extends Claim> claims, boolean holds) {
    for (Claim claim : claims) {
      if (claim instanceof Claim.Loan loan) {
        int key = keyOf(loan.root, loan.kind == Claim.Loan.Kind.EXCLUSIVE);
        IdMap<Boolean> old = borrowers.getOrDefault(key, NOBODY);
        IdMap<Boolean> holders = holds ? old.with(holder, true) : old.without(holder);
        borrowers = holders.isEmpty() ? borrowers.without(key) : borrowers.with(key, holders);
      }
    }
  }

  private static int keyOf(Local root, boolean exclusive) {
    return 2 * root.id() + (exclusive ? 1 : 0);
  }
}
