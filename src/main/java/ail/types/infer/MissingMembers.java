package ail.types.infer;

import ail.resolve.Suggestions;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.syntax.Name;
import ail.types.FnDef;
import ail.types.Term;
import ail.types.TraitDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reports a name that a type has no member of, with a guess at what was meant. */
final class MissingMembers {
  private final BodyChecker body;

  MissingMembers(BodyChecker body) {
    this.body = body;
  }

  Term report(Type type, Name name) {
    body.watcher.missingMember(name, type);
    if (type.mentions(Type::isError)) {
      return new Term.Invalid(name.span());
    }
    boolean variant = name.isUpperCase() && type instanceof Type.Adt adt && !adt.def().isStruct();
    String kind = variant ? "variant" : name.isUpperCase() ? "constant" : "method";
    String message = "`" + type + "` has no " + kind + " `" + name.text() + "`";
    Diagnostic error =
        Diagnostic.error(variant ? Code.UNKNOWN_NAME : Code.UNKNOWN_METHOD, name.span(), message);
    return body.report(advice(type, name).map(error::hint).orElse(error));
  }

  private Optional<String> advice(Type type, Name name) {
    List<FnDef> inTraits =
        body.declarations.traitMethods(name.text()).stream()
            .filter(it -> !isLibraryInternal(it))
            .toList();
    if (!inTraits.isEmpty()) {
      TraitDef trait = inTraits.getFirst().declaringTrait().orElseThrow();
      if (!inTraits.getFirst().isVisibleFrom(body.function.module())) {
        return Optional.of("it belongs to `" + trait + "`, which is private");
      }
      return Optional.of(
          type.head() instanceof Type.Param
              ? "add the bound `" + type + ": " + trait + "`"
              : "it belongs to `" + trait + "`, which `" + type + "` does not implement");
    }
    List<String> known = new ArrayList<>(body.declarations.impls().memberNames(type));
    known.removeIf(each -> isLibraryInternal(type, each));
    if (type.head() instanceof Type.Adt adt) {
      adt.def().variants().forEach(each -> known.add(each.name()));
    }
    return Suggestions.hint(name.text(), known);
  }

  private boolean isLibraryInternal(Type type, String name) {
    List<FnDef> members = body.declarations.impls().inherent(type, name, body.inference.unifier);
    if (members.isEmpty()) {
      members = body.declarations.traitMethods(name);
    }
    return !members.isEmpty() && members.stream().allMatch(this::isLibraryInternal);
  }

  private boolean isLibraryInternal(FnDef member) {
    return member.isLibrary() && !member.isVisibleFrom(body.function.module());
  }
}
