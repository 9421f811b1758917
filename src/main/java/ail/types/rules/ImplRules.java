package ail.types.rules;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.source.Words;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.FnRef;
import ail.types.ImplDef;
import ail.types.Impls;
import ail.types.Lang;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.Unifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Checks each impl against the earlier ones, and against its trait. */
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

  void check(ImplDef impl) {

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
    Predicate<ImplDef> isEarlier = other -> other.module().isLibrary() || checked.contains(other);
    impls.overlapping(impl, isEarlier).forEach(other -> reportOverlap(impl, other));
  }

  private void reportOverlap(ImplDef impl, ImplDef other) {
    if (impl.trait().isPresent()) {
      String message = "`" + impl.selfType() + "` already implements `" + impl.trait().get() + "`";
      diagnostics.report(
          Diagnostic.error(Code.BAD_IMPL, impl.span(), message).also(other.span(), "first here"));
      return;
    }
    for (FnDef member : impl.members()) {
      Optional<FnDef> first = other.member(member.name());
      if (first.isPresent()) {
        String message = "`" + impl.selfType() + "` already has `" + member.name() + "`";
        diagnostics.report(
            Diagnostic.error(Code.DUPLICATE_NAME, member.span(), message)
                .also(first.get().span(), "first here"));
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
        trait.trait().methods().stream()
            .filter(method -> !method.hasBody() && impl.member(method.name()).isEmpty())
            .map(FnDef::name)
            .toList();
    if (!missing.isEmpty()) {
      error(impl.span(), "this impl of `" + trait + "` lacks " + Words.quoted(missing));
    }
    impl.members().forEach(member -> checkMethod(member, trait));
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
