package ail.ownership;

import ail.types.AdtDef;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.ImplDef;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The summaries that follow from a signature alone, where no body may be looked at. */
final class Signatures {
  final Reach reach = new Reach();
  final Parametricity parametricity;
  final Lenders lenders;
  private final TypeFacts facts;
  private final Map<AdtDef, List<ImplDef>> implsByType = new HashMap<>();
  private final Map<AdtDef, Boolean> takingApart = new HashMap<>();
  private final Map<FnDef, Optional<Summary>> declared = new HashMap<>();

  Signatures(Declarations declarations) {
    this.facts = declarations.facts();
    this.lenders = new Lenders(facts);
    this.parametricity = new Parametricity(declarations);
    for (ImplDef impl : declarations.implBlocks()) {
      if (impl.selfType() instanceof Type.Adt adt) {
        implsByType.computeIfAbsent(adt.def(), unused -> new ArrayList<>()).add(impl);
      }
    }
  }

  /** The summary of a function, unless it has to be inferred from the body. */
  Optional<Summary> declared(FnDef def) {
    return declared.computeIfAbsent(def, this::findDeclared);
  }

  private Optional<Summary> findDeclared(FnDef def) {
    List<Type> parameters = def.parameterTypes();
    Optional<Set<Integer>> borrows = def.parametersIn("borrows");
    Optional<Set<Integer>> holds = def.parametersIn("holds");
    if (borrows.isPresent() || holds.isPresent()) {
      Set<Integer> lent = borrows.orElse(Set.of());
      Set<Integer> held = holds.orElse(Set.of());
      Predicate<Summary.Source> listed =
          source ->
              lent.contains(source.parameter())
                  || (source.held() && held.contains(source.parameter()));
      return Optional.of(build(parameters, def.result(), listed, false));
    }
    if (def.declaringTrait().isPresent() || !def.hasBody()) {
      return Optional.of(throughBound(parameters, def.result()));
    }
    boolean carriesNothing = !facts.mayHoldBorrow(def.result()) && targets(parameters).isEmpty();
    return carriesNothing ? Optional.of(Summary.NOTHING) : Optional.empty();
  }

  /** Anything held may flow anywhere; a borrow of a parameter reaches only the result. */
  Summary throughBound(List<Type> parameters, Type result) {
    return build(parameters, result, source -> true, false);
  }

  /** All that a function could do behind raw pointers. */
  Summary worst(List<Type> parameters, Type result) {
    return build(parameters, result, source -> true, true);
  }

  private Summary build(
      List<Type> parameters, Type result, Predicate<Summary.Source> allowed, boolean anywhere) {
    List<Summary.Source> sources = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      sources.add(new Summary.Source(i, true));
      if (parameters.get(i).isBorrow()) {
        sources.add(new Summary.Source(i, false));
      }
    }
    sources.removeIf(allowed.negate());
    Set<Summary.Source> returned = new HashSet<>();
    if (facts.mayHoldBorrow(result)) {
      sources.stream()
          .filter(it -> it.held() || anywhere || facts.showsBorrow(result))
          .forEach(returned::add);
    }
    if (TypeFacts.ownsAny(result, part -> part.isBorrow() && !part.isExclusiveBorrow())) {
      sources.stream()
          .filter(it -> !it.held() && parameters.get(it.parameter()).isExclusiveBorrow())
          .forEach(it -> returned.add(it.withInside(true)));
    }
    if (lenders.isLender(result)) {
      returned.add(Summary.Source.LENDER);
    }
    Map<Summary.Source, Set<Summary.Source>> writes = new HashMap<>();
    for (Summary.Source target : targets(parameters)) {
      Set<Summary.Source> written = new HashSet<>();
      sources.stream()
          .filter(it -> it.held() || (anywhere && it.parameter() != target.parameter()))
          .forEach(written::add);
      written.add(new Summary.Source(target.parameter(), true));
      if (lenders.isLender(parameters.get(target.parameter()))) {
        written.add(Summary.Source.LENDER);
      }
      writes.put(target, written);
    }
    return new Summary(returned, writes);
  }

  /** The storage behind the parameters that a borrow could be written into. */
  private List<Summary.Source> targets(List<Type> parameters) {
    List<Summary.Source> targets = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      Type type = parameters.get(i);
      if (type.isExclusiveBorrow() && facts.mayHoldBorrow(type.referent())) {
        targets.add(new Summary.Source(i, false));
      }
      if (facts.mayWriteThrough(type.isExclusiveBorrow() ? type.referent() : type)) {
        targets.add(new Summary.Source(i, true));
      }
    }
    return targets;
  }

  /** Whether a type shows both a shared borrow and a {@code &mut} that one could be stored in. */
  boolean pairsBorrows(Type type) {
    return TypeFacts.ownsAny(type, part -> part instanceof Type.Ref ref && !ref.mutable())
        && reach.pointersIn(type).stream().anyMatch(it -> facts.mayHoldBorrow(it.referent()));
  }

  /**
   * Whether generic code that is given a function value, or a value with an impl, may get such a
   * pair out of one {@code &mut} and not know it.
   */
  boolean takesApart(Type type) {
    if (type instanceof Type.Fn fn) {
      return fn.parameters().stream().anyMatch(facts::mayWriteThrough) && pairsBorrows(fn.result());
    }
    return type.mentions(part -> part instanceof Type.Adt adt && takesApart(adt.def()));
  }

  private boolean takesApart(AdtDef def) {
    return takingApart.computeIfAbsent(
        def,
        unused -> implsByType.getOrDefault(def, List.of()).stream().anyMatch(this::takesApart));
  }

  private boolean takesApart(ImplDef impl) {
    List<Type> head = impl.trait().map(TraitRef::arguments).orElse(List.of());
    return head.stream().skip(1).anyMatch(this::pairsBorrows) && !impl.members().isEmpty();
  }

  /** Adds the lenders that generic code may hand out without knowing them for such. */
  Summary withHiddenLenders(Summary summary, FnRef callee) {
    if (callee.arguments().isEmpty()) {
      return summary;
    }
    Predicate<Type> isHidden =
        declared ->
            lenders.isLender(callee.substitution().apply(declared)) && !lenders.isLender(declared);
    Set<Summary.Source> lender = Set.of(Summary.Source.LENDER);
    List<Type> parameters = callee.def().parameterTypes();
    Map<Summary.Source, Set<Summary.Source>> writes = new HashMap<>();
    targets(parameters).stream()
        .filter(target -> isHidden.test(parameters.get(target.parameter())))
        .forEach(target -> writes.put(target, lender));
    return summary.with(
        new Summary(isHidden.test(callee.def().result()) ? lender : Set.of(), writes));
  }
}
