package ail.types.rules;

import ail.source.Code;
import ail.source.Diagnostics;
import ail.source.Span;
import ail.syntax.Item;
import ail.types.AdtDef;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.Lang;
import ail.types.Substitution;
import ail.types.TraitRef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules that a declared type must keep. */
final class TypeRules {

  private final Declarations declarations;
  private final Diagnostics diagnostics;

  TypeRules(Declarations declarations, Diagnostics diagnostics) {
    this.declarations = declarations;
    this.diagnostics = diagnostics;
  }

  /** A written type must meet the bounds of its declaration, where that can be known already. */
  private void checkBounds(Type type, Span span) {
    if (type instanceof Type.Adt adt && !type.isGeneric()) {
      for (TraitRef goal : adt.substitution().requirements()) {
        if (!declarations.impls().holds(goal)) {
          String message =
              "`%s` needs `%s` to implement `%s`".formatted(adt.def().name(), goal.self(), goal);
          diagnostics.error(Code.MISSING_IMPL, span, message);
        }
      }
    }
    type.parts().forEach(part -> checkBounds(part, span));
  }

  void checkSignature(FnDef function) {
    function.parameterTypes().forEach(type -> checkBounds(type, function.span()));
    checkBounds(function.result(), function.span());
  }

  void checkFields(AdtDef def) {
    if (def.isDeclaredCopy() && def.isBoxed()) {
      diagnostics.error(Code.BAD_TYPE, def.span(), "`data` with fields cannot be a copy type");
    }
    checkDiscriminants(def);
    // Each instance is copy or Clone when its arguments are, so assume that they are.
    List<Type> assumed = Type.all(List.copyOf(def.parameters()), TypeRules::assumedCopy);
    Substitution assumption = new Substitution(def.parameters(), assumed);
    for (AdtDef.Variant variant : def.variants()) {
      for (AdtDef.Field field : variant.fields()) {
        checkBounds(field.type(), field.span());
        Type type = assumption.apply(field.type());
        if (def.isDeclaredCopy() && !TypeFacts.isCopy(type)) {
          refuseField(def, field, "a copy type");
        } else if (def.derives("Clone") && !isClone(type)) {
          refuseField(def, field, "`Clone`");
        }
      }
    }
  }

  private static Type assumedCopy(Type parameter) {
    return ((Type.Param) parameter).constType().isPresent() ? parameter : Type.Basic.ERROR;
  }

  private boolean isClone(Type type) {
    return declarations.impls().holds(new TraitRef(declarations.trait(Lang.CLONE), List.of(type)));
  }

  private void refuseField(AdtDef def, AdtDef.Field field, String what) {
    String message =
        "`%s` cannot be %s, because `%s` is not".formatted(def.name(), what, field.type());
    diagnostics.error(Code.BAD_TYPE, field.span(), message);
  }

  private void checkDiscriminants(AdtDef def) {
    Set<BigInteger> used = new HashSet<>();
    for (AdtDef.Variant variant : def.variants()) {
      Item.Variant syntax = def.syntax().variants().get(variant.index());
      Span span = syntax.name().span();
      if (syntax.discriminant().isPresent() && def.hasPayload()) {
        diagnostics.error(Code.BAD_TYPE, span, "only an enum with no payloads takes `= value`");
      } else if (!Type.Int.I64.holds(variant.discriminant())) {
        diagnostics.error(Code.BAD_CONSTANT, span, "this variant's value does not fit in `i64`");
      } else if (!used.add(variant.discriminant())) {
        String message = "the value " + variant.discriminant() + " is given to two variants";
        diagnostics.error(Code.BAD_CONSTANT, span, message);
      }
    }
  }
}
