package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.model.CDecl;
import ail.c.model.CStmt;
import ail.c.runtime.RuntimeText;
import ail.c.runtime.Sharing;
import ail.c.spelling.CText;
import ail.mir.FnKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes the functions of one C file from its entry points on, and puts the file in order. */
final class UnitWriter {
  private final CFile file;
  private final Startup startup;
  private final Optional<List<CStmt>> start;
  private final List<CDecl> entries;

  /** Writes whatever the file's entry points lead to. */
  UnitWriter(CFile file) {
    this.file = file;
    this.startup = new Startup(file);
    this.start = file.program.entry().filter(it -> file.portion.isRoot()).map(startup::statements);
    this.entries = new ArrayList<>(file.exports.definitions());
    file.writePending();
  }

  /** Only for a program that can trap: C compilers warn of a handler that nothing calls. */
  void addPanicHandler() {
    file.exports.panicHandler().ifPresent(entries::add);
    file.writePending();
  }

  /**
   * The whole file, once every function of the program is written.
   *
   * @param external the names that other files may use, besides those that are exported
   */
  CDecl.Unit unit(Sharing sharing, Set<String> external, boolean readsArguments) {
    List<FnKey> functions = file.functions();
    List<CDecl.Definition> helpers = new ArrayList<>(file.helpers.definitions());
    helpers.addAll(file.dispatchers.definitions(functions));
    List<CDecl> prototypes = new ArrayList<>(file.prototypesFromElsewhere());
    helpers.forEach(helper -> prototypes.add(helper.signature()));

    List<CDecl> library = new ArrayList<>();
    List<CDecl> own = new ArrayList<>();
    for (FnKey key : functions) {
      CDecl.Definition definition = linked(file.definitionOf(key), external);
      prototypes.add(definition.signature());
      (key.def().isLibrary() ? library : own).add(definition);
    }
    for (CDecl entry : entries) {
      own.add(entry);
      if (entry instanceof CDecl.Definition definition && !definition.signature().isStatic()) {
        prototypes.add(definition.signature());
      }
    }
    prototypes.addAll(file.imports.declarations());
    prototypes.addAll(file.imports.assertions());
    prototypes.addAll(file.widths.assertions());
    start.ifPresent(statements -> own.add(startup.main(statements, readsArguments)));

    List<CDecl> support = new ArrayList<>();
    file.helpers.statics().forEach(object -> support.add(linked(object, external)));
    support.addAll(helpers);
    List<CDecl> structs = file.definitions.definitions();
    if (file.handlesStructs() && !sharing.settings().contains(Splitter.ONE_MEMCPY)) {
      file.runtime.use("AIL_OWN_MEMCPY");
    }
    RuntimeText text = file.runtime.text(file.runtimeSettings(), sharing);
    return new CDecl.Unit(
        CText.comment(file.portion.source(file.shared)),
        file.shared.isLibrary(),
        text.features(),
        text.includes(),
        file.types.headers(),
        file.shared.configured(text, file.sites.declarations(file.shared, text)),
        file.definitions.forwards(),
        structs,
        prototypes,
        support,
        library,
        functions.stream().anyMatch(this::hasOwnFlags),
        own);
  }

  private CDecl.Definition linked(CDecl.Definition function, Set<String> external) {
    return external.contains(function.signature().result().name())
        ? file.origins.inherit(function.external(), function)
        : function;
  }

  private static CDecl linked(CDecl declaration, Set<String> external) {
    return declaration instanceof CDecl.Static object
            && object.variable() instanceof CDecl.Variable variable
            && external.contains(variable.name())
        ? object.external()
        : declaration;
  }

  private boolean hasOwnFlags(FnKey key) {
    return !key.def().isLibrary()
        && !requireNonNull(file.variableNames().get(key)).flags().isEmpty();
  }
}
