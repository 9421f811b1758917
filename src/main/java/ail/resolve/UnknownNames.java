package ail.resolve;

import ail.resolve.PathResolver.Role;
import ail.source.Code;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.Words;
import ail.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says why a name means nothing in a scope, and what may have been meant. */
record UnknownNames(ModuleScope scope, Imports imports, Diagnostics diagnostics) {
  Diagnostic errorFor(Name name, Role role, Locals locals) {
    String text = name.text();
    if (text.equals(PathResolver.SELF_TYPE)) {
      return error(name, "`Self` exists only inside an `impl`, a trait or a type");
    }
    Optional<Name> outer = locals.outOfReach(text);
    if (outer.isPresent()) {
      return error(name, "an item inside a function cannot use that function's `" + text + "`")
          .also(outer.get().span(), "declared here")
          .hint("make it a parameter, or write a closure or a `let` instead of the item");
    }
    if (text.equals("self")) {
      return error(name, "`self` exists only in a method that takes it")
          .hint("make `self`, `&self` or `&mut self` the first parameter");
    }
    if (PathResolver.PRIMITIVES.contains(text)) {
      return error(name, "`" + text + "` is a type, not a value")
          .hint("convert a number with `as`");
    }
    if (imports.inScope(scope, text, entry -> entry.module().isPresent()).module().isPresent()) {
      return error(name, "`" + text + "` is a module, not " + role.noun());
    }
    String what = role == Role.TYPE ? "the type or trait `" : "`";
    Diagnostic error = error(name, "cannot find " + what + text + "` in this scope");
    if (diagnostics.isFull()) {
      return error;
    }
    return inImportedModule(text)
        .or(() -> Suggestions.hint(text, namesInScope(role, locals)))
        .map(error::hint)
        .orElse(error);
  }

  Diagnostic errorForQualifier(Name name, Locals locals) {
    String text = name.text();
    if (text.equals(PathResolver.SELF_TYPE) || locals.outOfReach(text).isPresent()) {
      return errorFor(name, Role.TYPE, locals);
    }
    Diagnostic error = error(name, "cannot find the type or module `" + text + "` in this scope");
    if (diagnostics.isFull()) {
      return error;
    }
    return imports
        .loader()
        .importPathFor(text)
        .map(path -> "import it with `use " + path + ";`")
        .or(() -> inImportedModule(text))
        .or(() -> Suggestions.hint(text, namesInScope(Role.TYPE, locals)))
        .map(error::hint)
        .orElse(error);
  }

  /** A hint for a name that lacks only its module. */
  private Optional<String> inImportedModule(String name) {
    for (ModuleScope each : scope.outwards()) {
      for (String alias : each.names()) {
        Optional<ModuleScope> imported = imports.own(each, alias).module();
        if (imported.isPresent() && imports.exported(imported.get(), name).item().isPresent()) {
          return Optional.of(Words.didYouMean(alias + "::" + name));
        }
      }
    }
    return Optional.empty();
  }

  /** What could have been written instead, the nearest first. */
  List<String> namesInScope(Role role, Locals locals) {
    List<String> names = new ArrayList<>();
    if (role == Role.VALUE) {
      names.addAll(locals.variableNames());
    }
    names.addAll(locals.genericNames());
    scope.outwards().forEach(each -> names.addAll(imports.names(each)));
    names.addAll(imports.exportedNames(imports.loader().prelude()));
    names.addAll(role == Role.TYPE ? PathResolver.PRIMITIVES : List.of("true", "false"));
    return names;
  }

  private static Diagnostic error(Name name, String message) {
    return Diagnostic.error(Code.UNKNOWN_NAME, name.span(), message);
  }
}
