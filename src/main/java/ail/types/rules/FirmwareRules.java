package ail.types.rules;

import ail.resolve.Suggestions;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Platform;
import ail.source.Span;
import ail.types.AdtDef;
import ail.types.Declarations;
import ail.types.FnDef;
import ail.types.Lang;
import ail.types.Layout;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The rules for handlers, for statics in flash, and for what {@code #[repr]} asks. */
final class FirmwareRules {
  private final Declarations declarations;
  private final Diagnostics diagnostics;
  private Optional<FnDef> panicHandler = Optional.empty();

  FirmwareRules(Declarations declarations, Diagnostics diagnostics) {
    this.declarations = declarations;
    this.diagnostics = diagnostics;
  }

  void check(FnDef function) {
    if (function.isInterrupt()) {
      checkInterrupt(function);
    }
    if (function.isPanicHandler()) {
      checkPanicHandler(function);
    }
    if (function.has("flash") && !TypeFacts.isCopy(function.result())) {
      refuse(function.span(), "a `#[flash]` static is only copied, so it needs a copy type");
    }
    if (function.has("used") && !function.generics().isEmpty()) {
      refuse(function.span(), "a `#[used]` function cannot be generic");
    }
    if (function.text("link_section").filter(it -> !it.matches("[\\w.$,]+")).isPresent()) {
      refuse(function.span(), "a section's name holds only letters, digits and `_ . $ ,`");
    }
  }

  private void checkInterrupt(FnDef handler) {
    Platform platform = declarations.program().platform();
    List<String> known = platform.interrupts();
    boolean returnsNothing = handler.result().isUnit() || handler.result().isNever();
    if (!handler.parameterTypes().isEmpty() || !returnsNothing || handler.owner().isPresent()) {
      diagnostics.error(
          Code.BAD_HANDLER, handler.span(), "an interrupt handler is declared as `fn NAME()`");
    } else if (!known.isEmpty() && !known.contains(handler.cName())) {
      String message =
          "the target `" + platform.name() + "` has no interrupt `" + handler.cName() + "`";
      String hint =
          Suggestions.hint(handler.cName(), known).orElse("it has " + String.join(", ", known));
      diagnostics.report(Diagnostic.error(Code.BAD_HANDLER, handler.span(), message).hint(hint));
    }
  }

  private void checkPanicHandler(FnDef handler) {
    List<Type> wanted = List.of(new Type.Ref(false, declarations.instance(Lang.PANIC_INFO)));
    if (!handler.parameterTypes().equals(wanted)
        || !handler.result().isNever()
        || !handler.generics().isEmpty()) {
      diagnostics.error(
          Code.BAD_HANDLER,
          handler.span(),
          "a panic handler is declared as `fn NAME(info: &PanicInfo) -> !`");
    } else if (panicHandler.isPresent()) {
      diagnostics.report(
          Diagnostic.error(Code.BAD_HANDLER, handler.span(), "a program has one panic handler")
              .also(panicHandler.get().span(), "this is the other"));
    }
    panicHandler = Optional.of(handler);
  }

  void check(AdtDef def) {
    Layout layout = def.layout();
    if (layout.packed()) {
      checkPacked(def);
    }
    if (isOwnWrapper(def)) {
      checkTransparent(def);
    }
    if (!def.isStruct() && layout.tag().isPresent()) {
      checkTag(def, layout.tag().get());
    }
  }

  private static boolean isOwnWrapper(AdtDef def) {
    return def.layout().transparent() && !def.module().isLibrary();
  }

  private void checkTransparent(AdtDef def) {
    List<Type> fields = def.variants().getFirst().fieldTypes();
    Predicate<Type> isWrapper = type -> type instanceof Type.Adt adt && isOwnWrapper(adt.def());
    if (fields.size() != 1 || fields.getFirst().mentions(isWrapper)) {
      refuse(def.span(), "a transparent struct has one field, which names no other such struct");
    }
  }

  private void checkTag(AdtDef def, Type.Int tag) {
    // C's `int` is only sure to have 16 bits.
    Type.Int actual = tag.on(declarations.program().platform().widths());
    for (AdtDef.Variant variant : def.variants()) {
      if (!actual.holds(variant.discriminant())) {
        refuse(def.span(), "the value of `" + variant.name() + "` does not fit in `" + tag + "`");
        return;
      }
    }
  }

  /** A destructor would need the address of its field. */
  private void checkPacked(AdtDef def) {
    for (AdtDef.Field field : def.variants().getFirst().fields()) {
      Predicate<Type> isUnknown =
          part ->
              part instanceof Type.Param
                  || (part instanceof Type.Adt adt
                      && (adt.def().foreign().isPresent() || adt.def().layout().alignment() > 1));
      if (!TypeFacts.isCopy(field.type())) {
        diagnostics.error(Code.BAD_TYPE, field.span(), "a packed struct holds only copy types");
      } else if (TypeFacts.ownsAny(field.type(), isUnknown)) {
        diagnostics.error(
            Code.BAD_TYPE,
            field.span(),
            "a packed struct holds no type parameter, aligned struct or struct of C's");
      }
    }
  }

  private void refuse(Span span, String message) {
    diagnostics.error(Code.BAD_ATTRIBUTE, span, message);
  }
}
