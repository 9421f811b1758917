package ail.types;

import ail.source.Code;
import ail.source.Diagnostics;
import ail.source.Span;
import java.util.List;
import java.util.Set;

/** Gives each type the destructor that an impl declares for it, if that is a proper one. */
final class Destructors {
  private final Diagnostics diagnostics;

  Destructors(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  void register(ImplDef impl) {

    if (impl.syntax().membersCanWait()) {
      return;
    }
    for (FnDef member : impl.members()) {
      if (member.isDestructor()) {
        register(impl, member);
      }
    }
  }

  private void register(ImplDef impl, FnDef destructor) {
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
    List<TraitRef> promised = adt.substitution().promises();
    return impl.parameters().stream().allMatch(each -> promised.containsAll(each.bounds()));
  }

  private void error(Span span, String message) {
    diagnostics.error(Code.BAD_IMPL, span, message);
  }
}
