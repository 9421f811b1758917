package ail.types.infer;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Span;
import ail.syntax.Name;
import ail.syntax.Path;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.Impls;
import ail.types.Lang;
import ail.types.Substitution;
import ail.types.Term;
import ail.types.TraitDef;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.TypeFacts;
import ail.types.TypeVar;
import ail.types.Unifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the methods, associated functions and constants of a type. */
final class Members {
  private final BodyChecker body;

  Members(BodyChecker body) {
    this.body = body;
  }

  /** A method, and the term that is its {@code Self}. */
  record Found(FnDef method, Term self) {}

  /** Looks at what the receiver leads to, then at that as a slice, and then at borrows of it. */
  Optional<Found> method(Term receiver, Term target, Name name) {
    Optional<Found> own = on(target, name).or(() -> on(body.projections.contents(target), name));
    if (own.isPresent() && !takesOutOf(receiver.type(), own.get())) {
      return own;
    }
    Term borrow = receiver.type().head() instanceof Type.Ref ? receiver : Term.shared(target);
    // Every shared borrow is Clone, and a copy of the borrow is never what was meant.
    return on(borrow, name)
        .filter(it -> it.method().declaringTrait().filter(trait -> trait.is(Lang.CLONE)).isEmpty())
        .filter(
            it ->
                it.method().declaringTrait().stream()
                    .allMatch(trait -> mayHold(borrow.type(), trait)))
        .or(() -> own);
  }

  private Optional<Found> on(Term self, Name name) {
    return find(self.type(), name).map(method -> new Found(method, self));
  }

  /**
   * Whether a method would move from behind a borrow, or work on a copy of what a {@code &mut}
   * leads to.
   */
  private static boolean takesOutOf(Type receiver, Found found) {
    FnDef method = found.method();
    return method.hasReceiver()
        && !method.parameterTypes().getFirst().isBorrow()
        && (receiver.isExclusiveBorrow()
            || (receiver.isBorrow() && !TypeFacts.isCopy(found.self().type())));
  }

  /** A type's own member, or else the method of a trait that it implements. */
  Optional<FnDef> find(Type type, Name name) {
    if (type.isError()) {
      return Optional.empty();
    }
    List<FnDef> found = inherent(type, name.text());
    if (found.isEmpty()) {
      found = fromTraits(type, name.text());
    }
    if (found.size() > 1 && type.head() instanceof TypeVar number) {
      body.inference.applyDefault(number);
      return find(type, name);
    }
    if (found.size() > 1 && found.stream().anyMatch(each -> !each.isLibrary())) {
      found = found.stream().filter(each -> !each.isLibrary()).toList();
    }
    if (found.size() > 1) {
      String message = "`" + type + "` has more than one `" + name.text() + "`";
      body.report(
          Diagnostic.error(Code.AMBIGUOUS_NAME, name.span(), message)
              .hint("call it by its path, as in `" + found.getFirst() + "(…)`"));
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(found.getFirst());
  }

  List<FnDef> inherent(Type type, String name) {
    List<FnDef> found = body.declarations.impls().inherent(type, name, body.inference.unifier);
    return body.function.isLibrary() ? found.stream().filter(this::isKnownHere).toList() : found;
  }

  /** What a program adds to a type cannot change the meaning of the library's own code. */
  private boolean isKnownHere(FnDef member) {
    return member.isLibrary() || !body.function.isLibrary();
  }

  private List<FnDef> fromTraits(Type type, String name) {
    List<FnDef> found =
        body.declarations.traitMethods(name).stream()
            .filter(this::isKnownHere)
            .filter(method -> method.isVisibleFrom(body.function.module()))
            .filter(method -> mayImplement(type, method.declaringTrait().orElseThrow()))
            .toList();
    List<FnDef> likely =
        found.size() < 2
            ? found
            : found.stream()
                .filter(it -> mayHold(type, it.declaringTrait().orElseThrow()))
                .toList();
    return likely.isEmpty() ? found : likely;
  }

  private static TraitRef goal(Type type, TraitDef trait) {
    List<Type> arguments = new ArrayList<>(Substitution.fresh(trait.parameters()).arguments());
    arguments.set(0, type);
    return new TraitRef(trait, arguments);
  }

  /** Like {@link #mayImplement}, but it follows the bounds of the impl too. */
  boolean mayHold(Type type, TraitDef trait) {
    return body.declarations.impls().mayHold(goal(type, trait), body.inference.unifier);
  }

  boolean mayImplement(Type type, TraitDef trait) {
    TraitRef goal = goal(type, trait);
    Unifier unifier = body.inference.unifier;
    return unifier.probe(() -> body.declarations.impls().step(goal, unifier) != Impls.Stuck.FAILS);
  }

  /** Gives a function its generic arguments, and requires their bounds. */
  FnRef instantiate(FnDef function, Optional<Type> self, Path.Segment segment) {
    Span span = segment.name().span();
    FnRef instance = new FnRef(function, argumentsFor(function, segment));
    body.watcher.function(segment.name(), instance);
    if (self.isPresent()) {
      Type owner = instance.substitution().apply(function.owner().orElseThrow().selfType());
      body.inference.unify(owner, self.get());
    }
    body.obligations.requireBounds(instance.substitution(), span);
    instance.parameterTypes().forEach(type -> body.inference.admit(type, span));
    if (function.owner().isPresent() && !function.isVisibleFrom(body.function.module())) {
      body.error(Code.PRIVATE, span, "`" + function + "` is private");
    }
    if (function.isDestructor()) {
      body.report(
          Diagnostic.error(Code.UNKNOWN_METHOD, span, "a destructor cannot be called")
              .hint("`drop x;` destroys a value now"));
    }
    if (function.isInterrupt()) {
      body.report(
          Diagnostic.error(Code.BAD_HANDLER, span, "an interrupt handler cannot be called")
              .hint("move its work into a function that both call"));
    }
    if (function.isUnsafe()) {
      body.requireUnsafe(span, "calling `" + function + "`");
    }
    return instance;
  }

  private List<Type> argumentsFor(FnDef function, Path.Segment segment) {
    Span span = segment.name().span();
    List<Type.Param> own = function.ownGenerics();
    List<Type> inherited = body.inference.fresh(function.generics().size() - own.size(), span);
    if (own.isEmpty() && segment.arguments().isEmpty()) {
      return inherited;
    }
    // An `impl Trait` parameter comes last, and is never written out.
    List<Type.Param> named = own.stream().filter(it -> !it.toString().startsWith("impl ")).toList();
    List<Type> arguments = new ArrayList<>(inherited);
    arguments.addAll(body.types(span).arguments(segment, named));
    arguments.addAll(body.inference.fresh(own.size() - named.size(), span));
    return List.copyOf(arguments);
  }
}
