package ail.c;

import static java.util.Objects.requireNonNull;

import ail.c.layout.CTypes;
import ail.c.layout.Representation;
import ail.c.layout.TypeDefinitions;
import ail.c.model.CDecl;
import ail.c.model.CExpr;
import ail.c.prepare.Sizes;
import ail.c.render.Origins;
import ail.c.render.Page;
import ail.c.render.Templates;
import ail.c.runtime.RuntimeLibrary;
import ail.c.spelling.Citations;
import ail.c.spelling.Names;
import ail.mir.FnKey;
import ail.mir.Function;
import ail.mono.Program;
import ail.types.FnDef;
import ail.types.Type;
import ail.types.TypeFacts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** One C file as it is written: its writers, and the functions that have been named so far. */
final class CFile {
  final CProgram shared;
  final Portion portion;
  final Program program;
  final TypeFacts facts;
  final CSettings settings;
  final Names names;
  final RuntimeLibrary runtime = new RuntimeLibrary();
  final Origins origins = new Origins();
  final Sites sites;
  final Citations citations;
  final Helpers helpers;
  final CTypes types;
  final TypeDefinitions definitions;
  final WidthChecks widths;
  final Literals literals;
  final Words words;
  final Counts counts;
  final Cells cells;
  final DropGlue drops;
  final StaticWriter statics;
  final Boundary boundary;
  final Imports imports;
  final Exports exports;
  final EnumChecks enumChecks;
  final Dispatchers dispatchers;
  final ClosureCells closures;

  private final Map<FnKey, String> namesOfCopies = new HashMap<>();
  private final Set<FnKey> used = new HashSet<>();
  private final Deque<FnKey> pending = new ArrayDeque<>();
  private final Map<FnKey, CDecl.Definition> written = new HashMap<>();
  private final Map<FnKey, CDecl.Signature> elsewhere = new HashMap<>();
  private final Map<FnKey, Listing.Names> variableNames = new HashMap<>();
  private long largestValue;

  CFile(CProgram shared, Portion portion) {
    this.shared = shared;
    this.portion = portion;
    this.program = shared.ir;
    this.facts = program.facts();
    this.settings = shared.settings;
    this.names = portion instanceof Portion.Whole ? shared.names : shared.names.ofOneFile();
    this.sites = new Sites(runtime, portion);
    this.citations = new Citations(portion::numbersLinesOf);
    this.helpers = new Helpers(names);
    this.types = new CTypes(shared.typeNames, shared.representation, runtime);
    this.definitions = new TypeDefinitions(types, runtime, citations);
    this.widths = new WidthChecks(this);
    this.words = new Words(this);
    this.counts = new Counts(this);
    this.cells = new Cells(this);
    this.drops = new DropGlue(this);
    this.closures = new ClosureCells(this);
    this.statics = new StaticWriter(this);
    this.dispatchers = new Dispatchers(this);
    this.boundary = new Boundary(this);
    this.literals = new Literals(this);
    this.imports = new Imports(this);
    this.enumChecks = new EnumChecks(this);
    this.exports = new Exports(this);
  }

  /** Names a function, and so makes it part of the file. */
  CExpr function(FnKey key) {
    if (used.add(key)) {
      pending.add(key);
    }
    return CExpr.word(nameOf(key));
  }

  /** Names a constant or a static, which the caller declares. */
  String object(FnKey key) {
    used.add(key);
    return nameOf(key);
  }

  /**
   * A copy is named when it is first used. Its capital keeps an earlier variable from hiding it.
   */
  String nameOf(FnKey key) {
    FunctionNames known = shared.functionNames;
    return known
        .of(key)
        .orElseGet(
            () ->
                namesOfCopies.computeIfAbsent(
                    key, it -> names.fresh(Names.capitalised(known.wish(it)))));
  }

  List<FnKey> marked(Predicate<FnDef> test) {
    return portion.marked(program, test);
  }

  /** Writes the functions that have been named, and those that they name in turn. */
  void writePending() {
    while (!pending.isEmpty()) {
      FnKey key = pending.remove();
      FunctionWriter writer = new FunctionWriter(this, program.function(key), nameOf(key));
      if (portion.defines(key.def())) {
        written.put(key, writer.write());
        variableNames.put(key, writer.variables.names());
      } else {
        elsewhere.put(key, writer.prototype());
      }
    }
  }

  /** The functions, constants and statics that have been named. */
  Set<FnKey> used() {
    return used;
  }

  /** The functions that the file defines, in the order of the source. */
  List<FnKey> functions() {
    return FunctionNames.inSourceOrder(written.keySet());
  }

  CDecl.Definition definitionOf(FnKey key) {
    return requireNonNull(written.get(key));
  }

  /** The prototypes of the functions that other files define. */
  List<CDecl.Signature> prototypesFromElsewhere() {
    return FunctionNames.inSourceOrder(elsewhere.keySet()).stream().map(elsewhere::get).toList();
  }

  Map<FnKey, String> functionNames() {
    Map<FnKey, String> all = new LinkedHashMap<>();
    functions().forEach(key -> all.put(key, nameOf(key)));
    return all;
  }

  Map<FnKey, Listing.Names> variableNames() {
    return variableNames;
  }

  /**
   * Notes the structs that a function handles whole, as the C compiler may call memcpy for them.
   */
  void noteValuesOf(Function function) {
    function
        .body()
        .forEachExpr(
            expr -> {
              Type type = Representation.innermost(expr.type());
              boolean isStruct =
                  type instanceof Type.Array
                      || (type instanceof Type.Tuple && !type.isUnit())
                      || (type instanceof Type.Adt && !type.isBoxed() && !CTypes.isPlainEnum(type));
              largestValue = Math.max(largestValue, isStruct ? shared.sizes.of(type) : 0);
            });
  }

  boolean handlesStructs() {
    return largestValue > 0;
  }

  /** The answers to the runtime's {@code when} lines. */
  Set<String> runtimeSettings() {
    Set<String> all = shared.runtimeSettings();
    if (written.keySet().stream().anyMatch(key -> key.def().isLibrary())) {
      all.add("uses-library");
    }
    if (largestValue > Sizes.COPIED_INLINE) {
      all.add("copies-large");
    }
    if (largestValue > Sizes.CLEARED_INLINE) {
      all.add("clears-large");
    }
    return all;
  }

  /** Lays out the file's model. A debugger is told of the C by the given name. */
  Page page(Record model, String name) {
    Optional<String> ownName = settings.lineDirectives() ? Optional.of(name) : Optional.empty();
    return Templates.C.page("node", model, origins, ownName);
  }
}
