package ail.ownership;

import ail.mir.Expr;
import ail.mir.Flow;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.MovePaths;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.TypeFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows where values are consumed and initialised, and finds what each arm consumes. */
final class Moves extends Flow<Moves.State> {
  /** The sites that may have emptied a path, and the paths that may hold a value. */
  record State(BitSet emptiedBy, BitSet mayHold) {}

  /** A point that leaves a path empty; with no action, that is the declaration of its local. */
  record Site(MovePaths.Path path, Span span, Optional<Action> action, Optional<Stmt.Arm> arm) {}

  /** How a value is consumed. */
  enum Action {
    MOVED,
    CAPTURED,
    DROPPED,
    UNPACKED
  }

  private record SiteRange(int from, int to) {}

  private final Diagnostics diagnostics;
  private final MovePaths paths;
  private final List<Site> sites = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> siteIds = new IdentityHashMap<>();
  private final Map<MovePaths.Path, BitSet> sitesWithin = new HashMap<>();
  private final IdentityHashMap<Stmt.Arm, SiteRange> sitesOfArm = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt.Arm, List<Place>> consumed = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Span> capturedBy = new IdentityHashMap<>();
  private final Set<Local> everConsumed = new HashSet<>();
  private final Deque<Stmt.Arm> openArms = new ArrayDeque<>();

  private Moves(Function function, Nodes nodes, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    nodes.expressions().forEach(this::noteCaptures);
    Set<Local> initialised = new HashSet<>(function.parameters());
    for (Stmt statement : nodes.statements()) {
      if (statement instanceof Stmt.Assign assign && !assign.replaces()) {
        initialised.add(assign.target().root());
      }
    }
    this.paths = new MovePaths(function, local -> isFollowed(local, initialised));
  }

  private static boolean isFollowed(Local local, Set<Local> initialised) {
    return switch (local.kind()) {
      case PARAMETER, VARIABLE, BINDER ->
          !TypeFacts.isCopy(local.type()) || !initialised.contains(local);
      case WHOLE -> true;
      default -> false;
    };
  }

  /** Reports misuses, and gives what each arm that reaches its join consumes. */
  static Map<Stmt.Arm, List<Place>> analyse(
      Function function, Nodes nodes, TypeFacts facts, Diagnostics diagnostics) {
    Moves moves = new Moves(function, nodes, diagnostics);
    moves.run(function, new State(new BitSet(), new BitSet()));
    OverStrictMode.check(function, moves.everConsumed, facts, diagnostics);
    return moves.consumed;
  }

  @Override
  protected State copy(State state) {
    State copy = new State(new BitSet(), new BitSet());
    copy.emptiedBy().or(state.emptiedBy());
    copy.mayHold().or(state.mayHold());
    return copy;
  }

  @Override
  protected boolean merge(State into, State other) {
    int before = into.emptiedBy().cardinality() + into.mayHold().cardinality();
    into.emptiedBy().or(other.emptiedBy());
    into.mayHold().or(other.mayHold());
    return into.emptiedBy().cardinality() + into.mayHold().cardinality() > before;
  }

  @Override
  protected void enter(Stmt.Block block, State state) {
    for (Local local : block.locals()) {
      Optional<MovePaths.Path> path = paths.of(local);
      if (path.isPresent() && local.kind() == Local.Kind.PARAMETER) {
        fill(path.get(), state);
      } else if (path.isPresent()) {
        empty(path.get(), path.get(), local.span(), Optional.empty(), state);
      }
    }
  }

  @Override
  protected void leave(Stmt.Block block, State state) {
    for (Local local : block.locals()) {
      paths
          .of(local)
          .ifPresent(
              path -> {
                state.emptiedBy().andNot(sitesWithin(path));
                state.mayHold().clear(path.id(), path.end());
              });
    }
  }

  @Override
  protected @Nullable State arm(Stmt.Branch branch, Stmt.Arm arm, State start) {
    int first = sites.size();
    openArms.push(arm);
    State end = super.arm(branch, arm, start);
    openArms.pop();
    SiteRange own = sitesOfArm.computeIfAbsent(arm, unused -> new SiteRange(first, sites.size()));
    if (end != null && own.from() < own.to()) {
      consumed.put(arm, emptiedWithin(own, end));
    }
    return end;
  }

  private List<Place> emptiedWithin(SiteRange range, State state) {
    Set<Place> places = new LinkedHashSet<>();
    BitSet emptiedBy = state.emptiedBy();
    for (int id = emptiedBy.nextSetBit(range.from());
        id >= 0 && id < range.to();
        id = emptiedBy.nextSetBit(id + 1)) {
      Place place = sites.get(id).path().place();
      if (place.root().kind() != Local.Kind.WHOLE) {
        places.add(place);
      }
    }
    return List.copyOf(places);
  }

  @Override
  protected void test(Expr test, State state) {
    test.forEach(expr -> access(expr, state));
  }

  @Override
  protected void step(Stmt.Simple statement, State state) {
    statement.operands().forEach(operand -> test(operand, state));
    Span span = statement.span();
    switch (statement) {
      case Stmt.Assign assign -> assign(assign, state);
      case Stmt.Drop drop -> consume(drop, drop.place(), span, Action.DROPPED, state);
      case Stmt.Pin pin -> use(pin.place(), span, state);
      case Stmt.Unshare unshare -> use(unshare.place(), span, state);
      case Stmt.Open open -> {
        consume(open, open.place(), span, Action.MOVED, state);
        fill(open.parts(), state);
      }
      case Stmt.View view -> {
        use(view.scrutinee(), span, state);
        fill(paths.of(view.whole()).orElseThrow(), state);
        fill(view.binders(), state);
      }
      case Stmt.Unpack unpack -> unpack(unpack, state);
      default -> {}
    }
  }

  private void noteCaptures(Expr expr) {
    if (expr instanceof Expr.Closure closure && closure.captures().isPresent()) {
      closure.captures().get().operands().forEach(value -> capturedBy.put(value, closure.span()));
    }
  }

  private void access(Expr expr, State state) {
    if (expr instanceof Expr.Move move) {
      Action action = capturedBy.containsKey(move) ? Action.CAPTURED : Action.MOVED;
      consume(move, move.place(), capturedBy.getOrDefault(move, move.span()), action, state);
    } else if (expr instanceof Expr.Access access) {
      use(access.place(), access.span(), state);
    }
  }

  /** The scrutinee needs no check: had it been consumed, the binder would have ended. */
  private void unpack(Stmt.Unpack unpack, State state) {
    MovePaths.Path whole = paths.of(unpack.whole()).orElseThrow();
    if (state.mayHold().get(whole.id())) {
      state.mayHold().clear(whole.id());
      everConsumed.add(unpack.scrutinee().root());
      paths
          .exact(unpack.scrutinee())
          .ifPresent(
              path -> empty(unpack, path, unpack.span(), Optional.of(Action.UNPACKED), state));
    }
  }

  private void consume(Object node, Place place, Span span, Action action, State state) {
    use(place, span, state);
    everConsumed.add(place.root());
    paths.exact(place).ifPresent(path -> empty(node, path, span, Optional.of(action), state));
  }

  private void empty(
      Object node, MovePaths.Path path, Span span, Optional<Action> action, State state) {
    Integer id = siteIds.get(node);
    if (id == null) {
      id = sites.size();
      siteIds.put(node, id);
      sites.add(new Site(path, span, action, Optional.ofNullable(openArms.peek())));
      for (Optional<MovePaths.Path> up = Optional.of(path);
          up.isPresent();
          up = up.get().parent()) {
        sitesWithin(up.get()).set(id);
      }
    }
    // Only the latest consumption matters, and it tells the arms around it what they consume.
    state.emptiedBy().andNot(sitesWithin(path));
    state.emptiedBy().set(id);
    state.mayHold().clear(path.id(), path.end());
  }

  private BitSet sitesWithin(MovePaths.Path path) {
    return sitesWithin.computeIfAbsent(path, unused -> new BitSet());
  }

  private void fill(List<Stmt.Part> parts, State state) {
    parts.forEach(part -> paths.of(part.local()).ifPresent(path -> fill(path, state)));
  }

  private void fill(MovePaths.Path path, State state) {
    state.emptiedBy().andNot(sitesWithin(path));
    state.mayHold().set(path.id(), path.end());
  }

  private void assign(Stmt.Assign assign, State state) {
    Place target = assign.target();
    Optional<MovePaths.Path> exact = paths.exact(target);
    if (assign.replaces() && target instanceof Place.Var(Local local) && !local.mutable()) {
      boolean first = exact.isPresent() && isUntouched(exact.get(), state);
      if (!first && local.kind() != Local.Kind.CAPTURED_VALUE) {
        diagnostics.report(MoveErrors.reassigned(local, assign.span()));
      }
    }
    if (exact.isEmpty()) {
      use(target, assign.span(), state);
      return;
    }
    exact.get().parent().ifPresent(parent -> require(parent, false, target, assign.span(), state));
    fill(exact.get(), state);
  }

  private boolean isUntouched(MovePaths.Path path, State state) {
    return !state.mayHold().get(path.id())
        && sitesAt(path, state).stream().allMatch(site -> site.action().isEmpty());
  }

  private List<Site> sitesAt(MovePaths.Path root, State state) {
    if (!state.emptiedBy().intersects(sitesWithin(root))) {
      return List.of();
    }
    return sitesWithin(root).stream().filter(state.emptiedBy()::get).mapToObj(sites::get).toList();
  }

  private void use(Place place, Span span, State state) {
    paths
        .nearest(place)
        .ifPresent(path -> require(path, paths.exact(place).isPresent(), place, span, state));
  }

  /** Requires a path, those around it and, if {@code whole}, those inside it to hold values. */
  private void require(MovePaths.Path path, boolean whole, Place place, Span span, State state) {
    List<Site> emptied = sitesAt(paths.of(place.root()).orElseThrow(), state);
    if (emptied.isEmpty()) {
      return;
    }
    List<Site> culprits =
        emptied.stream()
            .filter(site -> site.path().contains(path) || (whole && path.contains(site.path())))
            .toList();
    if (!culprits.isEmpty()) {
      boolean sometimes = state.mayHold().get(culprits.getFirst().path().id());
      diagnostics.report(MoveErrors.unusable(path, span, culprits, sometimes, openArms));
    }
  }
}
