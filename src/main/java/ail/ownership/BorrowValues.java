package ail.ownership;

import ail.mir.Expr;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mir.Local;
import ail.mir.Place;
import ail.mir.Stmt;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out what the value of an expression holds, making its accesses on the way. */
final class BorrowValues {
  private final TypeFacts facts;
  private final Signatures signatures;
  private final Borrows.Callees callees;
  private final Loans loans;
  private final ClaimGraph graph;
  private final Transfers transfers;
  private final BuiltTuples tuples;
  private final ClosureValues closures;
  private final HiddenLenders hiddenLenders;
  private int nextOperand;
  private boolean usesRawBorrows;

  BorrowValues(
      Function function,
      TypeFacts facts,
      Signatures signatures,
      Borrows.Callees callees,
      Loans loans,
      BorrowFindings findings) {
    this.facts = facts;
    this.signatures = signatures;
    this.callees = callees;
    this.loans = loans;
    this.graph = loans.graph;
    this.transfers = loans.transfers;
    this.tuples = new BuiltTuples(function, facts, graph);
    this.closures = new ClosureValues(graph, transfers, tuples, signatures.lenders, callees);
    this.hiddenLenders = new HiddenLenders(function.inputs(), signatures.lenders, graph, findings);
    this.nextOperand = graph.firstOperandHolder();
  }

  /** Whether a borrow was made, read or stored where the analysis cannot follow it. */
  boolean usesRawBorrows() {
    return usesRawBorrows;
  }

  Set<Claim.Carried> fitting(Set<Claim.Carried> claims, Type type) {
    return claims.isEmpty() || facts.mayHoldBorrow(type) ? claims : Set.of();
  }

  Set<Claim.Carried> evaluate(Expr expr, Holdings state) {
    return evaluate(expr, null, state);
  }

  /** Evaluates a tail call, showing an observer what the call itself is given. */
  Set<Claim.Carried> evaluateTail(Expr call, Consumer<Claim> observer, Holdings state) {
    return evaluate(call, observer, state);
  }

  private Set<Claim.Carried> evaluate(
      Expr expr, @Nullable Consumer<Claim> observer, Holdings state) {
    if (expr instanceof Expr.Const) {
      return Set.of();
    }
    Span span = expr.span();
    Set<Claim.Carried> claims =
        switch (expr) {
          case Expr.Move move -> take(move.place(), span, state);
          case Expr.Borrow borrow -> borrow(borrow, state);
          case Expr.Access read -> {
            touch(Access.Kind.READ, read.place(), span, state);
            yield facts.mayHoldBorrow(expr.type()) ? graph.content(read.place(), state) : Set.of();
          }
          case Expr.Call call -> call(call, observer, state);
          case Expr.Invoke invoke -> invoke(invoke, observer, state);
          default -> combine(expr, observer, state);
        };
    return fitting(claims, expr.type());
  }

  /** Evaluates the indexes of a place, makes an access, and uses what that goes through. */
  void touch(Access.Kind kind, Place place, Span span, Holdings state) {
    place.operands().forEach(index -> evaluate(index, state));
    loans.access(new Access(kind, place, span), state);
    Local root = place.root();
    Optional<Place.Follow> follow = place.lastFollow();
    boolean holdsBorrow = facts.mayHoldBorrow(place.type());
    boolean isBorrowed = kind == Access.Kind.BORROW || kind == Access.Kind.BORROW_EXCLUSIVELY;
    usesRawBorrows |= follow.isPresent() && (holdsBorrow || isBorrowed) && isRaw(place);
    boolean usesValue =
        holdsBorrow && (kind != Access.Kind.ASSIGN || !facts.isMemoryOnly(place.type()));
    if (follow.isPresent() || usesValue || root.kind() == Local.Kind.BINDER) {
      loans.use(root.id(), BorrowErrors.Use.at(span), state);
    }
  }

  private static boolean isRaw(Place place) {
    return place.steps().stream().anyMatch(step -> step.base().type() instanceof Type.Pointer);
  }

  /** A destructor may store what its value holds through any {@code &mut} that it holds. */
  void runDestructor(Type type, Set<Claim.Carried> content, Holdings state) {
    if (facts.mayWriteWhenDestroyed(type)) {
      transfers.moveAbout(graph.closure(content, state), content, type, state);
    }
  }

  Set<Claim.Carried> take(Place place, Span span, Holdings state) {
    touch(Access.Kind.MOVE, place.consumed(), span, state);
    Set<Claim.Carried> claims = graph.content(place, state);
    if (place.consumed() instanceof Place.Var(Local local)) {
      state.set(local.id(), List.of());
    }
    return claims;
  }

  private Set<Claim.Carried> borrow(Expr.Borrow borrow, Holdings state) {
    boolean exclusive = borrow.type().isExclusiveBorrow();
    touch(
        exclusive ? Access.Kind.BORROW_EXCLUSIVELY : Access.Kind.BORROW,
        borrow.place(),
        borrow.span(),
        state);
    Claim.Loan.Kind kind = exclusive ? Claim.Loan.Kind.EXCLUSIVE : Claim.Loan.Kind.SHARED;
    return loans.borrow(borrow, borrow.place(), kind, borrow.span(), state);
  }

  void assign(Stmt.Assign assign, Holdings state) {
    Place target = assign.target();
    int waiting = hold(valueOf(assign, state), state);
    touch(Access.Kind.ASSIGN, target, assign.span(), state);
    if (assign.replaces()) {
      runDestructor(target.type(), graph.content(target, state), state);
    }
    Set<Claim.Carried> claims = release(waiting, assign.span(), null, state);
    Optional<Place.Follow> follow = target.lastFollow();
    if (target instanceof Place.Var(Local local)) {
      state.set(local.id(), claims);
    } else if (follow.isEmpty()) {
      state.add(target.root().id(), claims);
    } else {
      graph
          .routes(graph.content(follow.get().base(), state))
          .forEach(route -> graph.write(graph.target(route), claims, state));
    }
    if (target instanceof Place.Field field) {
      hiddenLenders.checkField(
          field.base().type(), field.variant(), field.index(), claims, assign.span(), state);
    }
  }

  /** A tuple that is built only to be matched keeps the borrows of its parts apart. */
  private Set<Claim.Carried> valueOf(Stmt.Assign assign, Holdings state) {
    if (!(assign.target() instanceof Place.Var(Local local)
        && local.type() instanceof Type.Tuple
        && assign.value() instanceof Expr.Build)) {
      return evaluate(assign.value(), state);
    }
    List<Set<Claim.Carried>> parts = operands(assign.value(), null, state);
    tuples.note(local, parts);
    return parts.stream().flatMap(Set::stream).collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Keeps an operand where later accesses can break its loans. */
  private int hold(Set<Claim.Carried> claims, Holdings state) {
    state.set(nextOperand, claims);
    return nextOperand++;
  }

  private Set<Claim.Carried> release(
      int holder, Span span, @Nullable Consumer<Claim> observer, Holdings state) {
    nextOperand = Math.min(nextOperand, holder);
    if (state.isEmpty(holder)) {
      return Set.of();
    }
    loans.use(holder, BorrowErrors.Use.at(span), state);
    if (observer != null) {
      graph.reach(holder, state, observer);
    }
    Set<Claim.Carried> claims = ClaimGraph.carried(state.of(holder));
    state.set(holder, List.of());
    return claims;
  }

  private List<Set<Claim.Carried>> operands(
      Expr expr, @Nullable Consumer<Claim> observer, Holdings state) {
    List<Expr> operands = expr.operands();
    Expr.@Nullable Borrow late =
        expr instanceof Expr.Call call
                && call.lateReceiver()
                && operands.getFirst() instanceof Expr.Borrow it
            ? it
            : null;
    int first = nextOperand;
    for (Expr operand : operands) {
      if (late != null && nextOperand == first) {
        touch(Access.Kind.BORROW, late.place(), late.span(), state);
        hold(loans.borrow(expr, late.place(), Claim.Loan.Kind.PIN, late.span(), state), state);
      } else {
        // Under a constructor it is the inner call that is in tail position.
        hold(evaluate(operand, expr instanceof Expr.Build ? observer : null, state), state);
      }
    }
    if (late != null) {
      int end = nextOperand;
      release(first, expr.span(), null, state);
      nextOperand = end;
      state.set(first, borrow(late, state));
    }
    List<Set<Claim.Carried>> values = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      values.add(release(first + i, expr.span(), observer, state));
    }
    return values;
  }

  private Set<Claim.Carried> combine(
      Expr expr, @Nullable Consumer<Claim> observer, Holdings state) {
    List<Set<Claim.Carried>> values = operands(expr, observer, state);
    if (expr instanceof Expr.Binary && expr.type() instanceof Type.Int) {
      return Set.of();
    }
    Set<Claim.Carried> all = new LinkedHashSet<>();
    values.forEach(all::addAll);
    if (expr instanceof Expr.Build build) {
      for (int i = 0; i < values.size(); i++) {
        Span span = build.values().get(i).span();
        hiddenLenders.checkField(
            build.type(), build.variant(), build.indexes().get(i), values.get(i), span, state);
      }
    } else if (expr instanceof Expr.Closure closure) {
      closures.make(closure, all, state);
    }
    return expr.type() instanceof Type.Pointer ? Set.of() : all;
  }

  private Set<Claim.Carried> call(
      Expr.Call call, @Nullable Consumer<Claim> observer, Holdings state) {
    List<Set<Claim.Carried>> values = operands(call, observer, state);
    FnDef def = call.callee().def();
    usesRawBorrows |= def.isUnsafe() && mayPassBorrowRaw(call);
    boolean isGeneric = !call.callee().arguments().isEmpty();
    if (isGeneric) {
      hiddenLenders.checkArguments(call, values, state);
    }
    List<Type> types =
        def.isVariadic()
            ? call.arguments().stream().map(Expr::type).toList()
            : def.parameterTypes();
    if (isGeneric
        && values.stream().anyMatch(value -> !graph.routes(value).isEmpty())
        && call.arguments().stream().anyMatch(it -> signatures.takesApart(it.type()))) {
      values = values.stream().map(this::withInsides).toList();
    }
    return new CallSite(graph, transfers, facts, call, types, values, state)
        .apply(signatures.withHiddenLenders(callees.of(FnKey.of(call.callee())), call.callee()));
  }

  private boolean mayPassBorrowRaw(Expr.Call call) {
    return facts.mayHoldBorrow(call.type())
        || call.arguments().stream()
            .map(Expr::type)
            .anyMatch(type -> type instanceof Type.Pointer && facts.mayHoldBorrow(type));
  }

  private Set<Claim.Carried> withInsides(Set<Claim.Carried> claims) {
    Set<Claim.Carried> all = new LinkedHashSet<>(claims);
    all.addAll(graph.insidesOf(claims));
    return all;
  }

  private Set<Claim.Carried> invoke(
      Expr.Invoke invoke, @Nullable Consumer<Claim> observer, Holdings state) {
    List<Set<Claim.Carried>> values = operands(invoke, observer, state);
    List<Type> types = invoke.operands().stream().map(Expr::type).toList();
    Summary bound = signatures.throughBound(types, invoke.type());
    Set<Summary.Source> result = new HashSet<>(bound.result());
    result.remove(new Summary.Source(0, false));
    return new CallSite(graph, transfers, facts, invoke, types, values, state)
        .apply(new Summary(result, bound.writes()));
  }
}
