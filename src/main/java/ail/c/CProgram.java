package ail.c;

import ail.c.layout.Representation;
import ail.c.layout.TypeNames;
import ail.c.model.CDecl;
import ail.c.prepare.InPlace;
import ail.c.prepare.Sizes;
import ail.c.prepare.Tidy;
import ail.c.runtime.RuntimeText;
import ail.c.spelling.Names;
import ail.c.spelling.Scalars;
import ail.mir.FnKey;
import ail.mono.Program;
import ail.types.FnDef;
import ail.types.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A program that is ready to be written as C, with the names on which all its files agree. */
final class CProgram {
  final Program ir;
  final String source;
  final CSettings settings;
  final Sizes sizes;
  final Names names;
  final TypeNames typeNames;
  final Representation representation;
  final NamedConstants constants;
  final FunctionNames functionNames;
  final boolean hasExports;
  final boolean hasPanicHandler;

  /** The functions with which C destroys the values that a library hands to it. */
  final Map<Type, String> exportedDrops = new LinkedHashMap<>();

  /** Takes the names that C has settled, before anything else is given one. */
  private CProgram(Program ir, String source, CSettings settings, Sizes sizes, TypeNames types) {
    this.ir = ir;
    this.source = source;
    this.settings = settings;
    this.sizes = sizes;
    this.names = types.names;
    this.typeNames = types;
    this.representation = new Representation(ir);
    this.constants = new NamedConstants(ir);
    this.functionNames = new FunctionNames(ir, types, exportedDrops::containsKey);
    this.hasExports = !ir.exports().isEmpty();
    this.hasPanicHandler = !ir.marked(FnDef::isPanicHandler).isEmpty();
    ir.foreignNames().forEach(names::reserve);
    ir.marked(def -> def.isExported() || def.isInterrupt())
        .forEach(key -> names.reserve(key.def().cName()));
  }

  /** For one file. */
  static CProgram whole(Program given, String source, CSettings settings) {
    Sizes sizes = new Sizes();
    Program ir = InPlace.apply(given.map(function -> Tidy.apply(function, given)), sizes);
    TypeNames types = new TypeNames(ir, new Names(), def -> "");
    CProgram whole = new CProgram(ir, source, settings, sizes, types);
    if (whole.isLibrary()) {
      whole.nameExportedDrops();
    }
    whole.functionNames.nameAll(key -> true, whole.names::fresh);
    return whole;
  }

  /** The same program for several files, which keep the names of what its header declares. */
  CProgram divided(Modules modules, Collection<Type> inHeader) {
    TypeNames types = new TypeNames(ir, Names.shared(), modules::qualifierOf);
    CProgram divided = new CProgram(ir, source, settings, sizes, types);
    inHeader.forEach(type -> types.settle(type, typeNames.spelling(type)));
    divided.exportedDrops.putAll(exportedDrops);
    exportedDrops.values().forEach(divided.names::reserve);
    divided.functionNames.nameAll(
        key -> !Modules.isCopied(key.def()),
        wish -> divided.names.freshAfter(modules.prefix(), wish));
    return divided;
  }

  boolean isLibrary() {
    return ir.entry().isEmpty();
  }

  /** The answers to the runtime's {@code when} lines that do not depend on what is used. */
  Set<String> runtimeSettings() {
    Set<String> all = new HashSet<>();
    all.add(isLibrary() ? "library" : "program");
    all.add("trap-info=" + settings.trapInfo().name().toLowerCase(Locale.ROOT));
    settings.heapSize().ifPresent(unused -> all.add("fixed-heap"));
    if (hasPanicHandler) {
      all.add("panic-handler");
    }
    return all;
  }

  /** Some of the runtime, after what it needs to know of this program. */
  List<CDecl> configured(RuntimeText text, List<CDecl> sites) {
    List<CDecl> all = new ArrayList<>();
    if (settings.heapSize().isPresent() && text.uses("ail_heap")) {
      all.add(new CDecl.Define("AIL_HEAP_SIZE", Scalars.size(settings.heapSize().getAsLong())));
    }
    all.addAll(sites);
    all.addAll(text.declarations());
    return all;
  }

  private void nameExportedDrops() {
    for (FnKey key : ir.exports()) {
      for (Type type : Program.handedToC(key.def())) {
        if (ir.facts().needsDrop(type)) {
          // Another library may export the same type of the standard library.
          String prefix =
              Representation.isCommon(type) ? source.replaceFirst("\\.ail$", "") + "_" : "";
          exportedDrops.computeIfAbsent(
              type, it -> names.fresh(prefix + typeNames.spelling(it) + "_drop"));
        }
      }
    }
  }
}
