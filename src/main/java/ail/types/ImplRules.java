package ail.types;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Enters impls into the index, and checks each against its type and its trait. */
final class ImplRules {
  private final Declarations declarations;
  private final Diagnostics diagnostics;
  private final Impls impls;
  private final Set<ImplDef> checked = new HashSet<>();

  ImplRules(Declarations declarations, Diagnostics diagnostics) {
    this.declarations = declarations;
    this.diagnostics = diagnostics;
    this.impls = declarations.impls();
  }

  void register(ImplDef impl) {
    if (isBroken(impl)) {
      return;
    }
    impls.add(impl);
    if (impl.syntax().membersCanWait()) {
      return;
    }
    for (FnDef member : impl.members().values()) {
      if (member.isDestructor()) {
        registerDestructor(impl, member);
      }
    }
  }

  private static boolean isBroken(ImplDef impl) {
    for (Type type : impl.head()) {
      if (type.mentions(Type::isError)) {
        return true;
      }
    }
    return impl.trait().isPresent() != impl.syntax().trait().isPresent();
  }

  private void registerDestructor(ImplDef impl, FnDef destructor) {
    Span span = destructor.span();
    if (!(impl.selfType() instanceof Type.Adt adt) || impl.trait().isPresent()) {
      error(span, "a destructor belongs in a plain `impl` of a struct or enum");
    } else if (!adt.def().module().file().equals(impl.module().file())) {
      error(span, "a destructor must be declared in the module of `" + adt.def().name() + "`");
    } else if (adt.def().isData()) {
      error(span, "a `data` type has no destructor of its own");
    } else if (adt.def().isDeclaredCopy()) {
      error(span, "a copy type cannot have a destructor");
    } else if (!coversAllInstances(impl, adt) || !destructor.ownGenerics().isEmpty()) {
      error(span, "a destructor must serve every instance of `" + adt.def().name() + "`");
    } else if (!destructor.parameterTypes().equals(List.of(new Type.Ref(true, adt)))
        || !destructor.result().isUnit()) {
      error(span, "a destructor is written `drop(&mut self) { … }`");
    } else {
      adt.def().setDestructor(destructor);
    }
  }

  private static boolean coversAllInstances(ImplDef impl, Type.Adt adt) {
    if (!Set.copyOf(adt.arguments()).equals(Set.copyOf(impl.parameters()))
        || adt.arguments().size() != impl.parameters().size()) {
      return false;
    }
    List<TraitRef> promised = new Substitution(adt.def().parameters(), adt.arguments()).promises();
    return impl.parameters().stream().allMatch(each -> promised.containsAll(each.bounds()));
  }

  void check(ImplDef impl) {
    if (isBroken(impl)) {
      return;
    }
    checked.add(impl);
    checkParametersAreUsed(impl);
    checkOverlap(impl);
    impl.trait().ifPresent(trait -> checkAgainstTrait(impl, trait));
  }

  private void checkParametersAreUsed(ImplDef impl) {
    List<Type> deciding = new ArrayList<>(impl.head());
    for (Type.Param parameter : impl.parameters()) {
      for (TraitRef bound : parameter.bounds()) {
        deciding.addAll(bound.arguments().subList(1, bound.arguments().size()));
      }
    }
    for (Type.Param parameter : impl.parameters()) {
      if (deciding.stream().noneMatch(type -> type.mentions(parameter::equals))) {
        error(impl.span(), "nothing in this impl's head decides its parameter `" + parameter + "`");
      }
    }
  }

  private void checkOverlap(ImplDef impl) {
    Unifier unifier = new Unifier();
    List<Type> head = Substitution.fresh(impl.parameters()).apply(impl.head());
    for (ImplDef other : impls.near(impl.trait().map(TraitRef::trait), head.getFirst())) {
      boolean earlier = other.module().isLibrary() || checked.contains(other);
      if (earlier && !other.equals(impl) && overlap(impl, other, unifier)) {
        reportOverlap(impl, other);
      }
    }
  }

  private boolean overlap(ImplDef impl, ImplDef other, Unifier unifier) {
    List<Type> head = Substitution.fresh(impl.parameters()).apply(impl.head());
    return impls.fit(other, head, unifier).isPresent()
        && impls.fit(impl, head, unifier).isPresent();
  }

  private void reportOverlap(ImplDef impl, ImplDef other) {
    if (impl.trait().isPresent()) {
      String message = "`" + impl.selfType() + "` already implements `" + impl.trait().get() + "`";
      diagnostics.report(
          Diagnostic.error(Code.BAD_IMPL, impl.span(), message).also(other.span(), "first here"));
      return;
    }
    for (FnDef member : impl.members().values()) {
      FnDef first = other.members().get(member.name());
      if (first != null) {
        String message = "`" + impl.selfType() + "` already has `" + member.name() + "`";
        diagnostics.report(
            Diagnostic.error(Code.DUPLICATE_NAME, member.span(), message)
                .also(first.span(), "first here"));
      }
    }
  }

  private void checkAgainstTrait(ImplDef impl, TraitRef trait) {
    if (trait.trait().isClosed()) {
      Diagnostic error =
          Diagnostic.error(
              Code.BAD_IMPL, impl.span(), "`" + trait + "` is never implemented by hand");
      boolean copy = trait.trait().equals(declarations.trait(Lang.COPY));
      diagnostics.report(copy ? error.hint("declare a `copy struct` or `copy enum`") : error);
      return;
    }
    if (trait.trait().is(Lang.CLONE)
        && impl.selfType() instanceof Type.Adt adt
        && adt.def().derives("Clone")) {
      error(impl.span(), "`" + impl.selfType() + "` already derives `Clone`");
    }
    for (TraitRef parent : trait.parents()) {
      if (!impls.holds(parent)) {
        String message =
            "`%s` needs `%s` to implement `%s`".formatted(trait, parent.self(), parent);
        diagnostics.error(Code.MISSING_IMPL, impl.span(), message);
      }
    }
    List<String> missing =
        trait.trait().methods().values().stream()
            .filter(method -> !method.hasBody() && !impl.members().containsKey(method.name()))
            .map(FnDef::name)
            .toList();
    if (!missing.isEmpty()) {
      error(impl.span(), "this impl of `" + trait + "` lacks " + Words.quoted(missing));
    }
    impl.members().values().forEach(member -> checkMethod(member, trait));
  }

  private void checkMethod(FnDef method, TraitRef trait) {
    Optional<FnDef> declared = method.implemented();
    if (declared.isEmpty() || method.isConstant()) {
      error(method.span(), "`" + trait + "` has no method `" + method.name() + "`");
    } else if (!matches(method, declared.get(), trait)) {
      String message = "`" + method.name() + "` differs from its declaration in `" + trait + "`";
      diagnostics.report(
          Diagnostic.error(Code.BAD_IMPL, method.span(), message)
              .also(declared.get().signature(), "declared here"));
    }
  }

  private static boolean matches(FnDef method, FnDef declared, TraitRef trait) {
    if (method.ownGenerics().size() != declared.ownGenerics().size()
        || method.hasReceiver() != declared.hasReceiver()
        || (method.isUnsafe() && !declared.isUnsafe())) {
      return false;
    }
    List<Type> arguments = new ArrayList<>(trait.arguments());
    arguments.addAll(method.ownGenerics());
    FnRef expected = new FnRef(declared, arguments);
    List<TraitRef> promised = expected.substitution().promises();
    Unifier unifier = new Unifier();
    return method.ownGenerics().stream().allMatch(each -> promised.containsAll(each.bounds()))
        && unifier.unify(expected.parameterTypes(), method.parameterTypes())
        && unifier.unify(expected.result(), method.result());
  }

  private void error(Span span, String message) {
    diagnostics.error(Code.BAD_IMPL, span, message);
  }
}
