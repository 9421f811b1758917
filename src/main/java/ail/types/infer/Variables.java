package ail.types.infer;

import ail.source.Span;
import ail.syntax.Pattern;
import ail.types.Term;
import ail.types.Term.Capture.Need;
import ail.types.Type;
import ail.types.Variable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The variables of one body, and which closures capture them. */
final class Variables {
  private final IdentityHashMap<Pattern.Binding, Variable> declared = new IdentityHashMap<>();
  private final IdentityHashMap<Term, Supplier<Term>> writableForms = new IdentityHashMap<>();
  private final Set<Variable> unused = new LinkedHashSet<>();
  private final Map<Variable, Integer> closureDepth = new HashMap<>();
  private final List<Map<Variable, Term.Capture>> openClosures = new ArrayList<>();

  Variable declare(Pattern.Binding binding, Type type) {
    Variable variable =
        new Variable(binding.name().text(), type, binding.mutable(), binding.span());
    declared.put(binding, variable);
    unused.add(variable);
    closureDepth.put(variable, openClosures.size());
    return variable;
  }

  Optional<Variable> find(Pattern.Binding binding) {
    return Optional.ofNullable(declared.get(binding));
  }

  Term use(Pattern.Binding binding, Span span) {
    Variable variable = declared.get(binding);
    if (variable == null) {
      return new Term.Invalid(span);
    }
    unused.remove(variable);
    for (Map<Variable, Term.Capture> captures : closuresInside(variable)) {
      captures.putIfAbsent(variable, new Term.Capture(variable, Need.READ, span));
    }
    return new Term.Use(variable, span);
  }

  private List<Map<Variable, Term.Capture>> closuresInside(Variable variable) {
    if (openClosures.isEmpty()) {
      return openClosures;
    }
    int depth = closureDepth.getOrDefault(variable, openClosures.size());
    return openClosures.subList(depth, openClosures.size());
  }

  /** Gives a place that a call yields another form, for when it is written to. */
  void whenWritten(Term place, Supplier<Term> writable) {
    writableForms.put(place, writable);
  }

  /** A place that is assigned or borrowed exclusively, in the form that allows it. */
  Term written(Term place) {
    return written(place, Need.WRITE);
  }

  private Term written(Term place, Need need) {
    Supplier<Term> other = writableForms.get(place);
    if (other != null) {
      return other.get();
    }
    return switch (place) {
      case Term.Use use -> {
        for (Map<Variable, Term.Capture> captures : closuresInside(use.variable())) {
          captures.merge(
              use.variable(),
              new Term.Capture(use.variable(), need, use.span()),
              (earlier, own) -> earlier.need() == Need.WRITE ? earlier : own);
          use.variable().markBorrowedExclusively();
        }
        yield use;
      }
      case Term.Field it ->
          new Term.Field(written(it.base(), need), it.index(), it.type(), it.span());
      case Term.Index it ->
          new Term.Index(written(it.base(), need), it.index(), it.checked(), it.type(), it.span());
      case Term.Run it ->
          new Term.Run(
              written(it.base(), need), it.low(), it.high(), it.inclusive(), it.type(), it.span());
      case Term.Follow it when it.base().type().isBorrow() ->
          new Term.Follow(written(it.base(), Need.WRITE_THROUGH), it.type(), it.span());
      default -> place;
    };
  }

  /** An exclusive borrow of a place. */
  Term borrowExclusively(Term place, Type type, Span span) {
    markRoot(place);
    return new Term.Borrow(written(place), false, type, span);
  }

  /** The variables that nothing has named. */
  Collection<Variable> unused() {
    return unused;
  }

  Term borrowExclusively(Term place) {
    return borrowExclusively(place, new Type.Ref(true, place.type()), place.span());
  }

  private static void markRoot(Term place) {
    switch (place) {
      case Term.Use use -> use.variable().markBorrowedExclusively();
      case Term.Field field -> markRoot(field.base());
      case Term.Index index -> markRoot(index.base());
      case Term.Run run -> markRoot(run.base());
      default -> {}
    }
  }

  void enterClosure() {
    openClosures.add(new LinkedHashMap<>());
  }

  List<Term.Capture> leaveClosure() {
    return List.copyOf(openClosures.removeLast().values());
  }
}
