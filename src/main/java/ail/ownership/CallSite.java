package ail.ownership;

import ail.mir.Expr;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * One call, to which a summary can be applied.
 *
 * @param declared the types of the parameters as the callee sees them
 * @param values what each argument holds
 */
record CallSite(
    ClaimGraph graph,
    Transfers transfers,
    TypeFacts facts,
    Expr call,
    List<Type> declared,
    List<Set<Claim.Carried>> values,
    Holdings state) {
  /** Makes the callee's writes, and gives what its result holds. */
  Set<Claim.Carried> apply(Summary summary) {
    if (summary.result().isEmpty() && summary.writes().isEmpty()) {
      return Set.of();
    }
    Set<Claim.Carried> result = gather(summary.result(), call.type());
    Map<Integer, Set<Claim.Carried>> additions = new HashMap<>();
    summary.writes().forEach((target, sources) -> write(target, sources, additions));
    additions.forEach((holder, claims) -> graph.write(holder, claims, state));
    return result;
  }

  private void write(
      Summary.Source target,
      Set<Summary.Source> sources,
      Map<Integer, Set<Claim.Carried>> additions) {
    Type inside = contentType(target.parameter());
    if (target.held() ? !facts.mayWriteThrough(inside) : !facts.mayHoldBorrow(inside)) {
      return;
    }
    Summary.Source own = new Summary.Source(target.parameter(), true);
    Set<Summary.Source> others = new HashSet<>(sources);
    Set<Claim.Carried> moved = new LinkedHashSet<>();
    for (Summary.Source source : List.of(own, own.withInside(true))) {
      if (others.remove(source)) {
        moved.addAll(meaning(source));
      }
    }
    boolean mayTie = moved.stream().anyMatch(Claim.Inside.class::isInstance) && runsProgramCode();
    List<Type> pointers = mayTie ? transfers.pointersIn(inside) : List.of();
    for (Claim.Carried route : routes(target)) {
      Set<Claim.Carried> all =
          additions.computeIfAbsent(graph.target(route), unused -> new LinkedHashSet<>());
      all.addAll(gather(others, target.held() ? graph.storageOf(route) : inside));
      all.addAll(transfers.movableInto(route, moved, pointers, state));
    }
  }

  /** The library's own code never stores a borrow in the storage that it was taken from. */
  private boolean runsProgramCode() {
    if (!(call instanceof Expr.Call direct && direct.callee().def().isLibrary())) {
      return true;
    }
    Predicate<Type> bringsCode =
        part ->
            part instanceof Type.Fn
                || (part instanceof Type.Adt adt && !adt.def().module().isLibrary());
    return IntStream.range(0, values.size())
        .anyMatch(parameter -> TypeFacts.ownsAny(contentType(parameter), bringsCode));
  }

  private Collection<Claim.Carried> routes(Summary.Source target) {
    Set<Claim.Carried> value = values.get(target.parameter());
    if (!target.held()) {
      return graph.routes(value);
    }
    return graph.allRoutes(
        declared.get(target.parameter()).isBorrow() ? graph.routesBehind(value, state) : value,
        state);
  }

  /** The type of what an argument holds things in: itself, or what it borrows. */
  private Type contentType(int parameter) {
    Type given = call.operands().get(parameter).type();
    return declared.get(parameter).isBorrow() ? given.referent() : given;
  }

  private Set<Claim.Carried> gather(Set<Summary.Source> sources, Type receiver) {
    Set<Claim.Carried> claims = new LinkedHashSet<>();
    for (Summary.Source source : sources) {
      boolean direct = !source.held() || source.equals(Summary.Source.LENDER);
      claims.addAll(
          direct
              ? meaning(source)
              : transfers.handedOn(meaning(source), contentType(source.parameter()), receiver));
    }
    return claims;
  }

  private Set<Claim.Carried> meaning(Summary.Source source) {
    if (source.equals(Summary.Source.LENDER)) {
      return Set.of(Claim.Given.LENDER);
    }
    if (source.inside()) {
      return graph.insidesOf(meaning(source.withInside(false)));
    }
    Set<Claim.Carried> value = values.get(source.parameter());
    if (!source.held()) {
      return value;
    }
    if (!facts.mayHoldBorrow(contentType(source.parameter()))) {
      return Set.of();
    }
    return graph.closure(
        declared.get(source.parameter()).isBorrow() ? graph.behind(value, state) : value, state);
  }
}
