package ail.ide;

import ail.driver.Options;
import ail.driver.Pipeline;
import ail.resolve.Items;
import ail.resolve.Library;
import ail.resolve.ModuleFiles;
import ail.resolve.NameWatcher;
import ail.resolve.Referent;
import ail.resolve.ResolvedProgram;
import ail.resolve.Resolver;
import ail.resolve.SourceModule;
import ail.resolve.Target;
import ail.source.Diagnostic;
import ail.source.Diagnostics;
import ail.source.SourceFile;
import ail.source.Span;
import ail.syntax.Expr;
import ail.syntax.Generic;
import ail.syntax.Item;
import ail.syntax.Name;
import ail.types.AdtDef;
import ail.types.Declarations;
import ail.types.FnDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A resolved program, with the later stages at hand for any of its functions. */
final class Model {
  /** A name that the resolver passed and did not keep. */
  record Passed(Name name, Referent referent) {}

  private final ResolvedProgram program;
  private final List<Passed> passed;
  private final Diagnostics diagnostics;
  private final Map<SourceFile, Map<Span, Symbol>> symbols = new HashMap<>();
  private final Map<SourceFile, List<Occurrence>> occurrences = new HashMap<>();
  private @Nullable Pipeline pipeline;

  Model(ResolvedProgram program, List<Passed> passed, Diagnostics diagnostics) {
    this.program = program;
    this.passed = passed;
    this.diagnostics = diagnostics;
  }

  /** Empty if some module cannot be parsed. */
  static Optional<Model> resolve(Options options, ModuleFiles files, Diagnostics diagnostics)
      throws IOException {
    List<Passed> passed = new ArrayList<>();
    NameWatcher watcher =
        new NameWatcher() {
          @Override
          public void passed(Name name, Referent referent) {
            passed.add(new Passed(name, referent));
          }
        };
    return new Resolver(options.configured(), Library.bundled(), files, watcher)
        .resolve(options.root(), options.searchPath(), diagnostics)
        .map(program -> new Model(program, passed, diagnostics));
  }

  ResolvedProgram program() {
    return program;
  }

  List<Passed> passed() {
    return passed;
  }

  Pipeline pipeline() {
    if (pipeline == null) {
      pipeline = new Pipeline(program, diagnostics);
    }
    return pipeline;
  }

  Declarations declarations() {
    return pipeline().declarations();
  }

  /** Runs every check. A root with no {@code main} is a library. */
  void judge(Options options) {
    Options.Goal goal = declarations().main().isPresent() ? options.goal() : Options.Goal.LIBRARY;
    pipeline().judge(options.with(options.root(), options.platform(), goal));
  }

  /** Those of the stages that have run so far. */
  List<Diagnostic> diagnostics() {
    return diagnostics.sorted();
  }

  /** The characters in the program's own modules. */
  int size() {
    return program.modules().stream()
        .filter(module -> !module.isLibrary())
        .mapToInt(module -> module.file().text().length())
        .sum();
  }

  /** The program's own functions, constants and tests that have a body. */
  List<FnDef> bodies() {
    return declarations().ownFunctions().stream().filter(FnDef::hasBody).toList();
  }

  Optional<SourceModule> module(Path file) {
    Path real = RealPaths.of(file);
    return program.modules().stream()
        .filter(it -> RealPaths.of(it.file()).equals(real))
        .findFirst();
  }

  private SourceModule moduleOf(SourceFile file) {
    return program.modules().stream()
        .filter(it -> it.file().equals(file))
        .findFirst()
        .orElseThrow();
  }

  /** The functions, constants and tests that are written in a module. */
  List<FnDef> functionsOf(SourceModule module) {
    List<FnDef> all =
        module.isLibrary() ? declarations().functions() : declarations().ownFunctions();
    List<FnDef> written =
        all.stream()
            .filter(def -> def.module().file().equals(module.file()))
            .filter(def -> def.isTest() || Outline.isWritten(def.syntax().name()))
            .toList();
    // The library's names are resolved as its signatures are read.
    written.forEach(FnDef::result);
    return written;
  }

  /** The innermost function whose signature or body holds a place. */
  Optional<FnDef> functionAround(Span place) {
    return functionsOf(moduleOf(place.file())).stream()
        .filter(def -> def.hasBody() && extentOf(def).contains(place))
        .max(Comparator.comparingInt(def -> def.span().start()));
  }

  static Span extentOf(FnDef function) {
    Span signature = function.signature();
    return signature.to(function.syntax().body().map(Expr::span).orElse(signature));
  }

  /** The item, variant, field or generic parameter whose name is declared at a place. */
  Optional<Symbol> symbolAt(Span name) {
    return Optional.ofNullable(
        symbols.computeIfAbsent(name.file(), file -> Outline.byName(moduleOf(file))).get(name));
  }

  /** What a name stands for, unless that is a variable or only types can tell. */
  Optional<Symbol> symbolOf(Referent referent, String name) {
    return switch (referent) {
      case Referent.Module(SourceFile file) -> Optional.of(Outline.of(moduleOf(file)));
      case Target.Declared(Item item) -> Items.nameOf(item).flatMap(it -> symbolAt(it.span()));
      case Target.Parameter(Generic generic) -> symbolAt(generic.name().span());
      case Target.Variant(List<Item.TypeDef> owners) when owners.size() == 1 ->
          symbolAt(owners.getFirst().name().span()).flatMap(owner -> owner.child(name));
      default -> Optional.empty();
    };
  }

  /** A derived method is written nowhere, so it goes by its trait's declaration. */
  Optional<Symbol> symbolOf(FnDef function) {
    return symbolAt(function.span()).or(() -> function.implemented().flatMap(this::symbolOf));
  }

  /** A struct is its own one variant. */
  Optional<Symbol> symbolOf(AdtDef type, AdtDef.Variant variant) {
    Optional<Symbol> owner = symbolAt(type.span());
    return type.isStruct() ? owner : owner.flatMap(it -> it.child(variant.name()));
  }

  Optional<Symbol> symbolOf(AdtDef type, AdtDef.Variant variant, AdtDef.Field field) {
    return symbolOf(type, variant).flatMap(it -> it.child(field.name()));
  }

  /** Every name in a module that stands for something. */
  List<Occurrence> occurrencesIn(SourceModule module) {
    return occurrences.computeIfAbsent(module.file(), file -> Occurrences.in(module, this));
  }

  /** The name at an offset. One that only ends there is second best. */
  Optional<Occurrence> occurrenceAt(SourceModule module, int offset) {
    Span place = new Span(module.file(), offset, offset);
    return occurrencesIn(module).stream()
        .filter(it -> it.span().contains(place))
        .min(
            Comparator.comparing((Occurrence it) -> it.span().end() == offset)
                .thenComparing(it -> it.symbol().kind() != Symbol.Kind.VARIABLE));
  }
}
