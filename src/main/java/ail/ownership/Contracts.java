package ail.ownership;

import ail.mir.Function;
import ail.mir.Local;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.types.FnDef;
import ail.types.Substitution;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds impls and closures to the borrow facts that their callers assume without seeing them. */
final class Contracts {
  private final TypeFacts facts;
  private final Signatures signatures;
  private final Diagnostics diagnostics;

  Contracts(TypeFacts facts, Signatures signatures, Diagnostics diagnostics) {
    this.facts = facts;
    this.signatures = signatures;
    this.diagnostics = diagnostics;
  }

  void check(Function function, Summary found) {
    FnDef def = function.key().def();
    if (function.closure().isPresent()) {
      checkClosure(function, function.closure().get(), found);
    } else if (def.isDestructor()) {
      Summary.Source self = new Summary.Source(0, false);
      if (!def.isLibrary()
          && found.writes().values().stream().anyMatch(written -> written.contains(self))) {
        refuse(def.span(), "this destructor stores", function, self, "those who destroy the value");
      }
    } else if (def.implemented().isPresent() || def.declaringTrait().isPresent()) {
      boolean stated = def.implemented().isPresent() && signatures.declared(def).isPresent();
      checkMethod(
          function, def.implemented().orElse(def), stated ? signatures.declared(def).get() : found);
    }
  }

  private void checkMethod(Function function, FnDef declaration, Summary found) {
    Summary allowed = signatures.declared(declaration).orElseThrow();
    List<Type> declared = declaration.parameterTypes();
    String callers = "callers through `" + declaration.declaringTrait().orElseThrow() + "`";
    Span span = function.key().def().span();
    checkLending(function.key().def(), declaration, found);
    for (Summary.Source source : inOrder(found.result())) {
      boolean isForeseen = source.inside() && !pairsUnseen(function, source);
      if (!isForeseen && !allowed.result().contains(asDeclared(source, declared))) {
        refuse(span, "`" + declaration.name() + "` returns", function, source, callers);
      }
    }
    for (Map.Entry<Summary.Source, Set<Summary.Source>> write : found.writes().entrySet()) {
      Set<Summary.Source> permitted =
          allowed.writes().getOrDefault(asDeclared(write.getKey(), declared), Set.of());
      for (Summary.Source source : inOrder(write.getValue())) {
        if (!permitted.contains(asDeclared(source, declared))) {
          refuse(span, "`" + declaration.name() + "` stores", function, source, callers);
        }
      }
    }
  }

  /** Whether the result may pair borrows of an input, which no maker of that input expected. */
  private boolean pairsUnseen(Function function, Summary.Source source) {
    Type input = function.inputs().get(source.parameter()).type();
    return signatures.pairsBorrows(function.result().type()) && !signatures.takesApart(input);
  }

  /** An impl may not hand generic callers a function that lends where they cannot see it. */
  private void checkLending(FnDef method, FnDef declaration, Summary found) {
    if (method.implementedTrait().isEmpty()) {
      return;
    }
    Substitution arguments = method.implementedTrait().get().substitution();
    List<Summary.Source> handedOn = new ArrayList<>(found.result());
    found.writes().values().forEach(handedOn::addAll);
    if (handedOn.stream().noneMatch(source -> isLender(source, method))) {
      return;
    }
    List<Type> outputs = new ArrayList<>(List.of(declaration.result()));
    declaration.parameterTypes().stream()
        .filter(Type::isExclusiveBorrow)
        .forEach(type -> outputs.add(type.referent()));
    for (Type output : outputs) {
      if (signatures.lenders.hidesLending(output, arguments)) {
        diagnostics.report(BorrowErrors.hiddenLender(method.span(), output));
      }
    }
  }

  private boolean isLender(Summary.Source source, FnDef method) {
    return source.equals(Summary.Source.LENDER)
        || signatures.lenders.isLender(method.parameterTypes().get(source.parameter()));
  }

  /** To the trait, a borrow passed for a type parameter is something that the argument holds. */
  private static Summary.Source asDeclared(Summary.Source source, List<Type> declared) {
    return declared.get(source.parameter()).isBorrow()
        ? source
        : new Summary.Source(source.parameter(), true, source.inside());
  }

  /** Where a borrow of a parameter is among them, what was taken from that one adds nothing. */
  private static List<Summary.Source> inOrder(Set<Summary.Source> sources) {
    return sources.stream()
        .filter(source -> !source.equals(Summary.Source.LENDER))
        .filter(
            source ->
                !source.inside()
                    || !source.held()
                    || !sources.contains(new Summary.Source(source.parameter(), false)))
        .sorted((one, other) -> Integer.compare(one.parameter(), other.parameter()))
        .toList();
  }

  private void checkClosure(Function function, Function.Captures closure, Summary found) {
    String callers = "callers of a function value";
    for (Summary.Source source : inOrder(found.result())) {
      boolean parameter = source.parameter() < function.parameters().size();
      boolean allowed =
          parameter ? facts.showsBorrow(closure.type().result()) : isHeld(function, source);
      if (!source.held() && !source.inside() && !allowed) {
        refuse(function.span(), "this closure returns", function, source, callers);
      }
    }
    for (Set<Summary.Source> written : found.writes().values()) {
      for (Summary.Source source : inOrder(written)) {
        if (source.inside() || (!source.held() && !isHeld(function, source))) {
          refuse(function.span(), "this closure stores", function, source, callers);
        }
      }
    }
  }

  /** Whether a source is a shared borrow that the closure itself holds, and so may hand on. */
  private static boolean isHeld(Function function, Summary.Source source) {
    Local local = function.inputs().get(source.parameter());
    return source.parameter() >= function.parameters().size()
        && !local.type().isExclusiveBorrow()
        && !function.closure().orElseThrow().isStored(local);
  }

  private void refuse(
      Span span, String action, Function function, Summary.Source source, String callers) {
    Local local = function.inputs().get(source.parameter());
    String what = (source.held() ? " a borrow held by `" : " a borrow of `") + local.name() + "`";
    diagnostics.report(
        Diagnostic.error(
                Code.ESCAPING_BORROW, span, action + what + ", which " + callers + " do not expect")
            .hint("use an owned value there, such as a clone"));
  }
}
