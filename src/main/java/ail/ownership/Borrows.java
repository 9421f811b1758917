package ail.ownership;

import static java.util.Objects.requireNonNull;

import ail.mir.Expr;
import ail.mir.Flow;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.CompilerBug;
import ail.source.Span;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks the borrows of one function, and works out its summary. See {@link Loans}. */
final class Borrows extends Flow<Holdings> {
  /** Gives the summary of a callee, as far as it is known. */
  interface Callees {
    Summary of(FnKey callee);
  }

  /** Held by the whole of an arm on the paths that have unpacked it. */
  private static final Claim UNPACKED = new Claim.Given(Summary.Source.LENDER);

  private final Function function;
  private final Map<Stmt.Arm, List<Place>> consumed;
  private final TypeFacts facts;
  private final Signatures signatures;
  private final BorrowFindings findings = new BorrowFindings();
  private final Loans loans;
  private final ClaimGraph graph;
  private final BorrowValues values;

  /** The locals in scope that have a destructor. */
  private final Set<Local> destructible = new LinkedHashSet<>();

  private final Map<Local, Stmt.View> views = new HashMap<>();
  private final IdentityHashMap<Stmt.Branch, List<Local>> contested = new IdentityHashMap<>();

  Borrows(
      Function function,
      Map<Stmt.Arm, List<Place>> consumed,
      TypeFacts facts,
      Signatures signatures,
      Callees callees) {
    this.function = function;
    this.consumed = consumed;
    this.facts = facts;
    this.signatures = signatures;
    this.loans = new Loans(function, facts, signatures, findings);
    this.graph = loans.graph;
    this.values = new BorrowValues(function, facts, signatures, callees, loans, findings);
  }

  BorrowFindings findings() {
    return findings;
  }

  Summary analyse() {
    Holdings end = run(function, graph.atEntry());
    Summary summary = end == null ? Summary.NOTHING : summaryAt(end);
    if (!values.usesRawBorrows()) {
      return summary;
    }
    List<Type> inputs = function.inputs().stream().map(Local::type).toList();
    return summary.with(signatures.worst(inputs, function.result().type()));
  }

  private Summary summaryAt(Holdings end) {
    loans.use(
        function.result().id(),
        new BorrowErrors.Use(BorrowErrors.Way.RETURNED, function.span(), ""),
        end);
    Map<Summary.Source, Set<Summary.Source>> writes = new HashMap<>();
    List<Local> inputs = function.inputs();
    for (int i = 0; i < inputs.size(); i++) {
      Local input = inputs.get(i);
      BorrowErrors.Use byCaller =
          new BorrowErrors.Use(BorrowErrors.Way.STORED, input.span(), input.name());
      for (Summary.Source target :
          List.of(new Summary.Source(i, false), new Summary.Source(i, true))) {
        loans.use(graph.holderOf(target), byCaller, end);
        Set<Summary.Source> written = sources(graph.writtenTo(target));
        if (!written.isEmpty()) {
          writes.put(target, written);
        }
      }
    }
    return new Summary(sources(end.of(function.result().id())), writes);
  }

  private static Set<Summary.Source> sources(Set<Claim> claims) {
    Set<Summary.Source> sources = new HashSet<>();
    for (Claim claim : claims) {
      if (claim instanceof Claim.Given given) {
        sources.add(given.source());
      } else if (claim instanceof Claim.Inside(Claim.Given given)) {
        sources.add(given.source().withInside(true));
      }
    }
    return sources;
  }

  @Override
  protected Holdings copy(Holdings state) {
    return state.copy();
  }

  @Override
  protected boolean merge(Holdings into, Holdings other) {
    return into.merge(other);
  }

  @Override
  protected void test(Expr test, Holdings state) {
    values.evaluate(test, state);
  }

  @Override
  protected void enter(Stmt.Block block, Holdings state) {
    for (Local local : block.locals()) {
      if (!facts.isMemoryOnly(local.type())) {
        destructible.add(local);
      }
    }
  }

  @Override
  protected void close(Stmt.Block block) {
    block.locals().forEach(destructible::remove);
  }

  @Override
  protected void leave(Stmt.Block block, Holdings state) {
    Span end = block.span().last();
    for (int i = block.locals().size() - 1; i >= 0; i--) {
      Local local = block.locals().get(i);
      boolean destroyed = hasDestructorToRun(local, state);
      // Ending first lets a destructor find a borrow of its own value's fields broken.
      loans.access(new Access(Access.Kind.END, local.place(), end), state);
      if (destroyed) {
        // On the paths where a binder is or was only a view, it owns nothing to destroy.
        state.set(local.id(), state.of(local.id()).stream().filter(it -> !isView(it)).toList());
        String name = local.isNamed() ? local.name() : "";
        loans.use(local.id(), new BorrowErrors.Use(BorrowErrors.Way.DESTROYED, end, name), state);
        values.runDestructor(local.type(), graph.content(local.place(), state), state);
      }
      state.set(local.id(), List.of());
    }
  }

  private static boolean isView(Claim claim) {
    Claim made = claim instanceof Claim.Broken broken ? broken.loan() : claim;
    return made instanceof Claim.Loan loan && loan.kind == Claim.Loan.Kind.VIEW;
  }

  /** A binder that is still only a view destroys nothing. */
  private boolean hasDestructorToRun(Local local, Holdings state) {
    if (state.of(local.id()).isEmpty() || facts.isMemoryOnly(local.type())) {
      return false;
    }
    Stmt.View view = views.get(local);
    return view == null || state.of(view.whole().id()).contains(UNPACKED);
  }

  @Override
  protected @Nullable Holdings arm(Stmt.Branch branch, Stmt.Arm arm, Holdings start) {
    Holdings end = super.arm(branch, arm, start);
    if (end != null) {
      contested
          .computeIfAbsent(branch, this::consumedByAnyArm)
          .forEach(local -> loans.probe(arm, local, end));
    }
    return end;
  }

  private List<Local> consumedByAnyArm(Stmt.Branch branch) {
    Set<Local> roots = new LinkedHashSet<>();
    for (Stmt.Arm arm : branch.arms()) {
      for (Place place : consumed.getOrDefault(arm, List.of())) {
        roots.add(place.root());
      }
    }
    return List.copyOf(roots);
  }

  @Override
  protected void step(Stmt.Simple statement, Holdings state) {
    Span span = statement.span();
    switch (statement) {
      case Stmt.Assign assign -> values.assign(assign, state);
      case Stmt.Eval eval -> values.evaluate(eval.value(), state);
      case Stmt.Drop drop ->
          values.runDestructor(drop.place().type(), values.take(drop.place(), span, state), state);
      case Stmt.TailCall call -> tailCall(call, state);
      case Stmt.View view -> view(view, state);
      case Stmt.Unpack unpack -> unpack(unpack, state);
      case Stmt.Open open -> open(open, state);
      case Stmt.Unshare unshare ->
          values.touch(Access.Kind.BORROW_EXCLUSIVELY, unshare.place(), span, state);
      case Stmt.Pin pin -> {
        values.touch(Access.Kind.BORROW, pin.place(), span, state);
        state.set(pin.pin().id(), loans.borrow(pin, pin.place(), Claim.Loan.Kind.PIN, span, state));
      }
      case Stmt.Unpin unpin -> {
        loans.use(unpin.pin().id(), BorrowErrors.Use.at(span), state);
        state.set(unpin.pin().id(), List.of());
      }
      default -> throw new CompilerBug("cleanup has run before ownership analysis");
    }
  }

  private void open(Stmt.Open open, Holdings state) {
    List<Set<Claim.Carried>> held = new ArrayList<>();
    for (Stmt.Part part : open.parts()) {
      held.add(values.fitting(graph.content(part.source(), state), part.local().type()));
    }
    values.take(open.place(), open.span(), state);
    for (int i = 0; i < held.size(); i++) {
      state.set(open.parts().get(i).local().id(), held.get(i));
    }
  }

  private void tailCall(Stmt.TailCall call, Holdings state) {
    Consumer<Claim> mark =
        claim -> {
          if (claim instanceof Claim.Loan loan && !loan.isLock) {
            findings.markBorrowed(call, loan.place.root());
          }
        };
    state.set(function.result().id(), values.evaluateTail(call.value(), mark, state));
    for (Local local : destructible) {
      if (hasDestructorToRun(local, state)) {
        graph.reach(local.id(), state, mark);
      }
    }
  }

  private void view(Stmt.View view, Holdings state) {
    values.touch(Access.Kind.BORROW, view.scrutinee(), view.span(), state);
    state.set(
        view.whole().id(),
        List.of(loans.loan(view, view.scrutinee(), Claim.Loan.Kind.VIEW, view.span())));
    for (Stmt.Part part : view.binders()) {
      Local binder = part.local();
      views.put(binder, view);
      loans.noteView(part);
      state.set(binder.id(), values.fitting(graph.content(part.source(), state), binder.type()));
      state.add(
          binder.id(),
          Set.of(loans.loan(part, view.scrutinee(), Claim.Loan.Kind.VIEW, binder.span())));
    }
    views.put(view.whole(), view);
  }

  private void unpack(Stmt.Unpack unpack, Holdings state) {
    int whole = unpack.whole().id();
    if (state.of(whole).equals(Set.of(UNPACKED))) {
      return;
    }
    Stmt.View view = requireNonNull(views.get(unpack.whole()));
    // A binder that has ended is reported where it is used, which is what comes next.
    for (Claim claim : state.of(whole)) {
      if (claim instanceof Claim.Probe probe) {
        findings.markBorrowed(probe.node, probe.local);
      }
    }
    boolean certain = !state.of(whole).contains(UNPACKED);
    state.set(whole, List.of(UNPACKED));
    for (Stmt.Part part : view.binders()) {
      Claim.Loan own =
          loans.loan(part, view.scrutinee(), Claim.Loan.Kind.VIEW, part.local().span());
      int binder = part.local().id();
      state.set(binder, state.of(binder).stream().filter(claim -> !claim.equals(own)).toList());
      loans.probe(unpack, part.local(), state);
    }
    Set<Claim.Carried> held = values.take(unpack.scrutinee(), unpack.span(), state);
    if (!certain) {
      // Where it had been unpacked already, the scrutinee may have a new value, which stays.
      state.add(unpack.scrutinee().root().id(), held);
    }
    for (Stmt.Simple step : unpack.steps()) {
      if (step instanceof Stmt.Open open) {
        for (Stmt.Part part : open.parts()) {
          if (!part.local().isNamed()) {
            state.set(part.local().id(), values.fitting(held, part.local().type()));
          }
        }
      }
    }
  }
}
