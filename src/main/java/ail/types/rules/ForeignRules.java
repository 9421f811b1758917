package ail.types.rules;

import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Platform;
import ail.source.Span;
import ail.syntax.Item;
import ail.types.AdtDef;
import ail.types.FnDef;
import ail.types.Lang;
import ail.types.Layout;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What may cross between Ail and C, and under which names. */
final class ForeignRules {
  private static final Pattern TYPE_NAME = Pattern.compile("(?:(?:struct|union) )?[A-Za-z_]\\w*");

  private final Platform platform;
  private final Diagnostics diagnostics;
  private final Map<String, FnDef> exported = new HashMap<>();

  ForeignRules(Platform platform, Diagnostics diagnostics) {
    this.platform = platform;
    this.diagnostics = diagnostics;
  }

  void check(FnDef function) {
    if (function.isVariadic() && (!function.isForeign() || function.parameterTypes().isEmpty())) {
      error(function, "only a function of an `extern` block takes `...`, after a parameter");
    }
    boolean isDefinedForC = function.isExported() || function.isInterrupt();
    if (!function.isForeign() && !isDefinedForC) {
      return;
    }
    String name = function.cName();
    if (!function.generics().isEmpty()) {
      error(function, "a function that is shared with C cannot be generic");
    } else if (!function.isLibrary() && isOfRuntime(name, isDefinedForC)) {
      error(function, "the C name `" + name + "` belongs to the runtime");
    } else if (!CWords.isIdentifier(name)) {
      error(function, "`" + name + "` cannot be a name in C");
    } else if (isDefinedForC && (CWords.isKeyword(name) || name.endsWith("_t"))) {
      error(function, "`" + name + "` is reserved in C or C++; give it an `#[export_name]`");
    } else if (isDefinedForC && CLibrary.has(name, platform)) {
      String message = "the C name `" + name + "` belongs to the C library on this target";
      diagnostics.report(
          Diagnostic.error(Code.BAD_TYPE, function.span(), message)
              .hint("give it another name for C, as in `#[export_name = \"my_" + name + "\"]`"));
    } else if (isDefinedForC && exported.put(name, function) != null) {
      error(function, "two functions are exported as `" + name + "`");
    } else if (function.isForeign()) {
      checkForeign(function);
    } else if (function.has("flash")) {
      error(function, "a `#[flash]` static cannot be exported");
    }
  }

  /** An {@code extern} block may read one of the runtime's macros. */
  private static boolean isOfRuntime(String name, boolean isDefinedForC) {
    return name.equals("main")
        || name.startsWith("ail_")
        || (isDefinedForC && name.startsWith("AIL_"));
  }

  void checkHeader(Item.Extern block) {
    Predicate<String> isUnusable =
        name ->
            name.isEmpty()
                || Stream.of("??", "//", "/*").anyMatch(name::contains)
                || name.chars().anyMatch(c -> c < ' ' || "\"'\\".indexOf(c) >= 0);
    if (block.include().filter(isUnusable).isPresent()) {
      Span span = block.span();
      Span keyword = new Span(span.file(), span.start(), span.start() + "extern".length());
      diagnostics.error(Code.BAD_TYPE, keyword, "C cannot include a header of this name");
    }
  }

  private void checkForeign(FnDef function) {
    for (Type type : function.parameterTypes()) {
      if (!isKnownToC(type) && !(type instanceof Type.Ref) && type.niche().isEmpty()) {
        error(
            function, "C takes numbers, pointers, borrows and its own structs, not `" + type + "`");
      }
    }
    Type result = function.result();
    boolean isObject = function.isStatic() && isField(result);
    if (!isObject && !isKnownToC(result) && !result.isUnit() && !result.isNever()) {
      error(function, "C gives a number, a raw pointer or its own struct, not `" + result + "`");
    }
  }

  void check(AdtDef def) {
    if (def.foreign().isEmpty()) {
      return;
    }
    if (!def.parameters().isEmpty()) {
      diagnostics.error(Code.BAD_TYPE, def.span(), "a type that C declares cannot be generic");
    } else if (!TYPE_NAME.matcher(def.foreign().get().spelling()).matches()) {
      diagnostics.error(Code.BAD_TYPE, def.span(), "its `link_name` is not the name of a C type");
    }
    for (AdtDef.Field field : def.variants().getFirst().fields()) {
      if (!isField(field.type())) {
        diagnostics.error(
            Code.BAD_TYPE, field.span(), "a C struct holds no `" + field.type() + "`");
      }
    }
  }

  private static boolean isField(Type type) {
    return isKnownToC(type instanceof Type.Array array ? array.element() : type);
  }

  /** Whether C has the same idea of a value as Ail has, and nobody has to destroy it. */
  private static boolean isKnownToC(Type type) {
    if (type instanceof Type.Adt adt && !adt.is(Lang.OPTION)) {
      Layout layout = adt.def().layout();

      return !adt.def().isOpaque()
          && (adt.def().foreign().isPresent()
              || adt.def().isPlainEnum()
              || layout.likeC()
              || layout.transparent())
          && adt.def().destructor().isEmpty()
          && TypeFacts.ownedParts(adt).stream().allMatch(ForeignRules::isField);
    }
    return type.isScalar() || type.isError() || type.niche().orElse(type) instanceof Type.ForeignFn;
  }

  private void error(FnDef function, String message) {
    diagnostics.error(Code.BAD_TYPE, function.span(), message);
  }
}
